game "Mine" extends "kalah"
on last seed { play again when here == store }
