# The rounds of the Sri Lankan games Daramuti, Kotu Baendum, Puhulmutu and Walak-Pussa, on two rows
# with four seeds a hole. A game says `sowing game_direction around board`, and should `assume` what
# is settled here where the accounts are silent:
# - the loser fills from the left, so a round after an uneven one goes anticlockwise;
# - a puta or naga keeps its seeds for the owner of its row;
# - after a draw the other player starts, and chooses the direction afresh;
# - a loser with one or two seeds, which could not be sown from a puta or naga, must spread them.

use "directions", "rounds", "singles"

# Whether a hole is a puta or a naga, whose seeds are neither sown nor captured.
var marked of hole = no
call marked "puta or naga"

# The count that a player's last seed must make to capture: four, or less after spreading seeds.
var capture_count of player = 4
call capture_count "capture count"

# `player` began this round by spreading fewer than twelve seeds.
define short_handed(player) = player.capture_count < 4

# The holes of `player` that hold seeds and are not puta or naga.
define sowable_holes(player) = player.holes where occupied and not marked

# The player's last open hole in the direction of play.
define front_hole = when direction == anticlockwise then (mover.holes where not closed).last
  else (mover.holes where not closed).first

# Those of `holes` with two seeds or more or, failing that, a single seed, the front hole's last.
define singles_last_front_last(holes) = when holes.any(seeds > 1 or (occupied and it != front_hole))
  then singles_last(holes except (front_hole where seeds == 1))
  else (holes where occupied)

# The first player of a round that starts level chooses the direction for both.
rule choose_direction_if_level() {
  choose_game_direction() when turns == 0 and board.all(seeds == 4)
}

# The winner fills every hole with four and the loser as many as they can from the left, with any
# remainder in the next hole, and the hole opposite that is cut down to match; a remainder of one
# (puta) or two (naga) is neither sown nor captured; empty holes are closed, and the loser starts,
# going anticlockwise; a loser with no seeds loses the match; with fewer than twelve the loser may,
# and with one or two must, spread them thinly instead, and then captures on making one more than
# their first hole was given.
rule refill_with_puta() {
  end_match_below(1)
  refill(loser.opponent, 4, from_left)
  when loser.store.seeds >= 12 {
    fill_and_mark(loser)
  } else when loser.store.seeds <= 2 {
    spread_thinly(loser)
  } else {
    choose layout from fours "Four to a hole", spread "Spread them thinly" by loser
      asking "How do you lay out your seeds?"
    when layout == fours { fill_and_mark(loser) } else { spread_thinly(loser) }
  }
  close_empty_holes()
  set game_direction = anticlockwise
  loser_starts()
}

# `player` fills holes with four and puts any remainder in the next, which is marked if it holds
# one seed (puta) or two (naga), and the hole opposite is cut down to match.
rule fill_and_mark(player) {
  refill_with_remainder(player, 4, from_left)
  for hole in player.holes where seeds in 1..3 {
    move hole.facing.seeds - hole.seeds from hole.facing to player.opponent.store
    set hole.marked = hole.seeds < 3
  }
}

# `player` lays out all their seeds, one or two in the first hole, up to four in the last and up to
# two in the others, and captures on making one more than the first hole was given.
rule spread_thinly(player) {
  set player.holes.closed = no
  let room = 2 * player.holes.count + 2
  for hole in player.holes {
    let fewest = when hole == player.holes.first then 1 else 0
    let most = when hole == player.holes.last then 4 else 2
    let left = player.store.seeds
    set room = room - most
    choose count from max(fewest, left - room)..min(most, left) by player
      asking "How many seeds go in your next hole, from the left?"
    move count from player.store to hole
  }
  set player.capture_count = player.holes.first.seeds + 1
}
