# The familiar captures. A count is always the count after the seed has fallen, and `counts` may be
# a range, 2..3, or a list, (2, 4, 6). The rules stand in `on last seed` unless they say otherwise.

# `hole` is `neighbour`, on the far side of a lifted hole that sowing skips and leaves empty.
# A walk along the track would jump that gap, but a run must stop there.
define beyond_lifted_hole(hole, neighbour) = hole == neighbour and hole != here and origin.empty
  and not origin.closed and origin.previous.next != origin

# The last hole sown and the unbroken run behind it, while they lie in `holes` and hold `counts`
# seeds.
define run_behind(counts, holes) = here.backwards while it in holes and seeds in counts
  and not beyond_lifted_hole(it, origin.previous)

# The unbroken run from `hole` onwards, while each hole holds `counts` seeds.
define run_from(hole, counts) = hole.onwards while seeds in counts
  and not beyond_lifted_hole(it, origin.next)

# The last hole sown and the unbroken run on both sides, while they lie in `holes` and hold `counts`
# seeds.
define run_around(counts, holes) =
  (run_behind(counts, holes),
    (here.onwards while it in holes and seeds in counts
    and not beyond_lifted_hole(it, origin.next)))

# `holes` and the holes opposite.
define with_opposite(holes) = (holes, holes.opposite)

# The hole after `gap`, and every second hole from there while empty and occupied holes alternate.
define alternate_holes_after(gap) = gap.next.onwards while (it.occupied and it.previous.empty)
  or (it.empty and it.previous.occupied)

# `hole` is in the player's inner row and the nearest hole opposite holds seeds.
# On a board of two rows, the inner row is the player's only row.
define faces_seeds(hole) = hole in mover.inner and hole.facing.occupied

# `hole` is in the player's inner row and both holes opposite hold seeds.
define faces_seeds_in_both_rows(hole) = hole in mover.inner and hole.opposite.all(occupied)

# If the last seed makes `count`, the player captures that hole; in any other hole that was
# occupied, the player picks up all its seeds and sows on.
rule relay_or_capture_at(count) {
  when here.seeds == count {
    capture here
  } else when here.seeds > 1 {
    relay
  }
}

# If the last seed falls in an occupied hole, the player picks up all its seeds and sows on; in an
# empty hole of the player's inner row it stays, and captures everything opposite, provided that the
# nearest hole opposite holds seeds.
# It serves boards of two rows and of four.
rule relay_or_capture_opposite() {
  when here.seeds > 1 {
    relay
  } else when here.faces_seeds {
    capture here.opposite
  }
}

# The player picks up the seeds of the hole after the last one sown, and sows on from there; but if
# that hole is empty, the player captures all the seeds in `holes`, and the sowing ends.
# Beyond the gap is here.next(2); across from it is here.next.opposite.
rule relay_next_or_capture(holes) {
  when here.next.occupied { relay here.next } else { capture holes }
}

# If the last seed falls in an occupied hole, the player picks up all its seeds and sows on; but if
# also `strikes`, the player leaves them, captures everything opposite and sows that, starting just
# after `hole`.
rule relay_or_sow_captures(strikes, hole) {
  when here.seeds > 1 and strikes {
    capture here.opposite into hand
    go hole
  } else when here.seeds > 1 {
    relay
  }
}

# A hole that is brought to `count` by any seed but the last is captured at once by `player`.
# It stands in `on each seed`.
rule capture_in_passing(count, player) {
  capture here for player when here.seeds == count and hand.occupied
}

# The player also captures `n` more of `holes`, choosing among those with seeds.
rule capture_extra(n, holes) {
  repeat n times {
    when holes.occupied {
      choose extra from holes where occupied asking "Which other hole do you capture?"
      capture extra
    }
  }
}

# The player may also capture up to `n` more of `holes`, choosing among those with seeds.
rule may_capture_extra(n, holes) {
  let declined = no
  repeat n times {
    when holes.occupied and not declined {
      choose extra from holes where occupied, or none "No more"
        asking "Which other hole do you capture, if any?"
      capture extra
      set declined = extra == none
    }
  }
}
