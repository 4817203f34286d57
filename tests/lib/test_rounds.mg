game "Tests of rounds.mg"

use "rounds", "endings"

option trial = left in left, right, copy, mirror, as_many, even, gain, gain_by_lot
option rows = 2 in 2, 3

board rows x 4
sowing anticlockwise along south.outer, north.outer

setup { fill board with 4 }

turn {
  choose hole from mover.holes where occupied
  capture hole
}

end when players.any(holes.empty) { collect() }

between rounds {
  when trial == left {
    refill_or_close(4)
    winner_starts()
  } else when trial == right {
    refill_from_right_or_close(4)
    loser_starts()
  } else when trial == gain or trial == gain_by_lot {
    pool_odd_seeds(4, loser) when trial == gain
    pool_odd_seeds_by_lot(4) when trial == gain_by_lot
    refill_and_gain_holes(4, when trial == gain then from_left else from_right)
  } else {
    end_match_below(1)
    refill(loser, 4, from_right) when trial == copy
    refill_with_remainder(loser, 4, from_left) when trial == mirror or trial == as_many
    spread_evenly(loser, loser.holes) when trial == even
    copy_layout(loser.opponent) when trial == copy or trial == even
    mirror_layout(loser.opponent) when trial == mirror
    refill_as_many(loser.opponent, 4) when trial == as_many
    close_empty_holes() when trial == copy
  }
}

example "holes are filled from the left, and the winner starts" {
  in a match
  given "0,0,0,0/0,0,0,0 22,10 south"
  expect "0,0,4,4/4,4,4,4 6,2 south closed=a2,b2"
}

example "closed holes open again, and after a draw the other player starts" {
  in a match
  given "0,0,0,0/0,0,0,0 16,16 south closed=a2,b2"
  expect "4,4,4,4/4,4,4,4 0,0 north closed=none"
}

example "a player who can fill no hole loses" {
  in a match
  given "0,0,0,0/0,0,0,0 3,29 south"
  expect north wins
}

example "holes are filled from the right, and the loser starts" {
  set trial = right
  in a match
  given "0,0,0,0/0,0,0,0 10,22 south"
  expect "4,4,4,4/0,0,4,4 2,6 south closed=a1,b1"
}

example "the winner copies the loser, and empty holes close" {
  set trial = copy
  in a match
  given "0,0,0,0/0,0,0,0 10,22 south"
  expect "4,4,0,0/0,0,4,4 2,14 north closed=a1,b1,c2,d2"
}

example "the winner mirrors the loser, remainder and all" {
  set trial = mirror
  in a match
  given "0,0,0,0/0,0,0,0 10,22 south"
  expect "4,4,2,0/4,4,2,0 0,12 north"
}

example "the winner fills as many holes, following the track into a middle row" {
  set trial = as_many
  set rows = 3
  in a match
  given "0,0,0,0/0,0,0,0/0,0,0,0 18,30 south"
  expect "4,4,4,4/4,0,0,2/4,4,4,4 0,10 north"
}

example "seeds are spread evenly" {
  set trial = even
  in a match
  given "0,0,0,0/0,0,0,0 22,10 south"
  expect "2,2,3,3/3,3,2,2 12,0 north"
}

example "three odd seeds gain a hole, from the loser's left" {
  set trial = gain
  in a match
  given "0,0,0,0/0,0,0,0 23,9 south"
  expect "4,4,4,4/4,4,4,4 0,0 north owner=d2:south,c2:south"
}

example "two odd seeds each go to the player named, and lost holes come back" {
  set trial = gain
  in a match
  given "0,0,0,0/0,0,0,0 18,14 south owner=d2:south"
  expect "4,4,4,4/4,4,4,4 0,0 north"
  expect legal a2, b2, c2, d2
}

example "or by lot, and holes go from the loser's right" {
  set trial = gain_by_lot
  in a match
  given "0,0,0,0/0,0,0,0 14,18 south"
  play north
  expect "4,4,4,4/4,4,4,4 0,0 north owner=d1:north"
}

example "three seeds are enough to keep a last hole" {
  set trial = gain_by_lot
  in a match
  given "0,0,0,0/0,0,0,0 29,3 south"
  expect legal d2
}

example "one seed is not" {
  set trial = gain
  in a match
  given "0,0,0,0/0,0,0,0 31,1 south"
  expect south wins
}
