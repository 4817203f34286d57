game "Mine" extends "imported/fours"
rule csaa(taker) { capture here for taker }
