game "Misspelt" extends "kalah"
on last seed { relay when here.sedes > 1 }
