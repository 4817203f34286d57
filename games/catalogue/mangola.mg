game "Mangola" {
  region "Democratic Republic of the Congo"
  source "Comhaire-Sylvain 1952: 356-361."
  assume "Each player sows round their own two rows; the account does not give the track."
  assume "If North's end holes are captured before North's first sowing, any hole may be sown."
  assume "The account never says when a turn ends. Here it ends when a last seed passes over an"
         "empty hole, whatever the next hole holds. If that seed could relay or capture, few turns"
         "would end before the game did."
  assume "Captured seeds start at the rear of the unbroken run of occupied holes that ends in the"
         "capturing hole, which may be that hole itself. If the player has no empty hole, they"
         "start in the hole after it."
  assume "A game that goes on without end is a draw."
}
use "captures", "openings"

board 4 x 8
sowing anticlockwise around mover.holes
setup { fill board with 2 }

# Each player's first turn makes heaps of four, and their second is sown from the end of a row.
turn {
  when turns < 2 {
    choose hole from mover.holes.leftmost(1)
    heap_in_pairs(hole)
  } else {
    choose hole from mover.holes where seeds > 1
    prefer hole.number in (1, 8) when turns < 4
    sow hole
  }
}

on last seed {
  # A last seed that finds its hole empty goes one hole further, and the turn is over.
  when here.seeds == 1 {
    move here to here.next
    stop
  }
  # Captured seeds are sown from the nearest empty hole behind the capture.
  let gap = here.previous((here.backwards while occupied).count)
  relay_or_sow_captures(here in mover.inner and here.opposite.occupied, gap)
}

on no move { opponent wins }
on stall { draw }

example "every hole starts with two seeds, and play begins at the left" {
  expect "2,2,2,2,2,2,2,2/2,2,2,2,2,2,2,2/2,2,2,2,2,2,2,2/2,2,2,2,2,2,2,2 0,0 south"
  expect legal a1, a2
}

example "each player makes heaps of four, and then sows from the end of a row" {
  play a1 h3
  expect "0,4,0,4,0,4,0,4/4,0,4,0,4,0,4,0/4,0,4,0,4,0,4,0/0,4,0,4,0,4,0,4 0,0 south"
  expect legal h1, a2
}

example "North's first sowing is from an end hole too" {
  given "0,0,0,0,0,4,0,4/4,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/2,0,0,0,0,0,0,0 0,0 north turns=3"
  expect legal h4, a3
}

example "unless none is left" {
  given "0,0,0,0,0,4,0,0/0,0,0,0,4,0,0,0/0,0,0,0,0,0,0,0/2,0,0,0,0,0,0,0 0,0 north turns=3"
  expect legal f4, e3
}

example "single seeds stay, and a last seed passes over one empty hole" {
  given "0,0,0,0,0,0,0,2/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/1,0,2,0,0,0,0,0 0,0 south turns=4"
  expect legal c1
  play c1
  expect "0,0,0,0,0,0,0,2/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/1,0,0,1,0,1,0,0 0,0 north"
}

example "that ends the turn, even among seeds that could capture" {
  given "0,0,0,0,0,0,0,0/0,3,0,0,0,0,0,0/0,1,0,0,2,0,0,0/0,0,0,0,0,0,0,0 0,0 south turns=4"
  play e2
  expect "0,0,0,0,0,0,0,0/0,3,0,0,0,0,0,0/0,2,0,1,0,0,0,0/0,0,0,0,0,0,0,0 0,0 north"
}

example "a last seed in an occupied outer hole lifts it and sows on" {
  given "0,0,0,0,0,0,0,0/0,0,0,0,2,0,0,0/0,0,0,0,0,0,0,0/0,0,2,0,1,0,0,0 0,0 south turns=4"
  play c1
  expect "0,0,0,0,0,0,0,0/0,0,0,0,2,0,0,0/0,0,0,0,0,0,0,0/0,0,0,1,0,1,0,1 0,0 north"
}

example "North's captured seeds start just after the nearest empty hole behind" {
  given "0,0,0,0,0,0,0,0/0,0,3,0,0,1,0,0/0,0,0,0,0,1,0,0/2,0,0,0,0,1,0,0 0,0 north turns=4"
  play c3
  expect "0,0,0,0,0,0,0,0/0,0,0,2,0,3,0,1/0,0,0,0,0,0,0,0/2,0,0,0,0,0,0,0 0,0 south"
}

example "one occupied hole opposite is enough" {
  given "0,0,2,0,0,0,0,2/0,0,0,0,0,0,0,0/0,0,1,0,2,0,0,0/0,0,0,0,0,0,0,0 0,0 south turns=4"
  play e2
  expect "0,0,0,0,0,0,0,2/0,0,0,0,0,0,0,0/1,1,0,2,0,0,0,0/0,1,0,0,0,0,0,0 0,0 north"
}

example "a player left with single seeds loses" {
  given "0,0,2,0,0,0,0,1/0,0,0,0,0,0,0,0/0,0,1,0,2,0,0,0/0,0,0,0,0,0,0,0 0,0 south turns=4"
  play e2
  expect south wins
}

example "a game that goes on without end is a draw" {
  given "0,0,0,0,0,2,0,0/"
        "0,0,0,0,0,0,0,0/"
        "0,0,0,0,0,0,0,0/"
        "0,0,2,0,0,0,0,0 0,0 south turns=12 quiet=199"
  play c1
  expect "0,0,0,0,0,2,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,1,0,1,0,0 0,0 -"
  expect draw
}
