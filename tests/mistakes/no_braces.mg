game "Mine" extends "kalah"
on last seed
  relay when here.seeds > 1
