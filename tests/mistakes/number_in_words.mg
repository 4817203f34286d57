game "Mine" extends "kalah"
setup { fill board with four }
