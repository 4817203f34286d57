game "Sat Gol" {
  region "Central India"
  source "Das Gupta 1924: 167-168"
  note "Only the first move is free, and all seven holes are alike, so the result never varies."
  assume "Two play. The holes belong to neither, and the first turn may begin anywhere."
  assume "The last hole played is the one in which the last seed of the turn fell."
  assume "Captures count as no longer possible when one seed is left, or a position comes round"
         "again. Seeds still on the board then count for nobody."
}
use "captures"

board ring of 7
nobody owns board
sowing anticlockwise around board
setup { fill board with 4 }

# The hole from which the next turn must begin.
var due = nowhere

turn {
  choose hole from board where occupied and (it == due or due == nowhere)
  sow hole
  while here.next.empty and board.occupied { go here.next }
  set due = here.next
}

# Sow on from the next hole or, if it is empty, capture the one beyond.
on last seed { relay_next_or_capture(here.next(2)) }

end when board.seeds <= 1 or repeated { most seeds wins }

example "four seeds in each of seven holes, and any may be played first" {
  expect "4,4,4,4,4,4,4 0,0 south"
  expect legal a1, b1, c1, d1, e1, f1, g1
}

example "the next hole is sown on, and a gap captures the hole beyond" {
  given "1,0,1,0,0,5,2 0,0 south"
  play a1
  expect "0,1,0,1,0,0,2 5,0 north"
  expect legal g1
}

example "the next turn begins at the first seeds after the last one sown" {
  given "0,0,0,3,0,1,0 0,0 north due=f1"
  play f1
  expect "0,0,0,3,0,0,1 0,0 south"
  expect legal d1
}

example "a lone seed cannot be captured, so the game ends" {
  given "1,0,0,3,0,0,0 13,11 north due=a1"
  play a1
  expect "0,1,0,0,0,0,0 13,14 - result=north"
}
