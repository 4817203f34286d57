game "Hoyito, by sets and defines" extends "hoyito"

define full(hole) = hole.seeds > 3 and not hole.seeds >= 5

turn {
  choose hole from (board except opponent.holes) where seeds != 0
  sow hole
}

on each seed {
  for hole in here where full { casa(mover) }
}

on last seed { relay unless here.seeds in (0, 1) }

end when players.all(holes.empty) { most seeds wins }
