game "Choices"

option form = words in words, numbers, optional, required, preferred, through, hopeless, by_other,
  by_lot

board 2 x 3
sowing anticlockwise around board
setup { fill board with 2 }

turn {
  choose hole from mover.holes where occupied
  when form == words {
    choose action from rest, carry
    sow hole when action == carry
  } else when form == numbers {
    choose count from 1..hole.seeds, 1
    capture count from hole
  } else when form == optional {
    choose extra from opponent.holes where seeds > 2, or none
    capture extra
  } else when form == required {
    sow hole
    require here in opponent.holes
  } else when form == preferred {
    prefer hole.seeds > 1
    sow hole
    prefer here.seeds == 1
  } else when form == through {
    choose way from clockwise, anticlockwise
    set direction = way
    sow hole
    require here == a2
  } else when form == hopeless {
    sow hole
    choose other from opponent.holes
    require other == nowhere
  } else when form == by_other {
    choose gift from opponent.holes by opponent
    capture gift
  } else {
    choose taker from players by lot
    capture hole for taker
  }
}

example "a choice of words pauses the turn" {
  play a1
  expect legal carry, rest
  expect "2,2,2/2,2,2 0,0 south moves=a1"
  play carry
  expect "2,2,2/0,3,3 0,0 north"
}

example "a paused turn can be given" {
  given "2,2,2/2,2,2 0,0 south moves=c1"
  play carry
  expect "2,3,3/2,2,0 0,0 north"
}

example "a number is offered once" {
  set form = numbers
  play b1
  expect legal 1, 2
  play 2
  expect "2,2,2/2,0,2 2,0 north"
}

example "a later choice with one option is not asked, but the first is" {
  set form = numbers
  given "2,2,2/0,1,0 0,0 south"
  expect legal b1
  play b1
  expect "2,2,2/0,0,0 1,0 north"
}

example "a hole may be declined" {
  set form = optional
  given "3,2,2/2,2,2 0,0 south"
  play a1
  expect legal a2, none
  play none
  expect "3,2,2/2,2,2 0,0 north"
}

example "require looks at the move played" {
  set form = required
  expect legal b1, c1
}

example "when every first option fails there is no move, and so a stall" {
  set form = required
  given "2,2,2/1,1,0 0,0 south"
  expect "2,2,2/1,1,0 0,0 - result=draw"
}

example "an earlier prefer outranks a later one" {
  set form = preferred
  given "2,2,0/2,2,1 0,0 south"
  expect legal b1
}

example "a prefer that nothing meets rules out nothing" {
  set form = preferred
  given "1,1,1/1,1,1 0,0 south"
  expect legal a1, b1, c1
}

example "looking ahead goes through the same player's next choice" {
  set form = through
  given "1,1,1/1,1,3 0,0 south"
  expect legal a1, c1
  play a1
  expect "2,1,1/0,1,3 0,0"
}

example "when every option of a later choice fails, all are allowed" {
  set form = hopeless
  play a1
  expect legal a2, b2, c2
}

example "another player chooses" {
  set form = by_other
  play a1
  expect "north"
  play b2
  expect "2,0,2/2,2,2 2,0 north"
}

example "a lot is a move" {
  set form = by_lot
  play a1
  expect "lot"
  play north
  expect "2,2,2/0,2,2 0,2 north"
}
