game "Mine" extends "kalah"
example {
  play a1
}
