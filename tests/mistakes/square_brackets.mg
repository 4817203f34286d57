game "Mine" extends "kalah"
on last seed { capture here when here.seeds in [2, 3] }
