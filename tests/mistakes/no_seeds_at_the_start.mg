game "Mine" extends "kalah"
setup { }
