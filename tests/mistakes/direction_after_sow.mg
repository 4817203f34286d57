game "Mine" extends "kalah"
turn {
  choose hole from mover.holes where occupied
  sow hole clockwise
}
