# Ways to begin a round: lots, free arrangement and set patterns. For races, see races.mg.

# Lots decide who starts.
rule draw_lots_to_start() {
  choose lucky from players by lot asking "Who starts?"
  lucky plays next
}

# `player` takes `count` seeds from their store and puts them, one at a time, in any of `holes`.
rule arrange_freely(player, count, holes) {
  repeat count times {
    choose hole from holes by player asking "Where do you put the next seed?"
    move 1 from player.store to hole
  }
}

# The seeds of `hole` are sown once, with no relay and no capture.
rule sow_plainly(hole) {
  go hole
  lift hole
  while hand.occupied {
    set here = here.next
    move 1 from hand to here
  }
}

# The player sows `hole`, then the hole after the last one sown, and so on with no capture until
# that hole is empty.
rule sow_into_pattern(hole) {
  sow_plainly(hole)
  while here.next.occupied { sow_plainly(here.next) }
}

# The player tips `hole` into the next hole, and does the same with each following pair, once round;
# the last heap then counts as the last hole sown.
# So `sow here` carries on from it.
rule heap_in_pairs(hole) {
  go hole.previous
  repeat hole.onwards.count / 2 times {
    move here.next to here.next(2)
    go here.next(2)
  }
}

# The player keeps one seed of `hole` in hand, then moves one seed forward within each following
# pair of holes, once round; the seed in hand will fall in the hole after `hole`.
# A bare `sow` drops it.
rule shift_one_in_pairs(hole) {
  lift 1 from hole
  go hole
  repeat hole.onwards.count / 2 times {
    move 1 from here.next to here.next(2)
    go here.next(2)
  }
}
