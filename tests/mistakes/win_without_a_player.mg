game "Mine" extends "kalah"
on no move { win }
