game "Mine" extends "kalah"
on last seed { capture here when here.seeds == 2..3 }
