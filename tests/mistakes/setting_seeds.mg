game "Mine" extends "kalah"
on last seed { set here.seeds = 0 }
