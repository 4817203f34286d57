game "Isolo" {
  region "Tanzania (Sukuma)"
  source "Popova 1979: 114-115."
  assume "Each player sows round their own two rows; the account does not give the track."
  assume "The ritual opening offers no choice, so the game starts from its result. From two seeds a"
         "hole, the outer row is heaped in its right-hand hole, each inner hole gives a seed to the"
         "outer row, and a relay runs once round from the inner hole at the right. Its last seed"
         "goes to the second inner hole from the right instead of the heap."
  assume "A single seed may be sown; the account sets no limit."
  assume "A capture takes whatever the two holes opposite hold, even if one is empty. Holes that"
         "are out of play are safe, whichever stage the attacker has reached."
  assume "The first captured seed falls in the very hole from which the last lap was lifted."
  assume "The account names no winner. The player who cannot move loses, and a game that goes on"
         "without end is a draw."
}

# Whether the player has sown their heap, which brings their two right-hand holes into play.
var opened of player = no

# The holes of `player` that are out of play.
define idle(player) = when player.opened then nothing else player.holes.rightmost(1)

board 4 x 8
sowing anticlockwise around mover.holes skipping mover.idle

setup {
  for player in players {
    fill player.outer with 2, 0, 2, 0, 2, 0, 2, 17
    fill player.inner with 0, 2, 0, 2, 0, 2, 1, 0
  }
}

turn {
  choose hole from (mover.holes except mover.idle, mover.outer.rightmost) where occupied
  set mover.opened = yes when hole == mover.outer.rightmost
  sow hole
}

on last seed {
  stop when here.seeds == 1
  let prey = here.opposite except opponent.idle
  when here in mover.inner and prey.occupied {
    capture prey into hand
    go before origin
  } else {
    relay
  }
}

on no move { opponent wins }
on stall { draw }

example "the ritual opening leaves each player a heap of seventeen" {
  expect "17,2,0,2,0,2,0,2/0,1,2,0,2,0,2,0/0,2,0,2,0,2,1,0/2,0,2,0,2,0,2,17 0,0 south"
  expect legal a1, c1, e1, g1, h1, b2, d2, f2, g2
}

example "sowing passes over the right-hand holes, and an empty hole ends the turn" {
  given "0,0,0,0,0,0,0,0/0,0,0,0,0,2,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,2,17 0,0 south"
  play g1
  expect "0,0,0,0,0,0,0,0/0,0,0,0,0,2,0,0/0,0,0,0,0,1,1,0/0,0,0,0,0,0,0,17 0,0 north"
}

example "North captures both holes opposite and sows them, starting in the hole last lifted" {
  given "0,0,0,0,0,0,0,0/0,0,0,2,0,1,0,0/0,0,0,0,0,3,0,0/2,0,0,0,0,1,0,0 0,0 north"
  play d3
  expect "0,0,0,0,0,0,0,0/0,0,0,1,2,3,1,0/0,0,0,0,0,0,0,0/2,0,0,0,0,0,0,0 0,0 south"
}

example "one occupied hole opposite is enough, and captured seeds relay" {
  given "0,0,2,0,0,0,0,2/0,0,0,0,0,0,0,0/0,0,1,0,2,0,0,0/0,0,0,0,0,0,0,0 0,0 south"
  play e2
  expect "0,0,0,0,0,0,0,2/0,0,0,0,0,0,0,0/0,1,3,0,1,0,0,0/0,0,0,0,0,0,0,0 0,0 north"
}

example "the outer row does not capture" {
  given "0,0,0,0,1,0,0,0/0,0,0,0,2,0,0,0/0,0,0,0,0,0,0,0/0,0,2,0,1,0,0,0 0,0 south"
  play c1
  expect "0,0,0,0,1,0,0,0/0,0,0,0,2,0,0,0/0,0,0,0,0,0,0,0/0,0,0,1,0,1,1,0 0,0 north"
}

example "a heap that is out of play cannot be captured" {
  given "17,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/1,0,2,0,0,0,0,0/0,0,0,0,0,0,0,0 0,0 south"
  play c2
  expect "17,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,1,0,0,0,0,0,0/1,1,0,0,0,0,0,0 0,0 north"
  expect legal a4
}

example "once in play, that hole can be" {
  given "3,0,0,0,0,0,0,1/0,0,0,0,0,0,0,0/1,0,2,0,0,0,0,0/0,0,0,0,0,0,0,0 0,0 south opened=no,yes"
  play c2
  expect "0,0,0,0,0,0,0,1/0,0,0,0,0,0,0,0/0,2,1,0,0,0,0,0/1,1,1,0,0,0,0,0 0,0 north"
}

example "sowing the heap opens all of North's holes, and none of South's" {
  given "3,0,0,0,0,0,0,1/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,2,0 0,0 north"
  play a4
  expect "0,0,0,0,0,0,0,1/1,1,1,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,2,0 0,0 south opened=no,yes"
  play g1
  expect "0,0,0,0,0,0,0,1/1,1,1,0,0,0,0,0/0,0,0,0,0,1,1,0/0,0,0,0,0,0,0,0 0,0 north"
}

example "a player with no seeds loses" {
  given "0,0,1,0,0,0,0,0/0,0,3,0,0,0,0,0/0,0,1,0,2,0,0,0/0,0,0,0,0,0,0,0 0,0 south"
  play e2
  expect south wins
}

example "a game that goes on without end is a draw" {
  given "0,0,0,0,0,2,0,0/"
        "0,0,0,0,0,0,0,0/"
        "0,0,0,0,0,0,0,0/"
        "0,0,2,0,0,0,0,0 0,0 north opened=yes,yes quiet=199"
  play f4
  expect "0,0,0,1,1,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,2,0,0,0,0,0 0,0 -"
  expect draw
}
