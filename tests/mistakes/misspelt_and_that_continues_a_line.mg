game "Mine" extends "kalah"
on last seed {
  capture here when here.seeds == 2
    adn here in opponent.holes
}
