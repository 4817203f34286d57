game "Mine" extends "kalah"
turn {
  choose hole from mover.holes where it.seeds > 20
  sow hole
}
