game "Mine" extends "kalah"
var p1 = 0
