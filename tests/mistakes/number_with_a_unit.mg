game "Mine" extends "kalah"
setup { fill board with 4 seeds }
