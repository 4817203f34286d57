game "Mine" extends "kalah"
on last seed {
  let across = here.opposite
  capture here.opposite when here.seeds == 1
}
