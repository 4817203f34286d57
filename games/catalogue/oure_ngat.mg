game "Oure Ngat" extends "wore" {
  also "Ouré Ngat", "Uré Ngat"
  region "Senegal"
  source "Béart 1955: 511."
  assume "A single seed moves on to the next place. If it were put back, the last seeds could never"
         "be captured, as the account says they are."
}

use "sowing"

# The first seed goes back where the pile stood.
turn {
  choose pile from mover.holes where occupied
  sow_leaving_one(pile)
}

example "the first seed goes back, and the piles of six that are not reached are captured" {
  expect "6,6,6,6/6,6,6,6 0,0 south"
  play a1
  expect "0,0,7,7/1,7,7,7 12,0 north"
}

example "North captures twos, fours and sixes in both rows, but not eights" {
  given "1,5,0,0/3,7,5,1 0,0 north"
  play b2
  expect "0,1,0,0/0,8,0,1 0,12 south"
}

example "a single seed moves on, and taking the last pile ends the game" {
  given "1,0,0,0/1,0,0,0 22,24 north"
  play a2
  expect "0,0,0,0/0,0,0,0 22,26 -"
  expect north wins
}
