game "Mine" extends "kalah"
on last seed {
  capture here when (here.seeds == 2 or here.seeds == 3
  play again
}
