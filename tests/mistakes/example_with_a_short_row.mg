game "Mine" extends "kalah"
example "the start" {
  given "4,4,4,4,4/4,4,4,4,4,4 0,0 south"
}
