game "Mine" extends "kalah"
Each player has six holes.
