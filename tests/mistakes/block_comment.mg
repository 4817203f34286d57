game "Mine" extends "kalah"
/* the usual board */
board 2 x 6
