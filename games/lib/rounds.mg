# Ways to lay the board out again between rounds, and to say who starts. They expect an empty
# board, with every seed in a store. Only the first three rules serve more than two players.

# Each player moves `n` seeds from their store to hole after hole from their left, and closes those
# left unfilled; when fewer than two players can fill a hole, the most seeds win the match.
rule refill_or_close(n) {
  end_match_below(n)
  for player in players {
    for hole in player.holes { fill_or_close(hole, n) }
  }
}

# Each player moves `n` seeds from their store to hole after hole from their right, and closes those
# left unfilled; when fewer than two players can fill a hole, the most seeds win the match.
rule refill_from_right_or_close(n) {
  end_match_below(n)
  for player in players {
    for hole in reversed player.holes { fill_or_close(hole, n) }
  }
}

# When fewer than two players have `n` seeds, the most seeds win the match.
rule end_match_below(n) { most seeds wins when (players where store.seeds >= n).count < 2 }

# The owner of `hole` fills it with `n` seeds, or closes it for lack of them.
rule fill_or_close(hole, n) {
  set hole.closed = hole.owner.store.seeds < n
  move n from hole.owner.store to hole when not hole.closed
}

# The winner of a round starts the next; after a draw, the player who did not start it does.
rule winner_starts() {
  winner plays next when winner != nobody
  starter.opponent plays next when winner == nobody
}

# The loser of a round starts the next; after a draw, the player who did not start it does.
rule loser_starts() { loser plays next }

# The player who lost the round or, after a draw, did not start it.
define loser = when winner == nobody then starter.opponent else winner.opponent

# From the left of the outer row, going anticlockwise.
define from_left = anticlockwise

# From the last hole of that side, as counted anticlockwise from its left, and going clockwise.
define from_right = clockwise

# Hole number `k` on the side of `player`, counting `side` along the track.
define nth_hole(player, k, side) = when side == from_left then hole_from_left(player, k)
  else hole_from_left(player, player.home.count + 1 - k)

# Hole number `k` on the side of `player`, counting along the outer row and back along the inner.
define hole_from_left(player, k) = when k <= player.outer.count then player.outer.at(k)
  else player.inner.at(player.home.count + 1 - k)

# `player` fills as many holes as they can with `n` seeds, and keeps the rest; they start `side`.
rule refill(player, n, side) {
  set player.home.closed = no
  for k in 1..player.home.count {
    move n from player.store to nth_hole(player, k, side) when player.store.seeds >= n
  }
}

# `player` fills as many holes as they can with `n` seeds, and puts any remainder in the next hole;
# they start `side`.
rule refill_with_remainder(player, n, side) {
  set player.home.closed = no
  for k in 1..player.home.count {
    move min(n, player.store.seeds) from player.store to nth_hole(player, k, side)
  }
}

# `player` shares all their seeds among `holes` as evenly as they can, the odd ones to the left.
rule spread_evenly(player, holes) {
  set holes.closed = no
  let unfilled = holes.count
  for hole in holes {
    move (player.store.seeds + unfilled - 1) / unfilled from player.store to hole
    set unfilled = unfilled - 1
  }
}

# `player` puts `n` seeds in as many holes as the other player has used, from the left.
rule refill_as_many(player, n) {
  set player.home.closed = no
  for k in 1..player.opponent.home.count(occupied) {
    move min(n, player.store.seeds) from player.store to hole_from_left(player, k)
  }
}

# `player` copies the other player's layout, each counting from their own left, and keeps the rest.
rule copy_layout(player) {
  set player.home.closed = no
  for k in 1..player.home.count {
    move player.opponent.home.at(k).seeds from player.store to player.home.at(k)
  }
}

# `player` gives each of their holes as many seeds as the hole opposite, and keeps the rest.
rule mirror_layout(player) {
  set player.home.closed = no
  for hole in player.home { move hole.facing.seeds from player.store to hole }
}

# Holes left empty are closed for the round.
rule close_empty_holes() {
  for hole in board { set hole.closed = hole.empty }
}

# Seeds left over from counting in lots of `n` all go to the player who has more of them, or to
# `player` if both have as many.
rule pool_odd_seeds(n, player) {
  let other = player.opponent
  let taker = when other.store.seeds % n > player.store.seeds % n then other else player
  move taker.opponent.store.seeds % n from taker.opponent.store to taker.store
}

# Seeds left over from counting in lots of `n` all go to the player who has more of them, or by lot
# if both have as many.
rule pool_odd_seeds_by_lot(n) {
  let odd = starter.store.seeds % n
  when odd > 0 and odd == starter.opponent.store.seeds % n {
    choose lucky from players by lot asking "Who takes the odd seeds?"
    pool_odd_seeds(n, lucky)
  } else {
    pool_odd_seeds(n, starter)
  }
}

# Each player fills, and owns, as many holes as they can with `n` seeds each; the richer takes over
# holes on the other's side, starting `side`; a player who can fill none loses the match.
# Settle the odd seeds first, with one of the two rules above.
rule refill_and_gain_holes(n, side) {
  end_match_below(n)
  for player in players { set player.home.owner = player }
  for player in players {
    for k in 1..player.opponent.home.count {
      when player.store.seeds >= n * (player.home.count + k) {
        set nth_hole(player.opponent, k, side).owner = player
      }
    }
  }
  for hole in board { move min(n, hole.owner.store.seeds) from hole.owner.store to hole }
}
