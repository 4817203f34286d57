game "The course of a game for three"

option rounds = 5 in 1..5

players south, east, north
board ring of 6
sowing anticlockwise around board
stall after 3 turns
stall after rounds rounds

var score of player = 0 lasting match
var sown = 0

setup {
  fill board with 1
  east plays next
}

turn {
  choose hole from mover.holes where occupied
  sow hole
}

after turn { set sown = sown + 1 }

on last seed {
  stop unless here.seeds == 3
  capture here
  play again
}

on no move { pass }

end when board.seeds < 4 { most seeds wins }

between rounds {
  set winner.score = winner.score + 1
  most score wins when winner.score == 2
  fill board with 1
  fill stores with 0
}

example "setup names the starter, and each player owns a stretch" {
  expect "1,1,1,1,1,1 0,0,0 east"
  expect legal c1, d1
}

example "after turn runs even after a stop" {
  play c1
  expect "1,1,0,2,1,1 0,0,0 north sown=1 quiet=1"
}

example "a capture resets the stall count" {
  given "2,2,1,2,1,0 0,0,0 east quiet=2"
  play c1
  expect "2,2,0,0,1,0 0,3,0 quiet=0"
}

example "a pass is not counted as a turn" {
  given "2,2,1,0,0,0 0,0,0 east"
  play c1
  expect "2,2,0,1,0,0 0,0,0 south quiet=1"
}

example "at a stall each player takes their own holes" {
  given "2,2,1,0,1,0 0,0,0 east quiet=2"
  play c1
  expect "0,0,0,0,0,0 4,1,1 - result=south"
}

example "a match goes on with the next starter, and resets what lasts a round" {
  in a match
  given "0,0,1,2,1,0 0,0,0 east sown=7"
  play c1
  expect "1,1,1,1,1,1 0,0,0 north score=0,1,0 sown=0 round=2 starter=north"
}

example "a result between rounds ends the match" {
  in a match
  given "0,0,1,2,1,0 0,0,0 east score=0,1,0"
  play c1
  expect east wins
}

example "a match ends at its last round, with no refill" {
  set rounds = 2
  in a match
  given "0,0,1,2,1,0 5,0,0 east round=2"
  play c1
  expect "0,0,0,0,1,0 5,3,0 - result=south"
}
