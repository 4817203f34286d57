game "Mine" extends "kalah" {
  author "A. Player"
}
