game "Mine" extends "kalah"
on last seed { captrue here when here.seeds == 4 }
