game "Tests of captures.mg and singles.mg on four rows"

use "captures", "singles"

option trial = must in must, may, inner, both
option singles = free in free, last, into_empty

board 4 x 3
sowing anticlockwise around mover.holes

setup { fill board with 2 }

define playable = when singles == last then singles_last(mover.holes)
  else when singles == into_empty then singles_last_into_empty(mover.holes)
  else (mover.holes where occupied)

turn {
  choose hole from playable
  sow hole
}

on last seed {
  relay_or_capture_opposite() when trial == must or trial == may
  capture_extra(2, opponent.holes) when trial == must and captured
  may_capture_extra(2, opponent.holes) when trial == may and captured
  relay_or_sow_captures(here.faces_seeds, here) when trial == inner
  relay_or_sow_captures(here.faces_seeds_in_both_rows, origin) when trial == both
}

on no move { opponent wins }

example "both holes opposite are taken, and two more" {
  given "1,2,3/4,0,5/0,0,0/0,0,1 0,0 south"
  play c1
  expect legal a4, b4, a3
  play a3 b4
  expect "1,0,0/0,0,0/0,0,1/0,0,0 14,0 north"
}

example "an empty inner hole shields the outer" {
  given "1,2,3/4,0,0/0,0,0/0,0,1 0,0 south"
  play c1
  expect "1,2,3/4,0,0/0,0,1/0,0,0 0,0 north"
}

example "extra captures stop when nothing is left" {
  given "1,0,0/0,0,5/0,0,0/0,0,1 0,0 south"
  play c1
  expect "0,0,0/0,0,0/0,0,1/0,0,0 6,0 -"
}

example "declining one extra hole declines the rest" {
  set trial = may
  given "1,2,3/4,0,5/0,0,0/0,0,1 0,0 south"
  play c1 none
  expect "1,2,0/4,0,0/0,0,1/0,0,0 8,0 north"
}

example "captured seeds are sown on from the capturing hole" {
  set trial = inner
  given "1,0,0/0,0,2/0,0,1/0,0,1 0,0 south"
  play c1
  expect "1,0,0/0,0,0/1,1,2/0,0,0 0,0 north"
}

example "captured seeds are sown again from where the lap began" {
  set trial = both
  given "1,0,1/0,0,2/0,0,1/0,0,1 0,0 south"
  play c1
  expect "1,0,0/0,0,0/1,1,3/0,0,0 0,0 north"
}

example "with one hole opposite empty, the lap is an ordinary relay" {
  set trial = both
  given "1,0,0/0,0,2/0,0,1/0,0,1 0,0 south"
  play c1
  expect "1,0,0/0,0,2/1,1,0/0,0,0 0,0 north"
}

example "single seeds wait for larger holes" {
  set singles = last
  given "1,0,0/0,0,0/0,0,0/1,1,2 0,0 south"
  expect legal c1
}

example "then any single seed may move" {
  set singles = last
  given "1,0,0/0,0,0/0,0,0/1,1,0 0,0 south"
  expect legal a1, b1
}

example "or only one with an empty hole ahead" {
  set singles = into_empty
  given "1,1,0/0,0,0/0,0,0/1,1,0 0,0 north"
  expect legal a4
}

example "a larger hole needs no empty hole ahead" {
  set singles = into_empty
  given "1,0,0/0,0,0/0,0,0/2,1,0 0,0 south"
  expect legal a1
}
