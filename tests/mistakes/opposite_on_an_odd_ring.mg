game "Mine" extends "kalah"
board ring of 7
