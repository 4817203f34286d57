game "Mine" extends "kalah"
option tagret = 4 in 2..6
on each seed { capture here when here.seeds == target }
on last seed { relay when here.seeds > target }
