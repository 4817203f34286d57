game "Mine" extends "kalah"
var from = nowhere
