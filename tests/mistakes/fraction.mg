game "Mine" extends "kalah"
end when mover.store.seeds > 24.5
