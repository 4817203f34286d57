game "Mine" extends "kalah"
option target = 4 in 2..6
