game "Mine" extends "kalah"
on no move { mover loses }
