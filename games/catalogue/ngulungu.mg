game "Ngulungu" {
  region "Katanga, Democratic Republic of the Congo (Basanga and Baluba)"
  source "Centner 1963: 377-378."
  assume "Each player starts with the seeds of the nearer outer row."
  assume "The seeds in a hole that changes hands stay there, and go with it."
  assume "A player's last seed makes one jump a turn, over whatever lies between, and takes only"
         "the corner it lands in."
  assume "If that splits a chain, its rear is the hole with the longest gap behind it."
  assume "The children's slips, which alone make the outcome uncertain, are not played. A game that"
         "goes on without end is a draw."
}

board 4 x 7
sowing anticlockwise along south.outer, north.outer

setup {
  for player in players { fill player.outer with 3 }
}

# Your seeds travel as one chain of holes.
define in_chain(hole) = hole.occupied and hole.owner == mover
define gap_behind(hole) = (hole.previous.backwards while not in_chain).count
define chain = board where in_chain

# Sow the rear of your chain, and again if its front two holes then hold one seed each.
turn {
  let longest = chain.highest(gap_behind)
  choose rear from chain where gap_behind == longest
  relay rear
  # Your last seed jumps to the next corner.
  while hand.seeds == 1 and chain.empty and here.next not in (a1, g1, g4, a4) { go here.next }
  sow
  let front = rear.previous(rear.gap_behind + 1)
  play again when front.seeds == 1 and front.previous.in_chain and front.previous.seeds == 1
}

on each seed { set here.owner = mover }

end when players.any(holes.empty) { most holes.seeds wins }
on stall { draw }

example "the outer rows start with three seeds a hole, and play begins at the left" {
  expect "3,3,3,3,3,3,3/0,0,0,0,0,0,0/0,0,0,0,0,0,0/3,3,3,3,3,3,3 0,0 south"
  expect legal a1
  play a1
  expect "3,3,3,3,3,3,3/0,0,0,0,0,0,0/0,0,0,0,0,0,0/0,4,4,4,3,3,3 0,0 north"
  expect legal g4
}

example "sowing into the other chain takes those holes" {
  given "0,0,0,2,2,3,4/0,0,0,0,0,0,0/0,0,0,0,0,0,0/0,0,0,0,0,3,2 0,0 south"
  play f1
  expect "0,0,0,2,2,4,5/0,0,0,0,0,0,0/0,0,0,0,0,0,0/0,0,0,0,0,0,3 0,0 north owner=f4:south,g4:south"
  expect legal e4
}

example "North plays again when the front two holes hold one seed each" {
  given "0,0,0,0,2,0,0/0,0,0,0,0,0,0/0,0,0,0,0,0,0/0,0,0,0,3,0,0 0,0 north"
  play e4
  expect "0,0,1,1,0,0,0/0,0,0,0,0,0,0/0,0,0,0,0,0,0/0,0,0,0,3,0,0 0,0 north"
  play d4
  expect "0,0,2,0,0,0,0/0,0,0,0,0,0,0/0,0,0,0,0,0,0/0,0,0,0,3,0,0 0,0 south"
}

example "the front two holes count as such after turning the corner into South's row" {
  given "1,3,0,0,0,0,0/0,0,0,0,0,0,0/0,0,0,0,0,0,0/0,0,0,0,3,0,0 0,0 north"
  play b4
  expect "2,0,0,0,0,0,0/0,0,0,0,0,0,0/0,0,0,0,0,0,0/1,1,0,0,3,0,0 0,0 north"
}

example "a last seed jumps from corner to corner until it captures, and is then sown as usual" {
  given "0,0,0,0,0,2,1/0,0,0,0,0,0,0/0,0,0,0,0,0,0/0,0,1,0,0,0,0 0,0 south"
  play c1
  expect "0,0,0,0,0,2,1/0,0,0,0,0,0,0/0,0,0,0,0,0,0/0,0,0,0,0,0,1 0,0 north"
  play g4 g1
  expect "0,0,0,0,0,3,1/0,0,0,0,0,0,0/0,0,0,0,0,0,0/0,0,0,0,0,0,0 0,0 north owner=g4:south"
}

example "a jump into the middle of a chain takes that hole alone" {
  given "3,2,0,0,1,0,0/0,0,0,0,0,0,0/0,0,0,0,0,0,0/2,0,0,0,0,0,0 0,0 south owner=e4:south,a1:north"
  play e4
  expect "4,2,0,0,0,0,0/0,0,0,0,0,0,0/0,0,0,0,0,0,0/2,0,0,0,0,0,0 0,0 north"
  expect legal b4
}

example "taking every seed wins" {
  given "2,0,0,0,0,0,0/0,0,0,0,0,0,0/0,0,0,0,0,0,0/3,1,0,0,0,0,0 0,0 north"
  play a4
  expect north wins
}

example "a game that goes on without end is a draw" {
  given "0,0,0,0,0,2,2/0,0,0,0,0,0,0/0,0,0,0,0,0,0/2,2,0,0,0,0,0 0,0 north quiet=199"
  play g4
  expect "0,0,0,0,1,3,0/0,0,0,0,0,0,0/0,0,0,0,0,0,0/2,2,0,0,0,0,0 0,0 -"
  expect draw
}
