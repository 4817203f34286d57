game "Mine" extends "kalah"
turn {
  choose hole from mover.holes where occupied
  sow when hole.seeds > 1 then hole else hole.next
}
