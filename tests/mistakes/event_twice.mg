game "Mine" extends "kalah"
on last seed { play again when here == mover.store }
on last seed { relay when here.seeds > 1 }
