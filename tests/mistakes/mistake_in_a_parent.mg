game "Mine" extends "imported/misspelt"
