game "Mine"
board 2 x 6
sowing anticlockwise around board
