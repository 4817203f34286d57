game "Gifia" {
  region "Nigeria"
  source "Murray 1951: 192-193."
  source "Murray's own words, in part, as quoted by the Digital Ludeme Project:"
         "https://ludii.games/data.php?keyword=Umon"
  checked against one account
  note "Nearly all random matches reach the cap of a hundred rounds. Seeds too few to fill a hole"
       "are safe in the store, and a poor player soon wins seeds back."
  note "About one computer game in ten stalls, after 200 turns without a capture."
}

use "directions", "endings", "rounds"

# Each player owns the half of the board at their own left.
board 2 x 4
south owns a1..b2
north owns c1..d2
sowing anticlockwise around board

setup { fill board with 6 }

assume "Murray lets a player with only a few seeds decline to move. A few is taken to be three or"
       "fewer."
turn {
  say "The player chooses one of their own holes that holds seeds. A player with only one, two or"
      "three seeds in their holes may rest instead, which ends the turn."
  choose hole from mover.holes where occupied, or rest asking "Which hole do you sow from?"
  require mover.holes.seeds in 1..3 when hole == rest
  stop when hole == rest
  say "They lift all the seeds of the chosen hole and sow them either way round, as they choose."
  choose_direction()
  sow hole
}

say "The neighbours of the last hole sown are the holes just before and just after it on the path,"
    "whoever owns them. If the last seed makes two or four, the player captures that hole, and each"
    "neighbour that holds two or four. If it makes any other number, that hole stays, and the"
    "player must capture one neighbour that holds two or four, if there is one, choosing if both"
    "do."
assume "The adjacent holes are the two on either side along the path of sowing."
assume "When only one neighbour may be taken the player must take one, and chooses if both qualify."
on last seed {
  let neighbours = (here.previous, here.next) where seeds in (2, 4)
  when here.seeds in (2, 4) {
    capture here, neighbours
  } else when neighbours.occupied {
    choose neighbour from neighbours asking "Which neighbouring hole do you capture?"
    capture neighbour
  }
}

assume "A player with no seeds passes."
on no move { pass }

assume "The round ends when neither player has more than one seed, and each keeps theirs."
end when players.all(holes.seeds <= 1) { collect() }

say "With six seeds or fewer on the board, the round also ends when a position comes round again,"
    "with the same player to move. Each player takes the seeds in their own holes, and the most"
    "seeds win."
assume "The account does not say what happens when the last seeds dodge each other for ever, or"
       "both players rest."
end when repeated and board.seeds <= 6 { collect() }

assume "The account sets no limit to play without a capture."
stall after 200 turns

assume "A match seldom ends as the account has it, so it is counted up after a hundred rounds."
stall after 100 rounds

say "The round ends at a stall, or if a turn can never be finished. Each player takes the seeds in"
    "their own holes, and the most seeds win."
assume "The account does not say how such a round is counted."
on stall { collect() }

assume "Players refill their nearer row first, from the left. Unfilled holes stay in play, so a"
       "player with one to five seeds plays on with none on the board."
assume "The account does not say who starts a later round. The players take it in turns."
between rounds {
  say "A player with no seeds in their store loses the match."
  end_match_below(1)
  say "Otherwise each player puts six seeds from their store in as many of their holes as they can:"
      "South in the order a1, b1, a2, b2, and North in the order d2, c2, d1, c1. Spare seeds stay"
      "in the store, and unfilled holes stay in play."
  for player in players { refill(player, 6, from_left) }
}

example "each player owns the four holes at their left, and sows either way" {
  expect "6,6,6,6/6,6,6,6 0,0 south"
  expect legal a1, b1, a2, b2
  play a1
  expect legal clockwise, anticlockwise
  play anticlockwise
  expect "6,7,7,7/0,7,7,7 0,0 north"
  expect legal c1, d1, c2, d2
}

example "a four is taken with the two and the four beside it" {
  given "3,0,0,2/2,1,3,4 0,0 south"
  play a1 anticlockwise
  expect "3,0,0,2/0,0,0,0 10,0 north"
}

example "any other count takes only one of its neighbours" {
  given "3,0,0,3/2,1,2,4 0,0 south"
  play a1 anticlockwise
  expect legal b1, d1
  play d1
  expect "3,0,0,3/0,2,3,0 4,0 north"
}

example "North takes a neighbour round the corner" {
  given "3,0,1,0/3,0,0,2 0,0 north"
  play c2 clockwise
  expect "3,0,0,1/3,0,0,0 0,2 south"
}

example "a player with no seeds passes" {
  given "3,0,0,0/1,0,0,0 0,0 south"
  play a1 anticlockwise
  expect "3,0,0,0/0,1,0,0 0,0 south"
}

example "the round ends with one seed each" {
  given "1,0,0,1/1,1,0,0 28,16 south"
  play a1 anticlockwise
  expect "0,0,0,0/0,0,0,0 31,17 -"
  expect south wins
}

example "holes are refilled with six, and the rest stays in store" {
  in a match
  given "1,0,0,1/1,1,0,0 28,16 south"
  play a1 anticlockwise
  expect "6,6,6,6/6,6,0,0 7,5 north round=2"
}

example "a player too poor to fill a hole is still in the match" {
  in a match
  given "1,0,0,1/1,1,0,0 42,2 south"
  play a1 anticlockwise
  expect "6,6,0,0/6,6,0,0 21,3 south round=2"
}

example "a player with no seeds at all loses the match" {
  in a match
  given "0,0,0,0/1,1,0,0 46,0 south"
  play a1 anticlockwise
  expect south wins
}

example "a player with three seeds may rest, but not one with four" {
  given "0,0,0,4/3,0,0,0 21,20 south"
  expect legal a1, rest
  play rest
  expect legal d2
}

example "so may a player with one seed" {
  given "0,0,0,4/1,0,0,0 23,20 south"
  expect legal a1, rest
}

example "if both rest, the position has come round again" {
  given "0,0,0,3/3,0,0,0 22,20 south"
  play rest rest
  expect "0,0,0,0/0,0,0,0 25,23 -"
}

example "a repetition with five seeds on the board ends the round too" {
  given "0,0,0,2/3,0,0,0 23,20 south"
  play rest rest
  expect south wins
}

example "with seven seeds on the board, play goes on" {
  given "0,0,0,3/4,0,0,0 21,20 south repeated=yes"
  expect legal a1
}

example "200 turns without a capture end the round" {
  given "0,0,0,3/3,1,0,0 21,20 north quiet=198"
  play rest
  expect legal a1, b1
  play b1 anticlockwise
  expect "0,0,0,0/0,0,0,0 24,24 -"
}

example "a match is counted up after a hundred rounds" {
  in a match
  given "1,0,0,1/1,1,0,0 28,16 south round=99"
  play a1 anticlockwise
  expect "north round=100"
  given "1,0,0,1/1,1,0,0 28,16 south round=100"
  play a1 anticlockwise
  expect south wins
}
