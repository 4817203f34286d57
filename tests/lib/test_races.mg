game "Tests of races.mg"

use "races", "captures"

option trial = relays in relays, fours, resow

board 2 x 4
sowing anticlockwise around board

setup { fill board with 2 }

rule passing() { capture_in_passing(4, here.owner) }

rule landing() { relay_or_sow_captures(trial == resow and here.faces_seeds, lap_start) }

turn {
  when turns > 0 {
    choose hole from mover.holes where occupied
    sow hole
  } else when trial == fours {
    race_with_each_seed(board, passing, landing)
  } else {
    race(board, landing)
  }
}

on last seed { landing() }

end when board.empty

example "both choose before either sows, and the shorter sowing plays next" {
  given "0,0,1,2/1,0,0,1 0,0 south"
  play a1
  expect legal c2, d2
  play d2
  expect "0,1,2,0/0,1,0,1 0,0 south"
}

example "North finishes first while South relays" {
  given "0,0,1,1/1,1,0,0 0,0 south"
  play a1 c2
  expect "0,1,0,1/0,0,1,1 0,0 north"
}

example "a dead heat goes to the player who began" {
  given "0,0,0,1/1,0,0,0 0,0 north"
  play d2
  expect "0,0,1,0/0,1,0,0 0,0 north"
}

example "each racer meets the seeds the other has just dropped" {
  given "0,0,0,1/0,0,0,2 0,0 south"
  play d1
  expect "1,1,0,1/0,0,0,0 0,0 north"
}

example "a rule for each seed runs in the race" {
  set trial = fours
  given "0,0,0,1/2,3,0,0 0,0 south"
  play a1
  expect "0,0,1,0/0,0,1,0 4,0 north"
}

example "a racer's lap start is remembered" {
  set trial = resow
  given "0,2,0,1/1,1,0,0 0,0 south"
  play a1 d2
  expect "0,0,1,0/0,3,1,0 0,0 north"
}
