game "Dabuda" {
  region "Horn of Africa (Afar)"
  source "Pankhurst 1971: 180"
  assume "Laying the winnings out in fours only serves to count them, so no second round follows."
}
use "captures", "endings"

# The game as the Afar at large play it, or as the Damohoita do.
assume "Of the Damohoita game only the board and the opening are recorded. The rest is taken from"
       "the Afar game."
option ruleset = afar in afar, damohoita

board 2 x 10
sowing anticlockwise around board
setup { fill board with 4 }

# Each player opens from the right. Later, a handful must reach the other row or an empty hole.
assume "The opening rule binds each player's first turn, and lapses if those holes are empty."
assume "The limit on later moves looks at the first handful only, since every whole turn would meet"
       "it."
turn {
  choose hole from mover.holes where occupied
  when turns < 2 {
    prefer hole in mover.holes.rightmost(when ruleset == afar then 4 else 1)
  } else {
    require hole.number + hole.seeds > 10 or hole.landing.empty
  }
  sow hole
}

# A last seed in an empty hole of your own is captured together with any seeds opposite.
assume "A last seed in an empty hole ends the turn, with or without a capture."
on last seed {
  when here.seeds > 1 {
    relay
  } else when here.faces_seeds {
    capture here, here.opposite
  }
}

end when mover.holes.empty { collect_for(opponent) }

example "four seeds a hole, and play opens from one of the four holes at the right" {
  expect "4,4,4,4,4,4,4,4,4,4/4,4,4,4,4,4,4,4,4,4 0,0 south"
  expect legal g1, h1, i1, j1
}

example "North opens from North's own right" {
  given "4,4,4,4,4,4,4,4,4,4/4,4,4,4,4,4,4,4,4,4 0,0 north turns=1"
  expect legal a2, b2, c2, d2
}

example "the Damohoita open from the last hole" {
  set ruleset = damohoita
  expect legal j1
}

example "a later move may not end in an occupied hole of your own row" {
  given "0,0,0,0,0,0,0,0,0,2/1,2,0,0,0,0,0,0,1,1 0,0 south turns=2"
  expect legal b1, j1
}

example "an occupied hole is sown on, and an empty hole of the opponent's captures nothing" {
  given "0,0,0,0,0,0,0,0,0,1/0,0,0,0,0,0,0,5,0,1 0,0 south turns=2"
  play j1
  expect "0,0,0,0,0,0,0,1,1,0/0,0,0,0,0,0,0,5,0,0 0,0 north"
}

example "an empty hole of your own is captured with the seeds opposite" {
  given "0,0,0,0,0,0,0,0,0,2/2,0,0,0,0,0,0,5,0,0 0,0 north turns=3"
  play j2
  expect "0,0,0,0,0,0,0,0,1,0/2,0,0,0,0,0,0,0,0,0 0,6 south"
}

example "with nothing opposite the seed stays, and goes to a player whose opponent cannot move" {
  given "0,0,0,0,0,0,0,0,0,0/2,0,0,0,0,0,0,0,0,0 39,39 south turns=40"
  play a1
  expect "0,0,0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0,0,0 41,39 - result=south"
}
