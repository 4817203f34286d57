game "Adidada" {
  region "Togo and Ghana (Ewe)"
  source "Schönhärl 1909: 144-147."
  assume "Players sow from their own row, and a long sowing does not skip the hole it came from."
  assume "Captures are made in either row, since the account names neither."
  assume "No ending is recorded. Play stops when the player to move has no seeds, and the other"
         "takes what is left."
}

use "captures", "endings"

board 2 x 6
sowing anticlockwise around board

setup { fill board with 4 }

turn {
  choose hole from mover.holes where occupied
  sow hole
}

# Twos and threes are taken, from the last seed backwards.
on last seed { capture run_behind(2..3, board) }

on no move { collect() }

example "four seeds in every hole" {
  expect "4,4,4,4,4,4/4,4,4,4,4,4 0,0 south"
  expect legal a1, b1, c1, d1, e1, f1
}

example "twos and threes are taken backwards, through both rows" {
  given "4,0,0,0,2,1/0,0,0,0,3,1 0,0 south"
  play e1
  expect "4,0,0,0,0,0/0,0,0,0,0,0 7,0 north"
}

example "North captures at home, and a five ends the run" {
  given "0,0,1,4,2,0/4,0,0,0,0,0 0,0 north"
  play e2
  expect "0,0,0,5,0,0/4,0,0,0,0,0 0,2 south"
}

example "a full circuit ends in the hole it began from" {
  given "0,0,0,0,0,0/12,0,0,0,0,0 0,0 south"
  play a1
  expect "1,1,1,1,1,1/1,1,1,1,1,1 0,0 north"
}

example "when a player cannot move, the most seeds win" {
  given "0,0,0,0,0,1/3,0,0,0,0,1 20,23 south"
  play f1
  expect "0,0,0,0,0,0/0,0,0,0,0,0 25,23 -"
  expect south wins
}
