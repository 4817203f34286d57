game "Mine" extends "kalah"
sowing clockwise
