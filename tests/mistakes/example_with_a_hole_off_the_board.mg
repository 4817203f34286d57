game "Mine" extends "kalah"
example "the first move" {
  play h1
}
