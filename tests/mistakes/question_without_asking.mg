game "Mine" extends "kalah"
turn {
  choose hole from mover.holes "Which hole?"
  sow hole
}
