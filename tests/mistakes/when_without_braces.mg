game "Mine" extends "kalah"
on last seed {
  when here.seeds == 4 capture here
}
