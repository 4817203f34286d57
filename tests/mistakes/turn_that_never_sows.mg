game "Mine" extends "kalah"
turn {
  choose hole from mover.holes where occupied
  capture hole
}
on last seed { play again }
