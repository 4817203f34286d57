game "Mine" extends "kalah"
example "the start" {
  expect 4,4,4,4,4,4/4,4,4,4,4,4 0,0 south
}
