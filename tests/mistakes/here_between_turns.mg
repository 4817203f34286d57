game "Mine" extends "kalah"
end when here.empty
