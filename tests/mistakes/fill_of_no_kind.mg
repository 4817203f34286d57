game "Mine" extends "kalah"
seeds reds, blues
setup { fill board with 4 }
