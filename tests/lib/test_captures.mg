game "Tests of captures.mg on two rows"

use "captures"

option trial = behind in behind, ahead, around, across, fours, facing, gap, alternate

board 2 x 4
sowing anticlockwise around board

setup { fill board with 3 }

turn {
  choose hole from mover.holes where occupied
  sow hole
}

on each seed { capture_in_passing(4, here.owner) when trial == fours }

on last seed {
  capture run_behind(2..3, opponent.holes) when trial == behind
  capture run_from(here.next, (1, 3)) when trial == ahead
  capture run_around((2, 4), board) when trial == around
  capture with_opposite(run_behind(2..2, board)) when trial == across
  relay_or_capture_at(4) when trial == fours
  relay_or_capture_opposite() when trial == facing
  relay_next_or_capture(here.next(2)) when trial == gap
  relay_next_or_capture(alternate_holes_after(here.next)) when trial == alternate
}

end when board.empty

example "a run behind stops at the edge of the holes named" {
  given "1,0,2,1/0,0,3,1 0,0 south"
  play c1
  expect "1,0,0,0/0,0,0,2 5,0 north"
}

example "a run behind needs the last hole itself" {
  given "3,0,0,0/1,1,0,0 0,0 north"
  play a2
  expect "0,0,0,0/2,2,1,0 0,0 south"
}

example "a run ahead" {
  set trial = ahead
  given "1,0,2,3/1,0,1,1 0,0 south"
  play a1
  expect "1,0,2,0/0,1,0,0 5,0 north"
}

example "a run on both sides" {
  set trial = around
  given "2,1,4,1/0,0,2,1 0,0 south"
  play c1
  expect "2,1,0,0/0,0,0,0 8,0 north"
}

example "a run with the holes opposite" {
  set trial = across
  given "1,5,3,0/2,1,1,0 0,0 south"
  play a1
  expect "1,0,0,0/0,0,0,0 12,0 north"
}

example "a four in passing goes to its owner, and a last four to the mover" {
  set trial = fours
  given "1,0,3,3/0,0,1,1 0,0 south"
  play c1
  expect "1,0,0,0/0,0,0,0 4,4 north"
}

example "an empty hole of one's own takes the hole opposite" {
  set trial = facing
  given "1,0,0,5/1,1,0,0 0,0 south"
  play a1
  expect "1,0,0,0/0,0,1,1 5,0 north"
}

example "an empty hole of the opponent's takes nothing" {
  set trial = facing
  given "1,0,2,0/1,0,0,3 0,0 north"
  play a2
  expect "0,0,2,0/0,1,1,3 0,0 south"
}

example "the next hole is sown on, and a gap captures beyond it" {
  set trial = gap
  given "2,0,5,0/1,0,1,0 0,0 south"
  play a1
  expect "2,0,0,0/0,1,0,1 5,0 north"
}

example "captures go on while holes alternate, and stop at two occupied holes" {
  set trial = alternate
  given "7,3,0,2/1,0,0,2 0,0 south"
  play a1
  expect "7,3,0,2/0,1,0,0 2,0 north"
}

example "alternating holes are taken as far as they go" {
  set trial = alternate
  given "7,1,3,0/1,0,0,2 0,0 south"
  play a1
  expect "7,1,0,0/0,1,0,0 5,0 north"
}

example "two empty holes capture nothing" {
  set trial = alternate
  given "0,3,0,2/1,0,0,0 0,0 south"
  play a1
  expect "0,3,0,2/0,1,0,0 0,0 north"
}
