game "Hoyito, by arithmetic" extends "hoyito"

turn {
  choose hole from mover.holes where seeds + 1 > 1
  sow hole
}

on each seed {
  let short = 4 - here.seeds
  casa(mover) when short * short == 0
}

on last seed { relay when here.seeds / 2 >= 1 }
