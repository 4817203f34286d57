game "Mine" extends "kalah"
setup { fill a1..g1 with 4 }
