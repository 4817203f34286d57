game "Mine"
board 4 x 8
sowing anticlockwise around board
turn {
  choose hole from mover.holes where occupied
  sow hole
}
