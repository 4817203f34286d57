game "Mine" extends "kalah"
on last seed { capture here.opposite when here.empty }
