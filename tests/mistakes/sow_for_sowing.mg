game "Mine" extends "kalah"
sow clockwise around board
