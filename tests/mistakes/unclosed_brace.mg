game "Mine" extends "kalah"
turn {
  choose hole from mover.holes where occupied
  sow hole

on no move { pass }
