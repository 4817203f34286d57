game "Mine" extends "kalah"
on no move { pass }
say "A player with no move passes."
