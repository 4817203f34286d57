game "Mine" extends "kalah"
on last seed { capture here and play again }
