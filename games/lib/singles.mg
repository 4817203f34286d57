# Limits on playing a single seed. Each gives the holes to choose from:
#   choose hole from singles_last(mover.holes)
# A game that never lets a single seed move needs only `where seeds > 1`.

# Those of `holes` with two seeds or more or, when there are none, those with one.
define singles_last(holes) = when holes.any(seeds > 1) then (holes where seeds > 1)
  else (holes where occupied)

# Those of `holes` with two seeds or more or, when there are none, a single seed whose next hole is
# empty.
define singles_last_into_empty(holes) = when holes.any(seeds > 1) then (holes where seeds > 1)
  else (holes where occupied and it.next.empty)
