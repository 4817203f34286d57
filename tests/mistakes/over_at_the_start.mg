game "Mine" extends "kalah"
end when board.occupied
