game "Mine" extends "kalah"
rule again() { again() }
on last seed { again() }
