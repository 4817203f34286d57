game "Figure of eight"

option form = relaying in relaying, skip, run, onward, backwards, single

board 3 x 3 without b1, b3
south owns a1..a3
north owns c1..c3
nobody owns b2

sowing anticlockwise along a1, b2, c3, c2, c1, b2, a3, a2
  skipping board where form == skip and seeds == 5
setup { fill board with 2 }

turn {
  choose hole from (mover.holes, b2) where occupied
  set direction = clockwise when form == backwards
  when form == single {
    relay hole
    while hand.occupied { drop }
  } else {
    sow hole
  }
}

on last seed {
  relay when form == relaying and here == b2 and here.seeds == 2
  relay here.next when form == onward and laps == 1
  capture here.backwards while seeds == 3 when form == run
}

on no move { most seeds wins }

example "the seeds go straight over the crossing, from either loop" {
  play a1 c1
  expect "3,0,3/2,4,2/0,0,0 0,0 south"
}

example "a circuit feeds the crossing twice" {
  given "0,0,0/0,0,0/9,0,0 0,0 south"
  play a1
  expect "1,0,1/1,3,1/1,0,1 0,0 north"
}

example "a relay from the crossing goes on the way that it came" {
  given "0,0,0/0,1,0/0,0,1 0,0 north"
  play c1
  expect "1,0,0/1,0,0/0,0,0 0,0 south"
}

example "a turn from the crossing leaves by the first pass" {
  play b2
  expect "2,0,3/2,0,3/2,0,2 0,0 north"
}

example "a skipped crossing is skipped both times" {
  set form = skip
  given "0,0,0/0,5,0/4,0,0 0,0 south"
  play a1
  expect "1,0,1/0,5,1/0,0,1 0,0 north"
}

example "a walk goes back over the crossing as the seeds came" {
  set form = run
  given "2,0,3/0,2,0/3,0,2 0,0 north"
  play c1
  expect "0,0,3/0,0,0/3,0,0 0,6 south"
}

example "the next hole may be the second pass" {
  set form = onward
  given "0,0,0/0,1,1/0,0,0 0,0 north"
  play c2
  expect "1,0,0/0,0,0/0,0,1 0,0 south"
}

example "the other way round runs the list backwards" {
  set form = backwards
  given "2,0,0/0,0,0/0,0,0 0,0 south"
  play a3
  expect "0,0,0/0,1,0/0,0,1 0,0 north"
}

example "seeds that are dropped one at a time keep to their pass" {
  set form = single
  given "0,0,0/0,0,0/0,0,3 0,0 north"
  play c1
  expect "1,0,0/1,1,0/0,0,0 0,0 south"
}
