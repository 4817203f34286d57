game "Adi" {
  region "Togo and Ghana (Ewe)"
  source "Klose 1906: 75."
  note "Most random matches have a round that stalls: on a board of few holes, with emptied ones"
       "passed over, seeds can go to and fro without ever making three."
}

use "captures", "endings", "rounds"

# Its owner has sown from this hole, and passes over it until the opponent drops a seed in.
var emptied of hole = no
call emptied "emptied hole"

board 2 x 6
assume "A hole that a player may not sow into is passed over; it does not forbid the move."
sowing anticlockwise around board skipping mover.holes where emptied

setup { fill board with 4 }

turn {
  choose hole from mover.holes where occupied
  set hole.emptied = yes
  sow hole
}

on each seed { set here.emptied = no }
on last seed { capture run_behind(3..3, opponent.holes) }
assume "A player whose row is empty passes; the account is silent."
on no move { pass }

assume "Captures count as impossible once fewer than three seeds are left."
end when board.seeds < 3 { collect() }

# Both players use only as many holes as the poorer can fill, counted from their right.
assume "The richer player also fills from their own right, and unfilled holes are closed."
assume "The account does not say who starts a later round. The players take it in turns."
between rounds {
  end_match_below(4)
  let filled = players.lowest(store.seeds) / 4
  set board.closed = yes
  for hole in board.rightmost(filled) { fill_or_close(hole, 4) }
}

assume "Captures count as impossible when play stalls."
on stall

example "four seeds in every hole, sown anticlockwise" {
  expect "4,4,4,4,4,4/4,4,4,4,4,4 0,0 south"
  play c1
  expect "4,4,4,4,4,5/4,4,0,5,5,5 0,0 north emptied=c1"
}

example "threes are taken backwards as far as the end of the opponent's row" {
  given "4,0,0,2,2,2/0,0,0,0,4,2 0,0 south"
  play e1
  expect "4,0,0,0,0,0/0,0,0,0,0,3 9,0 north"
}

example "North takes a three, but not the two behind it" {
  given "2,0,0,0,0,4/1,2,0,0,0,4 0,0 north"
  play a2
  expect "0,0,0,0,0,4/2,0,0,0,0,4 0,3 south"
}

example "a player passes over a hole they emptied until the opponent sows into it" {
  given "4,0,0,0,0,0/1,0,2,0,0,0 0,0 south emptied=b1"
  play a1
  expect "4,0,0,0,0,0/0,0,3,0,0,0 0,0 north emptied=a1,b1"
  play a2
  expect "0,0,0,0,0,0/1,1,4,1,0,0 0,0 south emptied=a2"
  play a1
  expect "0,0,0,0,0,0/0,2,4,1,0,0"
}

example "a player with no seeds passes" {
  given "0,0,0,0,0,0/1,0,4,0,0,0 0,0 south"
  play a1
  expect "0,0,0,0,0,0/0,1,4,0,0,0 0,0 south"
}

example "with too few seeds left for a capture, each player takes their own row" {
  given "1,0,0,0,0,2/1,0,0,0,0,1 27,16 south"
  play f1
  expect "0,0,0,0,0,0/0,0,0,0,0,0 31,17 -"
  expect south wins
}

example "both fill as many holes as the poorer player can, and keep the rest" {
  in a match
  given "1,0,0,0,0,2/1,0,0,0,0,1 27,16 south"
  play f1
  expect "4,4,4,4,0,0/0,0,4,4,4,4 15,1 north round=2 closed=a1,b1,f2,e2"
}

example "a player who cannot fill a hole loses the match" {
  in a match
  given "1,0,0,0,0,2/1,0,0,0,0,1 41,2 south"
  play f1
  expect south wins
}
