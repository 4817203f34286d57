game "Yucebao" extends "laomuzhu" {
  region "Yunnan, China (Bai)"
  source "Eagle 1995: 55-56."
  assume "No turn starts from an end hole (the account's stores), but otherwise these are sown on"
         "and captured like the rest. Captured seeds are kept off the board."
  assume "A last seed in an empty hole ends the turn; the account gives it no sequel."
  assume "An empty row is restocked when its owner's turn comes, and they then move. A player"
         "without a seed for every hole must end the round."
  assume "The richer player always fills every hole they can, and owns those holes for the round."
         "The poorer keeps the holes at their own left."
  assume "A loan is paid back after the next round, as far as the borrower's seeds go."
  assume "Each large stone goes back to its first owner for a new round."
}

use "rounds"

place west at left
place east at right
sowing game_direction around board, west, east

# Seeds that a player borrowed to fill their last hole.
var debt of player = 0 lasting match

# The end hole at a player's right is theirs.
define end_hole(player) = when player == south then east else west

# The seeds on which a large stone falls go to the owner of the hole.
define stone_taker(player) = (players where here in (holes, end_hole)).first

rule put_stones() {
  for player in players { put_stone(player, (player.end_hole, player.holes)) }
}

rule give_up() {
  take((board, west, east), opponent)
  most seeds wins
}

rule count_up() {
  for player in players { take((player.holes, player.end_hole), player) }
  most seeds wins
}

setup {
  fill board with 5
  fill aside with 2
  put_stones()
}

# A player with an empty row puts a captured seed in each hole, or leaves the rest to the opponent.
turn {
  when mover.holes.empty {
    choose action from restock, stop
    give_up() when action == stop
    for hole in mover.holes { move 1 from mover.store to hole }
  }
  sow_any_hole()
}

end when mover.holes.empty and mover.store.seeds < mover.holes.count { give_up() }

# The richer player fills on clockwise into the other row, and lends the seeds that are left over.
between rounds {
  for player in players {
    move min(player.debt, player.store.seeds) from player.store to player.opponent.store
    set player.debt = 0
    set player.lost = no
  }
  let poorer = when south.store.seeds < north.store.seeds then south else north
  set poorer.debt = poorer.opponent.store.seeds % 5
  move poorer.debt from poorer.opponent.store to poorer.store
  refill_and_gain_holes(5, from_right)
  put_stones()
}

example "five seeds in each hole, and a large stone at each end or in its owner's row" {
  expect legal east, a1, b1, c1, d1, e1
  play east b2
  expect "5,6,5,5,5/5,5,5,5,5 0,0 south west=0 east=1 stone=east,b2"
  expect legal a1, b1, c1, d1, e1, a2, b2, c2, d2, e2
}

example "the first move fixes the direction, and seeds fall in the end holes" {
  given "0,0,0,0,2/2,0,0,1,0 0,0 south"
  play a1 clockwise
  expect "1,0,0,0,2/0,0,0,1,0 0,0 north west=1"
  play e2
  expect "1,0,0,0,0/0,0,0,1,1 0,0 south west=1 east=1"
}

example "holes after single gaps are captured, an end hole among them" {
  given "0,0,1,2,0/1,1,0,3,0 0,0 south turns=2 east=4"
  play a1
  expect "0,0,1,0,0/0,2,0,0,0 9,0 north east=0"
}

example "South's stone is sown on from the end hole, and captures for North in North's row" {
  given "1,0,0,0,3/0,0,0,1,1 0,0 south turns=2 east=1 stone=east,none"
  play d1
  expect "1,0,0,0,1/0,0,0,0,2 0,3 north east=0 stone=e2,none"
}

example "a stone that falls in the right-hand end hole captures for South" {
  given "1,0,0,0,0/1,0,0,0,1 0,0 north turns=1 east=2 stone=none,e1"
  play e1
  expect "1,0,0,0,0/1,0,0,0,0 2,0 south east=1 stone=none,east"
}

example "a player with an empty row may restock it and play on" {
  given "0,0,0,0,0/2,0,0,0,0 20,26 north turns=1 east=2"
  expect legal restock, stop
  play restock a1
  expect "1,1,1,1,1/0,1,1,0,0 20,21 south"
}

example "or may stop, and the opponent takes what is left" {
  given "0,0,0,0,0/2,0,0,0,0 20,26 north turns=1 east=2"
  play stop
  expect "0,0,0,0,0/0,0,0,0,0 24,26 - east=0"
  expect north wins
}

example "the richer player gains holes clockwise, and lends the odd seeds" {
  in a match
  given "0,0,0,0,0/2,0,0,0,0 33,13 north turns=1 east=2 aside=2"
  play stop east west
  expect "5,5,5,5,5/5,5,5,5,5 0,0 north round=2 owner=a2:south,b2:south debt=0,2 stone=east,west"
}

example "a loan is paid back before the holes are filled" {
  in a match
  given "2,0,0,0,0/0,0,0,0,0 22,26 south turns=2 aside=2 debt=2,0"
  play stop east west
  expect "5,5,5,5,5/5,5,5,5,5 0,0 north round=2 owner=e1:north debt=0,0"
}

example "a player who can fill no hole loses the match" {
  in a match
  given "1,0,0,0,0/0,0,1,0,0 48,0 south turns=2 aside=2"
  play a2
  expect south wins
}

example "at a stall each player takes their row and their end hole" {
  given "0,0,0,0,2/1,0,0,0,0 20,20 south turns=12 aside=2 west=4 east=3 quiet=199"
  play a1
  expect "0,0,0,0,0/0,0,0,0,0 24,26 -"
  expect north wins
}
