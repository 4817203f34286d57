game "Mine" extends "kalah"
on last seed { relay when seeds of here > 1 }
