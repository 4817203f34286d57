game "Mine" extends "kalah"
on last seed { sow here when here.seeds > 1 }
