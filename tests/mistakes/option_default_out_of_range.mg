game "Mine" extends "kalah"
option columns = 5 in 6..12
