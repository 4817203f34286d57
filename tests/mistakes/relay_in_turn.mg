game "A"
board 2 x 6
sowing anticlockwise around board
setup { fill board with 4 }
turn {
  choose hole from mover.holes where occupied
  sow hole
  relay when here.seeds > 1
}
end when mover.holes.empty
