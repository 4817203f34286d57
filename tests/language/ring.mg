game "Across a ring"

board ring of 6
setup { fill board with 1, 2, 3, 4, 5, 6 }

turn {
  choose hole from mover.holes where occupied
  capture hole.opposite
  remove hole.left
}

on no move { most seeds wins }

example "a hole faces the one half way round, and its neighbours wrap" {
  play a1
  expect "1,2,3,0,5,0 4,0 north"
  play e1
  expect "1,0,3,0,5,0 4,2 south"
}
