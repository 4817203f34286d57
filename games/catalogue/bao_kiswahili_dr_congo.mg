game "Bao Kiswahili (DR Congo)" {
  also "Bao", "Bao Ki Swahili", "Lusole", "Busolo"
  region "Eastern Democratic Republic of the Congo"
  source "Townshend 1977: 41-43."
  assume "Each player sows round their own two rows. Their 24 seeds in reserve lie in the store."
  assume "The rectangular hole plays like any other, as the account gives it no rule."
  assume "A placed seed captures only from a hole that already held seeds; otherwise there would"
         "always be a capture. When there is none, an empty inner hole may be chosen too."
  assume "Only the inner row captures. The player chooses the end after every capture in the four"
         "middle columns, even in mid-sowing."
  assume "In the second stage a single seed may be sown, and the duty to capture still holds."
  assume "A player who ends their own turn with an empty inner row loses too."
  assume "A game that goes on without end is a draw."
}
use "captures", "directions"

# Whether this turn began by placing a seed from the reserve.
var placing = no lasting turn

board 4 x 8
sowing anticlockwise around mover.holes

setup {
  fill south.inner, north.inner with 1
  fill stores with 24
}

define strikes = here.seeds > 1 and here.faces_seeds

turn {
  set placing = mover.store.occupied
  choose hole from when placing then mover.inner else (mover.holes where occupied)
  go hole
  when placing {
    move 1 from mover.store to hole
    prefer strikes
  }
  when placing and strikes {
    take()
  } else {
    choose_direction()
    relay
  }
  sow
}

# Captured seeds are sown along the inner row from one end: clockwise from the left or anticlockwise
# from the right. The two columns at each side must use the nearer end.
rule take() {
  capture here.facing into hand
  mover wins when opponent.inner.empty
  set direction = when here.number <= 2 then clockwise else anticlockwise
  choose_direction() when here.number in 3..6
  go before when direction == clockwise then mover.inner.leftmost else mover.inner.rightmost
}

# In the second stage the first lap must capture if it can. If it does not, no later lap does.
on last seed {
  prefer strikes when laps == 1 and not placing
  when strikes and (placing or captured or laps == 1) { take() } else { relay when here.seeds > 1 }
}

end when opponent.inner.empty { mover wins }
on stall { draw }

example "each inner hole starts with one seed, and each player has 24 in reserve" {
  expect "0,0,0,0,0,0,0,0/1,1,1,1,1,1,1,1/1,1,1,1,1,1,1,1/0,0,0,0,0,0,0,0 24,24 south"
  expect legal a2, b2, c2, d2, e2, f2, g2, h2
}

example "a placed seed captures, and the captured seed relays and captures again" {
  play a2
  expect legal clockwise, anticlockwise
  play clockwise
  expect "0,0,0,0,0,0,0,0/0,1,1,0,1,1,1,1/1,2,2,2,1,1,1,1/0,0,0,0,0,0,0,0 23,24 north"
}

example "a capture must be made, and from the middle either end may be used" {
  given "0,0,0,0,0,0,0,0/1,0,0,2,0,0,0,0/0,0,0,1,0,0,1,0/0,0,0,0,0,0,0,0 5,5 south"
  expect legal d2
  play d2 clockwise
  expect "0,0,0,0,0,0,0,0/1,0,0,0,0,0,0,0/1,1,0,2,0,0,1,0/0,0,0,0,0,0,0,0 4,5 north"
}

example "North's capture near an end is sown from that end" {
  given "0,0,0,0,0,0,0,0/0,1,0,0,0,0,0,0/0,3,0,0,0,0,0,1/0,0,0,0,0,0,0,0 5,5 north"
  play b3
  expect "0,0,0,0,0,0,0,0/1,3,1,0,0,0,0,0/0,0,0,0,0,0,0,1/0,0,0,0,0,0,0,0 5,4 south"
}

example "with no capture, a seed goes in any inner hole, which is sown either way" {
  given "0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,1/0,1,0,0,0,0,0,0/0,0,0,0,0,0,0,0 5,5 south"
  expect legal a2, b2, c2, d2, e2, f2, g2, h2
  play b2 clockwise
  expect "0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,1/0,0,1,1,0,0,0,0/0,0,0,0,0,0,0,0 4,5 north"
}

example "while seeds are being placed, such a move may still capture after a relay" {
  given "0,0,0,0,0,0,0,0/0,0,2,0,0,0,0,0/1,14,0,0,0,0,0,0/0,0,0,0,0,0,0,0 5,5 south"
  play b2 clockwise
  expect south wins
}

example "in the second stage a first lap that captures must be played" {
  given "0,0,0,0,0,0,0,1/0,0,2,0,1,0,0,0/0,0,0,0,2,0,0,1/0,0,0,0,0,0,0,0 0,0 north"
  expect legal c3
  play c3 clockwise
  expect "0,0,0,0,0,0,0,1/0,0,0,1,2,0,1,1/0,0,0,0,0,0,0,1/0,0,0,0,0,0,0,0 0,0 south"
}

example "a later lap captures if the first did" {
  given "0,0,0,0,0,0,0,0/0,3,0,2,0,0,0,1/0,1,0,1,0,2,0,0/0,0,0,0,0,0,0,0 0,0 south"
  play f2 clockwise
  expect "0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,1/2,3,1,2,1,0,0,0/0,0,0,0,0,0,0,0 0,0 north"
}

example "if the first did not, it only relays" {
  given "0,0,0,0,0,0,0,0/0,0,0,0,1,0,0,0/2,0,1,0,1,0,0,0/0,0,0,0,0,0,0,1 0,0 south"
  expect legal a2, c2, e2, h1
  play a2 clockwise
  expect "0,0,0,0,0,0,0,0/0,0,0,0,1,0,0,0/0,1,0,1,0,1,1,0/0,0,0,0,0,0,0,1 0,0 north"
}

example "clearing the opponent's inner row wins" {
  given "0,0,0,0,0,0,0,0/0,0,0,0,0,0,1,0/0,0,0,0,0,0,2,0/0,0,0,0,0,0,0,5 5,5 north"
  play g3
  expect north wins
}

example "sowing your own inner row empty loses" {
  given "0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,1/2,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0 0,0 south"
  play a2 anticlockwise
  expect north wins
}

example "a game that goes on without end is a draw" {
  given "0,0,0,0,0,0,0,0/0,0,0,0,0,2,0,0/0,0,2,0,0,0,0,0/0,0,0,0,0,0,0,0 0,0 north quiet=199"
  play f3 anticlockwise
  expect "0,0,0,0,0,0,0,0/0,0,0,0,0,0,1,1/0,0,2,0,0,0,0,0/0,0,0,0,0,0,0,0 0,0 -"
  expect draw
}
