game "Mine" extends "kalah"
sowing anticlockwise along a1..f1, f2..a2, a1
