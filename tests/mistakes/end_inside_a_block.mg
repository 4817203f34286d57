game "Mine" extends "kalah"
after turn { end when board.empty }
