game "Mine" extends "kalah"
var taken = 0
on last seed { taken = taken + 1 }
