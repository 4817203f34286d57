game "Lontu-Holo" {
  region "Suriname (Ndyuka)"
  source "Herskovits 1932: 27-28."
  assume "The usual opening heaps all the near seeds in the middle far hole. No four is given away"
         "during an opening. South gives first, and then begins."
  assume "In the first other opening, North sows the same middle hole as South, since the two are"
         "said to make the same move."
  assume "A turn is one lap, and a single seed may be sown. The stores only hold the opening gifts."
  assume "The giver picks which single seeds to join. If there is only one, the four go on it."
  assume "If play goes on without end, the player with fewer seeds wins."
}

# The usual opening, or one of the three others that were seen.
option opening = usual in usual, first, second, third

board 2 x 6
south owns d1..f2
north owns a1..c2
sowing anticlockwise around mover.holes skipping origin

# The player's three near holes and three far holes, counted from their left.
define near_row = mover.holes within mover.row(1)
define near(n) = near_row.at(n)
define far(n) = near(n).facing

# Each player makes the set moves, and keeps some seeds in their store to give away.
# In the first other opening, `middle` is the hole that South chose to sow.
rule set_moves(middle) {
  when opening == usual {
    move near_row to far(2)
    sow far(1)
    sow far(2)
    move near_row to mover.store
  } else when opening == first {
    for hole in (near(1), near(3)) {
      move 2 from hole to near(2)
      move 2 from hole.facing to far(2)
    }
    sow (when middle == e1 then near(2) else far(2))
    move near(1), far(1) to mover.store
  } else when opening == second {
    for hole in (near(2), near(3), far(2), far(3)) { move 2 from hole to far(1) }
    sow near(1)
    sow near(2)
    move mover.holes where seeds == 4 to mover.store
  } else {
    move 3 from near(3) to far(2)
    move 1 from far(3) to far(2)
    move 3 from far(1) to near(2)
    move 1 from near(1) to near(2)
    for hole in mover.holes where seeds == 1 { sow hole }
    move mover.holes where seeds == 4 to mover.store
  }
}

# The seeds kept back go in one of the opponent's holes. After the second opening any hole will do,
# and two seeds from the opponent's twelve go with them.
rule opening_gift() {
  let fewest = when opening == usual then 2 else when opening == second then 0 else 1
  choose target from opponent.holes where seeds >= fewest
  move 2 from (opponent.holes where seeds == 12).first to mover.store when opening == second
  move mover.store to target
}

setup {
  fill board with 4
  let middle = nowhere
  when opening == first {
    choose hole from e1, e2 by south
    set middle = hole
  }
  for player in players {
    as player { set_moves(middle) }
  }
  for player in players {
    as player { opening_gift() }
  }
}

# A four made by the last seed is given to one of the opponent's holes that has two seeds or more.
# If there is none, the giver first puts one of the opponent's single seeds with another.
turn {
  choose hole from mover.holes where occupied
  sow hole
  stop unless here.seeds == 4
  when opponent.holes.all(seeds < 2) and opponent.holes.seeds > 1 {
    choose single from opponent.holes where occupied
    choose other from opponent.holes where occupied and it != single
    move single to other
  }
  choose target from opponent.holes where seeds >= min(2, opponent.holes.seeds)
  capture here into target
}

end when opponent.holes.empty { opponent wins }
on stall { most (board.seeds - holes.seeds) wins }

example "after the usual opening, each gives twelve seeds to a hole with more than one" {
  expect "0,0,0,4,0,8/8,0,4,0,0,0 12,12 south"
  expect legal a1, c1
  play c1 f2
  expect "0,0,0,4,0,20/8,0,16,0,0,0 0,0 south"
  expect legal d2, f2
}

example "the first other opening, sowing the far middle hole" {
  set opening = first
  expect legal e1, e2
  play e2
  expect "3,10,0,0,0,3/3,0,0,0,10,3 8,8 south"
  play a1 e1
  expect "3,10,0,0,0,3/11,0,0,0,18,3 0,0 south"
}

example "the first other opening, sowing the near middle hole" {
  set opening = first
  play e1
  expect "4,0,0,0,10,4/4,10,0,0,0,4 6,6 south"
  expect legal a1, b1, a2
}

example "the second other opening gives fourteen seeds to any hole" {
  set opening = second
  expect "0,0,0,12,0,0/0,0,12,0,0,0 12,12 south"
  play a2 d2
  expect "14,0,0,24,0,0/0,0,10,0,0,0 0,0 south"
}

example "the third other opening gives eight seeds to an occupied hole" {
  set opening = third
  expect "0,8,0,0,8,0/0,8,0,0,8,0 8,8 south"
  expect legal b1, b2
  play b1 e1
  expect "0,8,0,0,8,0/0,16,0,0,16,0 0,0 south"
}

example "seeds go round the player's own six holes, passing over the lifted one" {
  given "1,0,0,0,0,0/0,0,0,7,0,0 0,0 south"
  play d1
  expect "1,0,0,1,1,1/0,0,0,0,2,2 0,0 north"
}

example "North gives a four to one of South's holes with more than one seed" {
  given "2,0,0,2,0,1/3,3,0,0,0,5 0,0 north"
  play a2
  expect legal d2, f1
  play d2
  expect "0,0,0,6,0,1/4,0,0,0,0,5 0,0 south"
}

example "if the opponent has only single seeds, two are joined to receive the four" {
  given "1,1,0,0,0,2/0,0,1,1,3,0 0,0 south"
  play d1 a2 c1
  expect "0,1,0,0,0,2/0,0,6,0,0,0 0,0 north"
}

example "giving away the last seeds wins" {
  given "44,0,0,0,0,0/0,0,0,1,3,0 0,0 south"
  play d1
  expect "48,0,0,0,0,0/0,0,0,0,0,0 0,0 -"
  expect south wins
}

example "at a stall the player with fewer seeds wins" {
  given "20,0,0,0,0,27/0,0,0,1,0,0 0,0 south quiet=199"
  play d1
  expect "20,0,0,0,0,27/0,0,0,0,1,0 0,0 -"
  expect north wins
}
