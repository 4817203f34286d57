# Holes that a player claims for the rest of a round. Seeds gather in them and are not sown again.

# Who has claimed a hole.
var claimant of hole = nobody
call claimant "claimant"

# Someone has claimed `hole`.
define claimed(hole) = hole.claimant != nobody

# The unclaimed holes of `player` that hold seeds.
define free_holes(player) = player.holes where occupied and claimant == nobody

# Every seed left on the board is in a claimed hole.
define only_claims_remain = board.all(empty or claimant != nobody)

# The player claims `holes`.
rule claim(holes) { set holes.claimant = mover }

# If the last seed falls in an occupied, unclaimed hole, the player picks up all its seeds and sows
# on; but if it makes `count` there, and the hole lies in `holes`, the player claims the hole
# instead, and the seeds stay in it.
rule relay_or_claim(count, holes) {
  when here.claimant == nobody {
    when here.seeds == count and here in holes {
      claim(here)
    } else when here.seeds > 1 {
      relay
    }
  }
}

# The player captures `n` seeds from the last hole sown, or as many as it holds.
rule raid(n) { capture min(n, here.seeds) from here }

# One seed crosses from the hole opposite to the last hole sown, and the player claims both holes.
rule share_and_claim_pair() {
  move 1 from here.facing to here
  claim((here, here.facing))
}

# Each player takes the seeds in the holes they claimed and in their own unclaimed holes, and the
# most seeds win.
rule collect_claims() {
  for player in players {
    capture board where claimant == player for player
    capture player.holes where claimant == nobody for player
  }
  most seeds wins
}
