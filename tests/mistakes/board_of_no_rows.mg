game "Mine" extends "kalah"
board 0 x 6
