game "Mine" extends "kalah"
on last seed { capture here for oponent }
