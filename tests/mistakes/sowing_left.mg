game "Mine" extends "kalah"
sowing left around board
