game "Tests of runs in captures.mg when sowing skips the lifted hole"

use "captures"

option trial = behind in behind, ahead, around

board 2 x 3
sowing anticlockwise around board skipping origin

setup { fill board with 3 }

turn {
  choose hole from mover.holes where occupied
  sow hole
}

on last seed {
  capture run_behind(2..3, board) when trial == behind
  capture run_from(here.next, 2..3) when trial == ahead
  capture run_around(2..3, board) when trial == around
}

end when board.empty

example "a run behind stops at the lifted hole" {
  given "1,0,1/2,2,1 0,0 south"
  play b1
  expect "1,0,0/2,0,0 4,0 north"
}

example "a run may begin just before the lifted hole" {
  given "1,0,0/1,5,0 0,0 south"
  play b1
  expect "0,1,1/0,0,1 4,0 north"
}

example "a run ahead stops at the lifted hole" {
  set trial = ahead
  given "0,0,0/2,4,1 0,0 south"
  play b1
  expect "1,1,1/0,0,2 2,0 north"
}

example "so does a run on both sides" {
  set trial = around
  given "1,0,0/2,4,1 0,0 south"
  play b1
  expect "0,1,1/0,0,2 4,0 north"
}
