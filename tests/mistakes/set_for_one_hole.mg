game "Mine" extends "kalah"
on last seed { relay here.opposite }
