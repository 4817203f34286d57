game "Mine" extends "kalah"
example "south wins" {
  given "0,0,0,0,0,1/0,0,0,0,0,1 30,16 south"
  play f1
  expect suoth wins
}
