game "Mine" extends "kalah"
board 2, 6
