game "Mine" extends "kalah"
players south, east, north
on no move { opponent wins }
