game "Tests of openings.mg"

use "openings"

option trial = plain in plain, skip, pattern, heaps, shift, lots, free

board 2 x 3
sowing anticlockwise around board skipping origin where trial == skip

setup {
  when trial == free {
    fill stores with 2
    for player in players { arrange_freely(player, 2, player.holes) }
  } else {
    fill board with 2
  }
  draw_lots_to_start() when trial == lots
}

turn {
  choose hole from mover.holes where occupied
  when turns > 0 or trial == lots or trial == free {
    sow hole
  } else when trial == plain or trial == skip {
    sow_plainly(hole)
  } else when trial == pattern {
    sow_into_pattern(hole)
  } else when trial == heaps {
    heap_in_pairs(hole)
    capture here
  } else {
    shift_one_in_pairs(hole)
    sow
  }
}

on last seed { capture here }

end when board.empty

example "a plain sowing runs no seed event" {
  play b1
  expect "2,2,3/2,0,3 0,0 north"
}

example "a plain sowing skips the lifted hole if the game does" {
  set trial = skip
  given "0,0,0/6,0,0 0,0 south"
  play a1
  expect "1,1,1/0,2,1 0,0 north"
}

example "sowing from each next hole leaves two threes and a gap" {
  set trial = pattern
  play a1
  expect "3,3,0/0,3,3 0,0 north"
}

example "holes are heaped in pairs, ending at the last heap" {
  set trial = heaps
  play a1
  expect "0,0,4/0,4,0 4,0 north"
}

example "one seed shifts in each pair, and the kept seed falls last" {
  set trial = shift
  play c1
  expect "1,3,0/3,1,2 2,0 north"
}

example "lots say who starts" {
  set trial = lots
  expect legal south, north
  play north
  expect "2,2,2/2,2,2 0,0 north"
}

example "each player arranges their own seeds" {
  set trial = free
  play a1 a1
  expect legal a2, b2, c2
  play b2 c2
  expect "0,1,1/2,0,0 0,0 south"
}
