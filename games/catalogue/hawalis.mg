game "Hawalis" {
  region "Oman"
  source "de Voogt 2003: 95-97."
  assume "Each player sows round their own two rows, as in other games of four rows."
  assume "The account mentions no sowing on from an occupied hole, so a turn is one lap, and its"
         "last seed captures whether or not it fell in an empty hole."
  assume "Only the inner hole opposite is taken, since one hole is spoken of."
  assume "The ban on sowing into an occupied hole is for single seeds only. A player whose seeds"
         "are all blocked by it passes."
  assume "Captured seeds leave the board, and the player who has none left there loses."
  assume "A game that stalls goes to the player with more seeds, captured or in their own holes."
}

use "endings", "singles"

board 4 x 7
sowing anticlockwise around mover.holes

setup { fill board with 2 }

turn {
  choose hole from singles_last_into_empty(mover.holes)
  sow hole
}

on last seed { capture here.facing when here in mover.inner }
on no move { pass }

end when mover.holes.empty { opponent wins }
on stall { collect() }

example "two seeds in every hole, and a last seed in the outer row just ends the turn" {
  expect "2,2,2,2,2,2,2/2,2,2,2,2,2,2/2,2,2,2,2,2,2/2,2,2,2,2,2,2 0,0 south"
  play a1
  expect "2,2,2,2,2,2,2/2,2,2,2,2,2,2/2,2,2,2,2,2,2/0,3,3,2,2,2,2 0,0 north"
}

example "a last seed in the inner row takes the hole facing it" {
  play g1
  expect "2,2,2,2,2,2,2/2,2,2,2,2,0,2/2,2,2,2,2,3,3/2,2,2,2,2,2,0 2,0 north"
}

example "North captures too, and may not play a single seed while there is a larger hole" {
  given "2,0,0,1,0,0,0/0,0,0,0,0,0,0/0,3,0,0,0,0,0/0,4,0,0,0,0,0 0,0 north"
  expect legal a4
  play a4
  expect "0,0,0,1,0,0,0/1,1,0,0,0,0,0/0,0,0,0,0,0,0/0,4,0,0,0,0,0 0,3 south"
}

example "a single seed may move only into an empty hole" {
  given "2,0,0,0,0,0,0/0,0,0,0,0,0,0/0,0,0,0,0,0,0/1,1,0,0,1,0,0 0,0 south"
  expect legal b1, e1
}

example "a player with a single seed in every hole passes" {
  given "1,1,1,1,1,1,1/1,1,1,1,1,1,1/0,0,0,0,0,0,0/2,0,0,0,0,0,0 0,0 south"
  play a1
  expect "1,1,1,1,1,1,1/1,1,1,1,1,1,1/0,0,0,0,0,0,0/0,1,1,0,0,0,0 0,0 south"
}

example "taking the last seeds wins" {
  given "0,0,0,0,0,0,0/0,0,0,0,0,0,2/0,0,0,0,0,0,0/0,0,0,0,0,0,1 0,20 south"
  play g1
  expect south wins
}
