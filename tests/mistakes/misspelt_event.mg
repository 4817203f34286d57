game "Mine" extends "kalah"
on lsat seed { relay when here.seeds > 1 }
