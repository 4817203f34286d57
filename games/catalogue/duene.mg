game "Duene" {
  region "Togo and Ghana (Ewe)"
  source "Schönhärl 1909: 147."
  assume "Each player sows from their own row, skipping no hole, and passes if it is empty."
  assume "The last seed captures in either row, since the account names no side."
  assume "Other fours go to their owners when the sowing is over, whether or not it ended in a"
         "capture. They are taken after the mover's, in the order of the last lap."
}

use "captures"

# Whether a seed has fallen in a hole during this turn.
var sown of hole = no lasting turn

board 2 x 6
sowing anticlockwise around board

setup { fill board with 4 }

# Whoever captures from the last eight seeds takes them all.
rule take(holes, taker) {
  capture holes for taker
  capture board for taker when board.seeds <= 4
}

turn {
  choose hole from mover.holes where occupied
  sow hole
  for four in origin.next.onwards where sown and seeds == 4 { take(four, four.owner) }
}

on each seed { set here.sown = yes }

on last seed {
  take(run_behind(4..4, board), mover) when here.seeds == 4
  relay when here.seeds > 1
}

on no move { pass }

end when board.empty { most seeds wins }

example "every hole starts with four seeds" {
  expect "4,4,4,4,4,4/4,4,4,4,4,4 0,0 south"
  expect legal a1, b1, c1, d1, e1, f1
}

example "an occupied hole is sown on, and a four that was not sown into stays" {
  given "4,0,0,0,0,0/1,1,0,0,0,6 20,16 south"
  play a1
  expect "4,0,0,0,0,0/0,0,1,1,0,6 20,16 north"
}

example "the mover takes a last four and those behind it, but an earlier four goes to its owner" {
  given "7,0,3,3,0,3/0,0,0,0,0,4 16,12 south"
  play f1
  expect "7,0,0,0,1,0/0,0,0,0,0,0 24,16 north"
}

example "North's sowing gives each owner a four, though it ends in an empty hole" {
  given "3,3,0,0,0,0/3,0,0,0,0,7 16,16 north"
  play b2
  expect "0,0,0,0,0,0/0,1,0,0,0,7 20,20 south"
}

example "a player with no seeds passes" {
  given "0,0,0,0,0,0/1,0,2,0,0,5 20,20 south"
  play a1
  expect "0,0,0,0,0,0/0,1,2,0,0,5 20,20 south"
}

example "the first capture from the last eight seeds takes them all" {
  given "1,0,0,0,0,2/3,0,0,2,0,0 20,20 north"
  play a2
  expect "0,0,0,0,0,0/0,0,0,0,0,0 20,28 -"
  expect north wins
}
