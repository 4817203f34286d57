game "Tests of puta.mg"

use "puta", "directions", "endings"

board 2 x 7
sowing game_direction around board

setup { fill board with 4 }

turn {
  choose_direction_if_level()
  choose hole from singles_last_front_last(mover.sowable_holes)
  sow hole
}

on last seed {
  capture here when here.seeds == mover.capture_count and not here.marked
  play again when mover.short_handed and captured
}

end when players.any(sowable_holes.empty) { collect() }

between rounds { refill_with_puta() }

example "the first player chooses the direction for both" {
  play clockwise g1 a2
  expect "0,5,5,5,5,4,4/4,4,5,5,5,5,0 0,0 south"
}

example "single seeds wait for larger holes, even the front one" {
  given "1,0,0,0,0,0,0/1,0,0,0,0,0,2 0,0 south"
  expect legal g1
}

example "the front single waits for the others" {
  given "1,0,0,0,0,0,0/1,1,0,0,0,0,1 0,0 south"
  expect legal a1, b1
}

example "the front depends on the direction" {
  given "1,0,0,0,0,0,0/1,1,0,0,0,0,1 0,0 south game_direction=clockwise"
  expect legal b1, g1
}

example "a front single on its own may move" {
  given "1,0,0,0,0,0,0/0,0,0,0,0,0,1 0,0 south"
  expect legal g1
}

example "two odd seeds make a naga, the hole opposite is cut to match, and the loser starts" {
  in a match
  given "0,0,0,0,0,0,0/0,0,0,0,0,0,0 18,38 south game_direction=clockwise"
  expect "4,4,4,4,2,4,4/4,4,4,4,2,0,0 0,12 south closed=f1,g1 marked=e1"
  expect legal a1, b1, c1, d1
  play d1
  expect "4,4,4,4,3,5,5/4,4,4,0,3,0,0 0,12 north"
}

example "three odd seeds make a wala, which is not marked" {
  in a match
  given "0,0,0,0,0,0,0/0,0,0,0,0,0,0 41,15 south"
  expect "0,0,0,3,4,4,4/4,4,4,3,4,4,4 14,0 north marked=none"
}

example "a loser with under twelve seeds may still fill by fours" {
  in a match
  given "0,0,0,0,0,0,0/0,0,0,0,0,0,0 5,51 south"
  play fours
  expect "4,1,4,4,4,4,4/4,1,0,0,0,0,0 0,26 south marked=b1"
}

example "or spread them, and capture on a lower count" {
  in a match
  given "0,0,0,0,0,0,0/0,0,0,0,0,0,0 5,51 south"
  play spread
  expect legal 1, 2
  play 1 1 0 0 0 0
  expect "4,4,4,4,4,4,4/1,1,0,0,0,0,3 0,23 south closed=c1,d1,e1,f1 capture_count=2,4"
}

example "a loser with no seeds loses the match" {
  in a match
  given "0,0,0,0,0,0,0/0,0,0,0,0,0,0 0,56 south"
  expect north wins
}
