# Limits on playing a single seed. Each gives the holes to choose from:
#   choose hole from singles_last(mover.holes)
# A game that never lets a single seed move needs only `where seeds > 1`.

# `holes` that hold two seeds or more (or, if none does, a single seed).
define singles_last(holes) = when holes.any(seeds > 1) then (holes where seeds > 1)
  else (holes where occupied)

# `holes` that hold two seeds or more (or, if none does, a single seed that would fall in an empty
# hole).
define singles_last_into_empty(holes) = when holes.any(seeds > 1) then (holes where seeds > 1)
  else (holes where occupied and it.next.empty)
