game "Mine" extends "kalah"
var last-hole = nowhere
