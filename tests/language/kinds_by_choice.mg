game "Kinds by choice"

seeds whites, blacks by choice

board 2 x 3
sowing anticlockwise around board

setup {
  fill board with 2 whites
  fill board with 1 black
}

turn {
  choose hole from mover.holes where occupied
  sow hole
}

on last seed { relay when here.blacks == 3 }

on no move { most holes.blacks wins }

example "the sower is asked before each seed, while the hand holds several kinds" {
  play a1
  expect legal blacks, whites
  play whites
  expect "3,3,3/0,4,3 0,0 south hand=2 hand.blacks=1"
  play blacks
  expect "3,3,4/0,4,4 0,0 north blacks=b1:1,c1:2,c2:1,b2:1,a2:1"
}

example "a hand of one kind asks nothing, but a mixed relay does" {
  given "0,0,0/1,3,0 0,0 south blacks=a1:1,b1:2"
  play a1
  expect legal blacks, whites
  play whites
  expect "1,1,1/0,0,1 0,0 north blacks=a2:1,b2:1,c2:1"
}
