game "Tests of sowing.mg and endings.mg"

use "sowing", "endings"

option trial = starting_in in starting_in, leaving_one, feeding, last_takes_all

board 2 x 3
sowing anticlockwise around board

setup { fill board with 2 }

turn {
  choose hole from mover.holes where occupied
  sow_starting_in(hole) when trial == starting_in
  sow_leaving_one(hole) when trial == leaving_one
  sow_and_feed(hole) when trial == feeding
  sow hole when trial == last_takes_all
}

on no move {
  collect_for(opponent) when trial == last_takes_all
  collect()
}

example "the first seed falls in the hole just emptied" {
  play c1
  expect "2,2,3/2,2,1 0,0 north"
}

example "a single seed then stays where it is" {
  given "1,0,0/1,0,0 0,0 south"
  play a1
  expect "1,0,0/1,0,0 0,0 north"
}

example "one seed is left behind, but a single seed moves on" {
  set trial = leaving_one
  given "0,0,1/3,0,0 0,0 south"
  play a1 c2
  expect "0,1,0/1,1,1 0,0 south"
}

example "an opponent with no seeds must be fed" {
  set trial = feeding
  given "0,0,0/1,2,1 0,0 south"
  expect legal b1, c1
}

example "an opponent with seeds need not be" {
  set trial = feeding
  given "1,0,0/1,2,1 0,0 south"
  expect legal a1, b1, c1
}

example "when feeding is impossible each player collects their own holes" {
  set trial = feeding
  given "0,0,0/1,1,0 0,1 south"
  expect "0,0,0/0,0,0 2,1 -"
  expect south wins
}

example "one player collects the whole board" {
  set trial = last_takes_all
  given "1,2,0/0,0,0 2,0 south"
  expect "0,0,0/0,0,0 2,3 -"
  expect north wins
}
