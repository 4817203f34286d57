game "Mine" extends "kalah"
on last seed { relay when here > 1 }
