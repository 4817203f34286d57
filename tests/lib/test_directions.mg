game "Tests of directions.mg"

use "directions"

option trial = free in free, halves, shared, own, reverse

board 2 x 3
sowing when trial == own then mover.own_direction else game_direction around board

setup { fill board with 1 }

turn {
  choose hole from mover.holes where occupied
  choose_direction() when trial == free
  head_for_nearer_end(hole) when trial == halves
  choose_game_direction() when trial == shared and turns == 0
  choose_own_direction() when trial == own and turns < 2
  relay hole
  may_reverse_from(mover.holes.leftmost) when trial == reverse
  sow
}

end when board.empty

example "a free choice lasts one turn" {
  play b1 clockwise b2 anticlockwise
  expect "2,0,1/2,0,1 0,0 south"
}

example "each half sows towards its own end, as its owner sees it" {
  set trial = halves
  play a1 a2
  expect "0,1,1/1,2,1 0,0 south"
}

example "North's left is column c" {
  set trial = halves
  play c1 c2
  expect "1,1,0/1,2,1 0,0 south"
}

example "the middle hole has the choice" {
  set trial = halves
  play b1
  expect legal clockwise, anticlockwise
}

example "the first player's choice binds both" {
  set trial = shared
  play b1 clockwise b2
  expect "1,0,2/2,0,1 0,0 south"
}

example "each player keeps their own direction" {
  set trial = own
  play b1 anticlockwise b2 clockwise a1 a2
  expect "0,1,2/0,1,2 0,0 south"
}

example "only the holes named may reverse" {
  set trial = reverse
  play a1 clockwise b2
  expect "3,0,1/0,1,1 0,0 south"
}
