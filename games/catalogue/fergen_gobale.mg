game "Fergen Gobale" {
  region "Ethiopia"
  source "Pankhurst 1971: 181."
  assume "The two middle holes lie end to end between the halves, so a circuit passes each twice."
  assume "A last seed opposite an empty hole stays where it is; one in a claim ends the turn."
  assume "A middle hole can be claimed once only, and every claim lapses when the round ends."
  assume "The round ends when the player to move has nothing to sow, and the most seeds win it."
  assume "Holes left empty between rounds, middle ones included, stay in play."
  assume "A remainder put in the middle is not matched; one with nowhere to go stays in the store."
  assume "Players take turns to start. After a draw, the one who did not start lays out first."
  assume "A round that goes on without end is counted up as it stands; the account is silent."
}

use "captures", "claims", "rounds"

board 3 x 8 without d1, e1, a2..c2, f2..h2, d3, e3
nobody owns d2, e2

define middle = (d2, e2)

# The middle holes again, as the seeds meet them on the way back along North's side.
place back_through_e2
place back_through_d2

sowing anticlockwise along a1..c1, d2, e2, f1..h1, h3..f3, back_through_e2, back_through_d2, c3..a3

# What a hole of a player's row starts with: three beside the middle, otherwise five.
define full_count(hole) = when hole.column in (3, 6) then 3 else 5

setup {
  for hole in board { fill hole with when hole in middle then 4 else hole.full_count }
}

turn {
  choose hole from mover.free_holes
  sow hole
}

on each seed {
  move back_through_e2 to e2
  move back_through_d2 to d2
}

on last seed {
  stop when here in middle or here.claimed
  when here.seeds > 1 {
    relay
  } else when here in mover.holes and here.facing.seeds == 3 {
    share_and_claim_pair()
    choose prize from middle where not claimed
    claim(prize)
  } else when here in mover.holes and here.facing.occupied {
    capture here, here.facing
  }
}

end when mover.free_holes.empty { collect_claims() }
on stall { collect_claims() }

between rounds {
  end_match_below(1)
  let few = loser.store.seeds < 5
  for hole in loser.holes {
    move min(when few then 1 else hole.full_count, loser.store.seeds) from loser.store to hole
  }
  place_remainder() unless few
  mirror_layout(loser.opponent)
}

# The loser chooses between the first unfilled hole and an empty middle one for any odd seeds.
rule place_remainder() {
  let short = (loser.holes where seeds < full_count).first
  let spots = (short, (middle where empty))
  when (short, loser.store).occupied and spots.count > 0 {
    choose spot from spots by loser
    move (short, loser.store) except spot to spot
  }
}

# In a position the two middle holes make a row of their own, and the gaps are written 0.

example "the holes start with fives and threes, and the middle ones with four" {
  expect "5,5,3,0,0,3,5,5/0,0,0,4,4,0,0,0/5,5,3,0,0,3,5,5 0,0 south"
  expect legal a1, b1, c1, f1, g1, h1
}

example "sowing goes on from an occupied hole, but stops in the middle" {
  given "1,0,0,0,0,0,0,0/0,0,0,4,4,0,0,0/0,1,1,0,0,0,0,0 0,0 south"
  play b1
  expect "1,0,0,0,0,0,0,0/0,0,0,5,5,0,0,0/0,0,0,0,0,0,0,0 0,0 north"
}

example "North sows through the middle the other way, and stops there too" {
  given "0,0,0,0,0,1,0,0/0,0,0,4,4,0,0,0/1,0,0,0,0,0,0,0 0,0 north"
  play f3
  expect "0,0,0,0,0,0,0,0/0,0,0,4,5,0,0,0/1,0,0,0,0,0,0,0 0,0 south"
}

example "an empty hole at home captures the last seed and the hole opposite" {
  given "0,0,0,0,0,3,0,0/0,0,0,4,4,0,0,0/1,0,2,0,0,0,0,0 0,0 north"
  play f3
  expect "0,0,0,0,0,0,0,0/0,0,0,5,5,0,0,0/1,0,0,0,0,0,0,0 0,3 south"
}

example "three opposite are shared, and the pair is claimed along with a middle hole" {
  given "1,3,0,0,0,0,0,0/0,0,0,4,4,0,0,0/1,0,0,0,0,0,0,1 0,0 south"
  play a1
  expect legal d2, e2
  play e2
  expect "1,2,0,0,0,0,0,0/0,0,0,4,4,0,0,0/0,2,0,0,0,0,0,1 0,0 north"
  expect "north claimant=b1:south,b3:south,e2:south"
  expect legal a3
}

example "when a player cannot move each collects their holes, and an unclaimed middle hole stays" {
  given "0,2,0,0,0,0,0,0/0,0,0,4,6,0,0,0/1,2,0,0,0,0,0,1 20,24 south"
        "claimant=b1:south,b3:south,e2:south"
  play a1
  expect "0,0,0,0,0,0,0,0/0,0,0,4,0,0,0,0/0,0,0,0,0,0,0,0 32,24 -"
  expect south wins
}

example "the loser fills from the left, places the remainder, and is matched" {
  in a match
  given "0,0,0,0,0,0,0,0/0,0,0,4,0,0,0,0/1,0,0,0,0,0,0,0 43,12 south"
  play a1
  expect legal f3, e2
  play f3
  expect "0,0,0,0,0,2,5,5/0,0,0,4,0,0,0,0/0,0,0,0,0,2,5,5 32,0 north"
}

example "the remainder may go in an empty middle hole instead" {
  in a match
  given "0,0,0,0,0,0,0,0/0,0,0,4,0,0,0,0/1,0,0,0,0,0,0,0 43,12 south"
  play a1 e2
  expect "0,0,0,0,0,0,5,5/0,0,0,4,2,0,0,0/0,0,0,0,0,0,5,5 34,0 north"
}

example "fewer than five seeds go one to a hole" {
  in a match
  given "0,0,0,0,0,0,0,1/0,0,0,4,4,0,0,0/0,0,0,0,0,0,0,0 4,47 north"
  play h3
  expect "1,1,1,0,0,1,0,0/0,0,0,4,4,0,0,0/1,1,1,0,0,1,0,0 0,44"
}

example "a player with no seeds loses the match" {
  in a match
  given "0,0,0,0,0,0,0,0/0,0,0,4,4,0,0,0/1,0,0,0,0,0,0,0 51,0 south"
  play a1
  expect south wins
}

example "at a stall claims and rows are counted, but not an unclaimed middle hole" {
  given "0,0,0,0,0,0,2,1/"
        "0,0,0,4,6,0,0,0/"
        "1,0,0,0,0,0,2,0 20,24 south claimant=g1:south,g3:south,d2:south quiet=199"
  play a1
  expect "0,0,0,0,0,0,0,0/0,0,0,0,6,0,0,0/0,0,0,0,0,0,0,0 29,25 -"
  expect south wins
}
