game "Mine" extends "kalah"
setup { fill mover.pits with 4 }
