game "Tests of claims.mg"

use "claims"

board 2 x 3
sowing anticlockwise around board

setup { fill board with 3 }

turn {
  choose hole from mover.free_holes
  sow hole
}

on last seed {
  when here.claimed {
    raid(2) when here.claimant == opponent
  } else when here.seeds == 1 and here.facing.seeds == 3 {
    share_and_claim_pair()
  } else {
    relay_or_claim(4, opponent.holes)
  }
}

end when only_claims_remain { collect_claims() }
on no move { collect_claims() }

example "four on the far side is claimed and cannot be sown" {
  given "1,0,3/1,0,1 0,0 south"
  play c1
  expect "1,0,4/1,0,0 0,0 north claimant=c2:south"
  expect legal a2
}

example "four on the near side is sown on" {
  given "0,0,0/1,3,0 0,0 south"
  play a1
  expect "1,1,1/0,0,1 0,0 north claimant=none"
}

example "a raid takes two" {
  given "1,0,0/1,4,1 0,0 south claimant=b1:north"
  play a1
  expect "1,0,0/0,3,1 2,0 north"
}

example "or the one seed there is" {
  given "1,0,0/1,0,1 0,0 south claimant=b1:north"
  play a1
  expect "1,0,0/0,0,1 1,0 north"
}

example "a three opposite is shared and both holes are claimed" {
  given "1,3,0/1,0,0 0,0 south"
  play a1
  expect "1,2,0/0,2,0 0,0 north claimant=b1:south,b2:south"
}

example "claims go to the claimant and other holes to their owner" {
  given "2,0,5/4,0,0 0,0 south claimant=c2:south,a1:north"
  expect "0,0,0/0,0,0 5,6 -"
  expect north wins
}

example "the game ends when only claims hold seeds" {
  given "0,0,3/0,0,1 0,0 south"
  play c1
  expect south wins
}
