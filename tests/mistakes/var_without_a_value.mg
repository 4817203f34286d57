game "Mine" extends "kalah"
var score
