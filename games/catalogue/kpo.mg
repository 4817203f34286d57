game "Kpo" {
  also "Poo"
  region "West Africa (Vei)"
  source "Culin 1896: 603-604."
  source "Mancala World, Kpo: https://mancala.fandom.com/wiki/Kpo"
  checked against two accounts
    "Mancala World, which also follows Culin, agrees on the board, its division among three or"
    "four, the sowing and the captures."
  note "About one computer game in ten stalls, after 200 turns without a capture."
}

use "directions"

# How many play.
option seats = 2 in 2..4

players seats of south, north, east, west

board 2 x 6
sowing anticlockwise around board

# Three players have two columns each. Four have a quarter each, going anticlockwise from a1.
south owns when seats == 3 then a1..b2 else south.home
north owns when seats == 3 then c1..d2 else north.home
east owns when seats == 3 then e1..f2 else east.home

setup { fill board with when seats == 2 then 4 else 3 }

assume "Each player sows from their own holes."
assume "Three or four players choose a direction afresh for every move."
turn {
  choose hole from mover.holes where occupied
  choose_direction() when seats > 2
  sow hole
}

# A last seed that makes two or three captures that hole or, with more than two players, the next.
define prize = when seats == 2 then here else here.next

assume "A player may capture in anyone's holes."
assume "With three or four players only the next hole is captured; the two or three stays."
on last seed { capture prize when here.seeds in 2..3 }

assume "No ending is recorded. A player with no seeds passes, or ends the game if no two players"
       "have any. The most captures win, and seeds still on the board count for nobody."
on no move {
  say "The player passes if at least two players still have seeds in their holes. Otherwise the"
      "game ends, and whoever has captured the most seeds wins."
  when players.count(holes.occupied) > 1 { pass } else { most seeds wins }
}
on stall { most seeds wins }

example "two players sow four seeds a hole anticlockwise" {
  expect "4,4,4,4,4,4/4,4,4,4,4,4 0,0 south"
  play d1
  expect "4,4,4,4,5,5/4,4,4,0,5,5 0,0 north"
}

example "a last seed that makes three captures that hole alone" {
  given "0,0,0,1,2,1/0,0,0,0,0,2 0,0 south"
  play f1
  expect "0,0,0,1,0,2/0,0,0,0,0,0 3,0 north"
}

example "North captures a two in North's own row" {
  given "0,0,0,0,1,1/1,0,0,0,0,0 0,0 north"
  play f2
  expect "0,0,0,0,0,0/1,0,0,0,0,0 0,2 south"
}

example "the game ends when the player to move has no seeds, and only captures count" {
  given "0,0,0,0,0,1/5,0,0,0,0,1 18,23 south"
  play f1
  expect "0,0,0,0,0,0/5,0,0,0,0,0 20,23 -"
  expect north wins
}

example "three players have two columns each, with three seeds a hole" {
  set seats = 3
  expect "3,3,3,3,3,3/3,3,3,3,3,3 0,0,0 south"
  expect legal a1, b1, a2, b2
  play a1 anticlockwise
  expect legal c1, d1, c2, d2
  play d2 clockwise
  expect "3,3,3,0,4,4/0,4,4,4,3,4 0,0,0 east"
  expect legal e1, f1, e2, f2
}

example "with three players, the following hole is captured" {
  set seats = 3
  given "0,0,0,0,0,1/5,1,1,4,0,0 0,0,0 north"
  play c1 clockwise
  expect "0,0,0,0,0,1/0,2,0,4,0,0 0,5,0 east"
}

example "four players have three holes each, with three seeds a hole" {
  set seats = 4
  expect "3,3,3,3,3,3/3,3,3,3,3,3 0,0,0,0 south"
  expect legal a1, b1, c1
}

example "four players capture in the same way, and one with no seeds passes" {
  set seats = 4
  given "1,0,0,0,0,0/1,2,4,0,0,0 0,0,0,0 south"
  play a1 anticlockwise
  expect "1,0,0,0,0,0/0,3,0,0,0,0 4,0,0,0 west"
}

example "at a stall the seeds on the board count for nobody" {
  given "0,0,0,0,0,2/2,0,0,0,0,1 21,22 south quiet=199"
  play a1
  expect "0,0,0,0,0,2/0,1,1,0,0,1 21,22 -"
  expect north wins
}
