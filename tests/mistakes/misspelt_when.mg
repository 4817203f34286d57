game "Mine" extends "kalah"
on last seed { relay wehn here.seeds > 1 }
