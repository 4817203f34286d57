game "Mine" extends "kalah"
board 2 x
setup { fill board with (4 }
turn {
  choose hole from mover.holes where occupied
  sow hole twice
on last seed { relay when here.seesd > 1 }
