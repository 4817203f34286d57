game "Mine" extends "kalah"
end { most seeds wins }
