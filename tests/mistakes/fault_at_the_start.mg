game "Mine" extends "kalah"
setup { move 4 from a1 to b1 }
