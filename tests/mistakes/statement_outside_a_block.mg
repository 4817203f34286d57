game "Mine" extends "kalah"
capture here when here.seeds == 4
