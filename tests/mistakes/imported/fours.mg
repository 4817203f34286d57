game "Fours" extends "kalah"
rule casa(taker) { capture here for taker }
on each seed { casa(mover) when here.seeds == 4 }
