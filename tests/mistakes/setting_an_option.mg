game "Mine" extends "kalah"
on last seed { set columns = 3 }
