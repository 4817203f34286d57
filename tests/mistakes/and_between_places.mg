game "Mine" extends "kalah"
on last seed { capture here and here.opposite }
