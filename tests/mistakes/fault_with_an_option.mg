game "Mine" extends "kalah"
option handicap = 0 in 0..6
setup {
  fill board with 4
  move handicap from a1 to north.store
}
