game "M"
board 2 x 6
sowing anticlockwise around board
setup { fill board with 1,000 }
turn {
  choose hole from mover.holes where occupied
  sow hole
}
on last seed { capture here when here.seeds == 2 }
end when mover.holes.empty { most seeds wins }
