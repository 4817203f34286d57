game "Last seed"
board 2 x 3
sowing anticlockwise around board
setup { fill board with 2 }
turn {
  choose hole from mover.holes where occupied
  sow hole
}
on no move { mover wins }
stall after 5 turns
between rounds {
  if round == 3 { draw }
  fill board with 2
  if winner != nobody { winner plays next }
}
