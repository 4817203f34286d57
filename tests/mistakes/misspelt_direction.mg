game "Mine" extends "kalah"
sowing anticlokwise around board
