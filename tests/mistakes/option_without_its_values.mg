game "Mine" extends "kalah"
option target = 4
