game "Mine" extends "kalah"
seeds beans, stones worth 10
setup { fill board with 4 stnes }
