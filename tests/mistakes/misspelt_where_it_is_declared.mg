game "Mine" extends "kalah"
turn {
  choose hloe from mover.holes where occupied
  sow hole
}
