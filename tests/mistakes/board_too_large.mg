game "Mine" extends "kalah"
board 20 x 20
