game "Andada" {
  region "Western Eritrea (Kunama)"
  source "Pankhurst 1971: 170."
  assume "No board is called the usual one, so the smallest is the default."
  assume "A team that consults over its moves counts as one player."
  assume "South makes the opening pattern, which comes out as two threes to each empty hole."
  assume "The account does not say how the first player is agreed on, so lots are drawn."
  assume "The seed that makes a capture stays in its hole."
  assume "The endgame, once begun, lasts even if two seeds come together again."
  assume "In the endgame, all the seeds still in hand at the end of the row leave the board."
  assume "The game is over as soon as either row is empty, whoever is to move."
  assume "A summary of the game could mean that clearing one's row first wins. The rules are "
         "followed instead: whoever keeps seeds longest wins."
  assume "A game that stalls goes to the player with more seeds, captured or in their own holes."
}

use "captures", "endings", "openings"

option columns = 12 in 12..24 step 3

# The direction that the players agree on.
option way = anticlockwise in anticlockwise, clockwise

# The board has come down to single seeds, which now leave it at the end of their row.
var endgame = no

board 2 x columns
sowing way around board, mover.store skipping stores where not endgame

setup { fill board with 2 }

turn {
  choose hole from mover.holes where occupied
  when board.all(seeds == 2) {
    sow_into_pattern(hole)
    draw_lots_to_start()
  } else {
    set endgame = yes when board.all(seeds <= 1)
    sow hole
  }
}

on each seed { capture hand when here == mover.store }
on last seed { relay_or_capture_opposite() when here in board }

# Whoever still has seeds in their row wins.
end when players.any(holes.empty) { most holes.seeds wins }
on stall { collect() }

example "every hole starts with two" {
  expect "2,2,2,2,2,2,2,2,2,2,2,2/2,2,2,2,2,2,2,2,2,2,2,2 0,0 south"
}

example "the opening makes a pattern of threes, and then the first player is settled" {
  play a1
  expect legal south, north
  play north
  expect "3,3,0,3,3,0,3,3,0,3,3,0/0,3,3,0,3,3,0,3,3,0,3,3 0,0 north"
}

example "the opening may start elsewhere, and on a longer board" {
  set columns = 15
  play b1 south
  expect "3,0,3,3,0,3,3,0,3,3,0,3,3,0,3/3,0,3,3,0,3,3,0,3,3,0,3,3,0,3 0,0 south"
}

example "an occupied hole is sown on, and an empty one at home captures the hole opposite" {
  given "2,0,0,3,0,0,0,0,0,0,0,0/1,1,0,0,0,0,0,0,0,0,0,0 0,0 south"
  play a1
  expect "2,0,0,0,0,0,0,0,0,0,0,0/0,0,1,1,0,0,0,0,0,0,0,0 3,0 north"
}

example "an empty hole on the other side captures nothing" {
  given "2,0,0,0,0,0,0,0,0,0,0,1/0,0,0,0,0,0,0,0,0,0,0,3 0,0 north"
  play a2
  expect "0,0,0,0,0,0,0,0,0,0,0,1/1,1,0,0,0,0,0,0,0,0,0,3 0,0 south"
}

example "the players may agree to sow clockwise" {
  set way = clockwise
  given "2,0,0,0,0,0,0,0,0,0,0,0/0,0,3,0,0,0,0,0,0,0,0,1 0,0 north"
  play a2
  expect "0,1,1,0,0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0,0,0,0,1 0,3 south"
}

example "with only single seeds left, seeds leave the board at the end of the row" {
  given "1,0,0,0,0,1,0,0,0,0,0,0/1,0,0,0,0,0,0,0,0,0,1,1 0,0 south"
  play k1
  expect "1,0,0,0,0,1,0,0,0,0,0,0/1,0,0,0,0,0,0,0,0,0,0,0 2,0 north endgame=yes"
  play a2
  expect "0,0,0,0,0,1,0,0,0,0,0,0/1,0,0,0,0,0,0,0,0,0,0,0 2,1 south"
}

example "sowing clockwise, seeds leave at the left end" {
  set way = clockwise
  given "0,0,0,0,0,1,0,0,0,0,0,1/0,0,1,0,0,0,0,0,0,0,0,0 0,0 north"
  play l2
  expect "0,0,0,0,0,1,0,0,0,0,0,0/0,0,1,0,0,0,0,0,0,0,0,0 0,1 south"
}

example "the last player with seeds wins, whoever has captured more" {
  given "0,0,0,0,0,1,0,0,0,0,0,0/0,0,0,0,0,0,0,0,0,0,0,1 40,6 south"
  play l1
  expect north wins
}
