game "Mine" extends "kalah"
turn { sow (mover.holes where occupied).first }
