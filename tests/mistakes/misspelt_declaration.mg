game "Mine" extends "kalah"
bord 2 x 6
