game "Mine" extends "kalah"
on last seed { relay when here.seeds greater than 1 }
