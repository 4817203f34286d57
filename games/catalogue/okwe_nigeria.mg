game "Okwe (Nigeria)" {
  region "Nigeria (Igbo, Edo, Umon, Ibibio and Owerri)"
  source "Basden 1921: 134."
  source "Mancala World, Azigo, for the kindred game of Aro Chuku:"
         "https://mancala.fandom.com/wiki/Azigo"
  checked against one account
  assume "The stores are meant to be hidden. Here they are shown, as they can be worked out."
  note "Nearly all random games, and about one computer game in three, reach the cap of 2,000"
       "turns, because stores are sown back as they fill."
}

use "endings", "sowing"

# Holes in each row. Ten is the most common.
option columns = 10 in 10..20 step 2

assume "The summary of Basden has seeds go round the board, so that a player could capture only"
       "their own seeds. By default each sows round their own row, as in Azigo, and as the summary"
       "has it for seeds from the store."
# Whether each player sows round their own row, or seeds go round the whole board.
option track = own_row in own_row, whole_board

board 2 x columns
sowing anticlockwise around board skipping opponent.holes where track == own_row

# Where a hole would stand in a full row of twenty, counted from its owner's left.
define rank(hole) = hole.number + (20 - columns) / 2

assume "A smaller board loses as many holes from the left of the full layout as from the right."
assume "North is the challenger, so South is the first player. The opening leaves no choice, and is"
       "already made when play begins; what a player removes goes to their own store."
setup {
  say "A full row of twenty holes starts, from its owner's left, with 5, 5, 5, 5, 5, 5, 5, 1, 1, 5"
      "and 1 seeds, and the rest empty. A shorter row is the same with equally many holes cut off"
      "each end."
  fill board where rank <= 10 with 5
  fill board where rank in (8, 9, 11) with 1
  say "South takes North's last four heaps (1, 1, 5 and 1) into South's store. North takes the same"
      "heaps of South's into North's store, except the very last."
  move north.holes where rank in 8..11 to south.store
  move south.holes where rank in 8..10 to north.store
}

say "The player sows either from one of their own holes that holds seeds, or from their store. From"
    "a hole, they lift all the seeds, and the first falls back into that hole unless it is the only"
    "one. From the store, they take as many seeds as they like, at least one, and drop one in each"
    "of their own holes from the left, starting again at the left as often as needed."
turn {
  choose hole from (mover.holes, mover.store) where occupied
    asking "Do you sow from a hole, or from your store?"
  when hole == mover.store {
    choose count from 1..hole.seeds asking "How many seeds do you sow from your store?"
    for n in 0..count - 1 {
      go mover.holes.at(n % columns + 1)
      move 1 from hole to here
    }
  } else {
    sow_leaving_one(hole)
  }
}

assume "A sowing from the store may capture if it ends in the row from which captures are made."
after turn {
  when track == own_row {
    say "If the opponent's hole opposite the last seed holds one, three or five seeds, the player"
        "captures them."
    capture here.facing when here.facing.seeds in (1, 3, 5)
  } else {
    say "If the last seed falls in the opponent's row, and the player's own hole opposite holds"
        "one, three or five seeds, the player captures that hole of their own."
    capture here.facing when here in opponent.holes and here.facing.seeds in (1, 3, 5)
  }
}

assume "No ending is recorded. A player with nothing in their row or store has lost."
on no move { opponent wins }

assume "Captured seeds return to play, so a game need never end. After 2,000 turns it is counted up"
       "like a stall: each player takes their own row, and the most seeds win."
end when turns >= 2000 { collect() }

say "The game also ends after 200 turns in a row without a capture, or if a turn can never be"
    "finished. Each player takes the seeds in their own row, and the most seeds win."
assume "The account sets no limit to play without a capture."
on stall { collect() }

example "the usual board, after the opening" {
  expect "0,0,0,0,0,0,0,0,5,5/5,5,0,0,0,1,0,0,0,0 8,7 south"
  expect legal a1, b1, f1, store
}

example "the full board, after the opening" {
  set columns = 20
  expect "0,0,0,0,0,0,0,0,0,0,0,0,0,5,5,5,5,5,5,5/5,5,5,5,5,5,5,0,0,0,1,0,0,0,0,0,0,0,0,0 8,7 south"
}

example "the first seed goes back in its hole, unless it is alone" {
  play f1 j2
  expect "0,0,0,0,0,1,1,1,6,1/5,5,0,0,0,0,1,0,0,0 8,7 south"
}

example "a last seed in the opponent's row takes a five opposite" {
  set track = whole_board
  given "0,0,0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0,5,3 0,0 south"
  play j1
  expect "0,0,0,0,0,0,0,0,1,1/0,0,0,0,0,0,0,0,0,1 5,0 north"
}

example "North takes a one opposite" {
  set track = whole_board
  given "2,0,0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0,0,0 0,0 north"
  play a2
  expect "0,0,0,0,0,0,0,0,0,0/1,0,0,0,0,0,0,0,0,0 0,1 south"
}

example "an even number opposite is not taken" {
  set track = whole_board
  given "0,0,0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0,2,3 0,0 south"
  play j1
  expect "0,0,0,0,0,0,0,0,1,1/0,0,0,0,0,0,0,0,2,1 0,0 north"
}

example "a last seed at home takes nothing" {
  set track = whole_board
  given "0,3,0,0,0,0,0,0,0,0/2,0,0,0,0,0,0,0,0,0 0,0 south"
  play a1
  expect "0,3,0,0,0,0,0,0,0,0/1,1,0,0,0,0,0,0,0,0 0,0 north"
}

example "a player may sow some of the store" {
  play store
  expect legal 1, 2, 3, 4, 5, 6, 7, 8
  play 3
  expect "0,0,0,0,0,0,0,0,5,5/6,6,1,0,0,1,0,0,0,0 5,7 north"
}

example "North's store is sown from North's left, and stays in North's row" {
  given "0,0,0,0,0,0,0,0,0,0/4,0,0,0,0,0,0,0,0,0 0,12 north"
  play store 12
  expect "1,1,1,1,1,1,1,1,2,2/4,0,0,0,0,0,0,0,0,0 0,0 south"
}

example "a player with nothing left has lost" {
  given "0,0,0,0,0,0,0,0,0,0/2,0,0,0,0,0,0,0,0,0 0,0 south"
  play a1
  expect south wins
}

example "a game is counted up after 2,000 turns" {
  given "4,0,0,0,0,0,0,0,0,0/"
        "2,0,0,0,0,0,0,0,0,0 5,6 south turns=1999"
  play a1
  expect north wins
}

example "seeds go on from the right end of a row to its left, and take a five opposite" {
  given "0,5,0,0,0,0,0,0,0,4/0,0,0,0,0,0,0,0,0,3 0,0 south"
  play j1
  expect "0,0,0,0,0,0,0,0,0,4/1,1,0,0,0,0,0,0,0,1 5,0 north"
}

example "sowings from the store capture too, and so does a single seed" {
  given "0,0,0,0,0,0,0,0,0,0/0,0,0,0,0,0,1,0,3,1 0,2 north"
  play store 2
  expect "0,0,0,0,0,0,0,0,1,1/0,0,0,0,0,0,1,0,0,1 0,3 south"
  play g1 store 1
  expect "0,0,0,0,0,0,0,0,1,2/0,0,0,0,0,0,0,1,0,0 0,3 south"
  play h1
  expect "0,0,0,0,0,0,0,0,0,2/0,0,0,0,0,0,0,0,1,0 1,3 north"
}

example "a two, four or six opposite is safe" {
  given "0,2,4,6,0,0,0,0,0,4/1,0,0,0,0,0,0,0,0,0 0,0 south"
  play a1 j2 b1 g2 c1
  expect "0,2,4,6,0,1,0,1,1,1/0,0,0,1,0,0,0,0,0,0 0,0 north"
}

example "round the whole board, a three opposite is taken" {
  set track = whole_board
  given "0,0,0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0,3,3 0,0 south"
  play j1
  expect "0,0,0,0,0,0,0,0,1,1/0,0,0,0,0,0,0,0,0,1 3,0 north"
}
