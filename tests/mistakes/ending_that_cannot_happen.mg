game "Mine" extends "kalah"
end when board.seeds < 0
