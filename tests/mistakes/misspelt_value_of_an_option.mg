game "Mine" extends "kalah"
option way = anticlockwise in anticlockwise, lcockwise
sowing way around board
