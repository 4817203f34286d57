game "Mine" extends "kalah"
option columns = 6 in 6-12
