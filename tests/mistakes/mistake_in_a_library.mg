game "Mine" extends "kalah"
use "imported/greedy"
on last seed { take_from(mover) }
