game "Mine" extends "kalah"
turn {
  choose hole from mover
  sow hole
}
