game "Mine" extends "kalah"
on last seed { capture opponent's holes }
