game "Mine" extends "kalah"
on last seed { play again unless hand.empty }
