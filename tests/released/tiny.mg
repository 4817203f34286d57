game "Tiny"
board 2 x 3
sowing anticlockwise around board
setup { fill board with 2 }
turn {
  choose hole from mover.holes where occupied
  sow hole
}
end when turns >= 30
