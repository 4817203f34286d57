# Ways to start a sowing. Each stands in `turn`, in place of `sow`.

# The player sows `hole`, dropping the first seed back into it.
rule sow_starting_in(hole) {
  lift hole
  go hole.previous
  sow
}

# The player sows `hole`, dropping the first seed back into it unless it is the only one.
rule sow_leaving_one(hole) {
  lift hole
  go when hand.seeds > 1 then hole.previous else hole
  sow
}

# The player sows `hole`, which must leave seeds to an opponent who had none.
# A player who cannot do that has no move, so the game needs `on no move`.
rule sow_and_feed(hole) {
  let starving = opponent.holes.empty
  sow hole
  require opponent.holes.occupied when starving
}
