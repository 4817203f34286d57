game "Mine" extends "kalah"
var taken = 0
on last seed { set taken += 1 }
