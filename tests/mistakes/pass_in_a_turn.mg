game "Mine" extends "kalah"
after turn { pass when captured }
