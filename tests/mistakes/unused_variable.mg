game "Mine" extends "kalah"
var taken = 0
