game "Mine" extends "kalah"
on last seed { capture here when 1 < here.seeds < 4 }
