game "Kinds"

option form = plain in plain, pairs, some, one_kind, all_stones, sorted, refill

seeds pebbles, shells worth 2, stones worth 10

board 2 x 3
sowing anticlockwise around board dropping when form == pairs then 2 else 1

setup {
  fill board with 2
  fill a1, c2 with 1 stone
  fill b1, b2 with 1 shell
}

turn {
  choose hole from mover.holes where occupied
  when form == some {
    capture min(3, hole.seeds) from hole
  } else when form == one_kind {
    choose kind from pebbles, shells, stones
    require hole.stones > 0 when kind == stones
    require hole.shells > 0 when kind == shells
    require hole.pebbles > 0 when kind == pebbles
    remove 1 kind from hole
  } else when form == all_stones {
    capture stones from opponent.holes
  } else when form == refill {
    fill hole with 1
  } else {
    sow hole
  }
}

on each seed { capture here when form == sorted and seed == shells }

on last seed { capture here when here.stones > 0 and here.worth == 12 }

end when mover.holes.empty { most seeds wins }

example "a kind is filled in beside what is there" {
  expect "2,3,3/3,3,2 0,0 south shells=b1:1,b2:1 stones=a1:1,c2:1"
}

example "kinds fall in the order in which they are declared" {
  given "0,0,1/4,0,0 0,0 south shells=a1:1 stones=a1:1"
  play a1
  expect "0,1,2/0,1,1 0,0 north shells=c2:1 stones=b2:1"
}

example "a capture takes every kind, and a hole's worth adds them up" {
  play a1
  given "0,0,1/1,2,0 0,0 south shells=none stones=a1:1"
  play a1
  expect "0,0,1/0,0,0 3,0 north shells=none stones=south.store:1"
}

example "seeds that are dropped together may be of several kinds" {
  set form = pairs
  given "0,0,1/3,0,0 0,0 south shells=a1:1 stones=a1:1"
  play a1
  expect "0,0,1/0,2,1 0,0 north shells=b1:1 stones=c1:1"
}

example "a number of seeds is taken in the same order" {
  set form = some
  given "0,0,1/5,0,0 0,0 south shells=a1:2 stones=a1:1"
  play a1
  expect "0,0,1/2,0,0 3,0 north shells=a1:1,south.store:1 stones=a1:1"
}

example "a chosen kind can be taken" {
  set form = one_kind
  play a1
  expect legal pebbles, stones
  play stones
  expect "2,3,3/2,3,2 0,0 north stones=c2:1"
}

example "all of one kind can be taken from a set" {
  set form = all_stones
  given "3,0,1/1,0,0 0,0 south shells=none stones=a2:2,c2:1"
  play a1
  expect "1,0,0/1,0,0 3,0 north stones=south.store:3"
}

example "a rule can ask which kind has just fallen" {
  set form = sorted
  given "0,0,1/3,0,4 0,0 south shells=a1:1 stones=a1:1"
  play a1
  expect "0,0,2/0,1,0 5,0 north shells=south.store:1 stones=c2:1"
}

example "a fill that names no kind leaves only plain seeds" {
  set form = refill
  play a1
  expect "2,3,3/1,3,2 0,0 north stones=c2:1"
}

example "the most seeds are those worth most" {
  given "0,0,1/0,0,0 1,8 south shells=north.store:1 stones=south.store:1"
  expect south wins
}
