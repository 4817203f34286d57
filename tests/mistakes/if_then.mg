game "Mine" extends "kalah"
on last seed {
  if here.seeds == 4 then capture here
}
