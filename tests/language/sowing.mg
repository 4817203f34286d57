game "Sowing"

option form = skip in skip, double, endless, refill

board 2 x 3
sowing anticlockwise along a1..c1, a2..c2
  skipping board where form == skip and seeds == 3 and hand.seeds > 1
  dropping when form == double and here.empty then 2 else 1

setup { fill board with 2 }

turn {
  choose hole from mover.holes where occupied
  sow hole
}

on each seed { lift here when form == refill and here.seeds == 5 }

on last seed { relay when form == endless }

example "a listed track runs from its end back to its start" {
  given "0,0,0/0,0,4 0,0 south"
  play c1
  expect "1,1,1/1,0,0 0,0 north"
}

example "what is skipped is worked out before each seed" {
  given "3,3,0/2,3,0 0,0 south"
  play a1
  expect "4,3,0/0,3,1 0,0 north"
}

example "dropping gives all that is left" {
  set form = double
  given "0,1,0/4,0,1 0,0 south"
  play a1
  expect "1,1,0/0,2,2 0,0 north"
}

example "an endless turn is taken back before the stall" {
  set form = endless
  given "0,0,1/2,0,0 0,0 south"
  play a1
  expect "0,0,1/2,0,0 0,0 - result=draw"
}

example "seeds lifted in mid-lap are sown with the rest" {
  set form = refill
  given "0,0,0/2,4,0 0,0 south"
  play a1
  expect "1,1,1/1,1,1 0,0 north"
}
