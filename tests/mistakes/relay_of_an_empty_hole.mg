game "Mine" extends "kalah"
on each seed { capture here when here.seeds == 4 }
on last seed { relay when here.seeds < 1 }
