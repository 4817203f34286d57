game "Partnership Kalah"

# With two seats nobody has a partner.
option seats = 4 in 2, 4

players seats of south, east, north, west
team south, north
team east, west

board 2 x 6
sowing anticlockwise around board, mover.team.stores
setup { fill board with 3 }

turn {
  choose hole from mover.holes where occupied
  sow hole
}

on last seed {
  play again when here == mover.store
  when here in mover.holes and here.seeds == 1 and here.opposite.occupied {
    capture here, here.opposite
  }
}

on no move { pass }

end when players.any(team.holes.empty) {
  for player in players { capture player.holes for player }
  most seeds wins
}

end when mover.team.stores.seeds > 30 { mover.next loses }

example "seeds fall in both of a team's stores, and in no other" {
  given "0,0,0,0,0,0/1,0,9,0,0,1 0,0,0,0 south"
  play c1
  expect "0,0,1,1,1,1/1,0,0,1,1,2 1,0,1,0 east"
}

example "partners' stores are added up, and both win" {
  given "0,0,0,0,0,0/0,0,1,1,0,0 5,9,5,0 south"
  play c1
  expect "0,0,0,0,0,0/0,0,0,0,0,0 6,10,5,0 - result=south+north"
  expect south wins
  expect north wins
  expect east loses
}

example "level teams draw" {
  given "0,0,0,0,0,0/0,0,0,1,0,0 5,9,5,0 east"
  expect draw
}

example "when one player loses, the other team wins" {
  given "1,0,0,0,0,1/1,0,0,1,0,0 0,1,0,30 west"
  expect "result=east+west"
}

example "a player whose partner is not seated plays alone" {
  set seats = 2
  given "0,0,0,0,0,1/0,0,0,0,0,0 5,3 south"
  expect "result=south"
}
