game "Mine" extends "kalah"
rule take(hole, taker) { capture hole for taker }
on last seed { take(here) }
