game "Mine" extends "kalah"
turn {
  choose hole from mover holes
  sow hole
}
