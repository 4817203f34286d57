game "Mine" extends "kalah"
end when mover.seeds > 24
