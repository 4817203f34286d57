game "Mine" extends "kalah"
on capture { play again }
