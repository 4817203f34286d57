game "Mine" extends "kalah"
turn {
  choose hole from mover.holes where occupied
  sow hole
}
on last seed { play again when here == hole }
