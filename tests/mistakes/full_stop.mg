game "Mine" extends "kalah"
board 2 x 6.
