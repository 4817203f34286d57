game "Mine" extends "kalah"
example "a short row" {
  set colums = 3
  expect legal a1, b1, c1
}
