game "Mine" extends "kalah"
turn {
  var start = nowhere
  choose hole from mover.holes where occupied
  sow hole
}
