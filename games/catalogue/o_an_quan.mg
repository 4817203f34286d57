game "O An Quan" {
  region "Vietnam"
  source "Mancala World, Ô Ăn Quan: https://mancala.fandom.com/wiki/%C3%94_%C4%82n_Quan"
  source "Son 1985: 31-32"
  assume "In Tonkin too, a turn begins in the mover's row and seeds fall in the end spaces. It does"
         "not matter whether the last seed's own space was occupied."
  assume "Where Son has a turn end at a space beyond the empty one, a second empty space is meant."
  assume "An emptied end space counts as a gap in a run of captures. In Tonkin it can open one."
  assume "Empty rows are restocked between turns. A player with fewer than five seeds puts in those"
         "they have, from their left, and a player with none passes."
  assume "Seeds left in the end spaces are shared equally. An odd seed in a sharing goes to the"
         "player who would have moved next, or in a half-sold square to the seller."
  assume "The texts price only a lead of ten or less. Here each full ten is worth a square, buying"
         "back the winner's own first, and any remainder is worth half a square."
  assume "Squares are sold from the seller's left, and the seller still plays from them."
  assume "In both rulesets the buyer of three squares (or four) wins the match."
  assume "The players take turns to start a round."
  assume "A round that goes on without end is counted as it stands."
}

# The game as Mancala World describes it, or as Son saw it in Tonkin.
option ruleset = described in described, tonkin

# How many squares of one row must be sold to end the match.
option squares = 3 in 3, 4

board 2 x 5
place west at left
place east at right
sowing anticlockwise around board, west, east

# Whether an end space still holds its large stone.
var stone of hole = no lasting match

# The large stones that a player has captured.
var stones of player = 0 lasting match

# How much of a player's row is sold, in half squares.
var sold of player = 0 lasting match

define ends = (west, east)
define bare(space) = space.empty and not space.stone
define worth(player) = player.store.seeds + 10 * player.stones
define finished = when ruleset == tonkin then ends.empty else not ends.any(stone)

setup {
  fill board with 5
  when ruleset == tonkin { fill ends with 10 } else { set ends.stone = yes }
}

turn {
  choose hole from mover.holes where occupied
  when ruleset == described {
    choose way from clockwise, anticlockwise
    set direction = way
  }
  sow hole
}

# What happens depends on the space after the last seed.
on last seed {
  stop when here.next in ends and ruleset == described
  when here.next.bare {
    while here.next.bare and not here.next(2).bare {
      go here.next(2)
      capture here
      set mover.stones = mover.stones + 1 when here.stone
      set here.stone = no
    }
  } else when here.next in ends {
    go here.next
    lift 1 from here
  } else {
    relay here.next
  }
}

# A player whose row is empty puts a captured seed in each square.
rule restock(player) {
  for hole in player.holes { move 1 from player.store to hole when player.store.occupied }
}

after turn {
  stop when finished
  for player in players where holes.empty { restock(player) }
}

rule count_up() {
  for player in players {
    for hole in player.holes {
      # A sold square goes to the buyer, and a half-sold one is split.
      let halves = min(2, player.sold - 2 * (hole.number - 1))
      capture hole.seeds * halves / 2 from hole for player.opponent when halves > 0
      capture hole for player when halves > 0 or ruleset == described
    }
  }
  # All that is left is shared equally.
  move board, east to west
  capture west.seeds / 2 from west for opponent
  capture west
  most worth wins
}

end when finished { count_up() }
on no move {
  when mover.store.occupied { restock(mover) } else { pass }
}
on stall { count_up() }

between rounds {
  when winner != nobody {
    let loser = winner.opponent
    let lead = winner.worth - loser.worth
    let regained = min(winner.sold, lead / 10 * 2)
    set winner.sold = winner.sold - regained
    set loser.sold = loser.sold + lead / 10 * 2 - regained + min(1, lead % 10)
    winner wins when loser.sold >= 2 * squares
  }
  # The sale makes up the loser's shortfall, so the board is laid out as at first.
  move north.store to south.store
  for hole in board { move 5 from south.store to hole }
  for space in ends {
    when ruleset == tonkin { move 10 from south.store to space } else { set space.stone = yes }
  }
  for player in players { set player.stones = 0 }
}

example "five seeds in each square, and a large stone at each end" {
  expect "5,5,5,5,5/5,5,5,5,5 0,0 south west=0 east=0 stone=west,east"
  expect legal a1, b1, c1, d1, e1
}

example "seeds fall in the end spaces, the next square is sown on, and a gap captures" {
  play c1 anticlockwise
  expect "6,6,0,6,6/6,6,0,0,6 6,0 north west=1 east=1"
}

example "North sows clockwise, and two empty squares end the turn" {
  given "1,0,0,0,0/2,0,0,0,0 24,23 north"
  play a2 clockwise
  expect "0,1,0,0,0/2,0,0,0,0 24,23 south"
}

example "the turn ends in front of an end space" {
  given "1,0,0,0,2/0,0,0,1,0 23,23 south"
  play d1 anticlockwise
  expect "1,0,0,0,2/0,0,0,0,1 23,23 north"
}

example "every occupied space after a single gap is captured, end spaces too" {
  given "1,0,0,4,0/1,0,0,2,0 20,19 south east=3"
  play a1 anticlockwise
  expect "1,0,0,0,0/0,1,0,0,0 29,19 north east=0 stone=west stones=1,0"
}

example "an empty row is restocked from its owner's captures" {
  given "0,0,0,0,1/1,0,0,0,0 24,24 north"
  play e2 clockwise
  expect "1,1,1,1,1/1,0,0,0,0 24,19 south east=1"
}

example "a player who is to move from an empty row restocks it, and does not pass" {
  given "0,0,0,0,0/1,1,0,0,0 10,10 north"
  expect "1,1,1,1,1/1,1,0,0,0 10,5 north"
}

example "a player with no seeds to restock with passes" {
  given "1,1,0,0,0/0,0,0,0,0 0,10 south"
  expect "1,1,0,0,0/0,0,0,0,0 0,10 north"
}

example "the second stone ends the game, and each row goes to its owner" {
  given "2,0,0,0,0/0,0,1,0,0 20,25 south west=2 stone=east stones=0,1"
  play c1 anticlockwise
  expect "0,0,0,0,0/0,0,0,0,0 22,28 - stones=1,1"
  expect north wins
}

example "a large stone counts as ten" {
  given "2,0,0,0,0/0,0,1,0,0 17,30 south stone=east stones=1,0"
  play c1 anticlockwise
  expect "0,0,0,0,0/0,0,0,0,0 18,32 - stones=2,0"
  expect south wins
}

example "losing by less than ten sells half a square" {
  in a match
  given "2,0,0,0,0/0,0,1,0,0 17,30 south stone=east stones=1,0"
  play c1 anticlockwise
  expect "5,5,5,5,5/5,5,5,5,5 0,0 north round=2 stone=west,east stones=0,0 sold=0,1"
}

example "losing by ten sells a whole square" {
  in a match
  given "2,0,0,0,0/0,0,1,0,0 19,28 south stone=east stones=1,0"
  play c1 anticlockwise
  expect "5,5,5,5,5/5,5,5,5,5 0,0 north sold=0,2"
}

example "at the end the buyer takes a sold square, and half of a half-sold one" {
  in a match
  given "2,0,0,4,3/0,0,1,0,0 19,21 south round=2 stone=east stones=0,1 sold=0,3"
  play c1 anticlockwise
  # South has 19 + 1 + 3 + 2 and North 21 + 2 + 2, with a stone each: a draw, so nothing is sold.
  expect "5,5,5,5,5/5,5,5,5,5 0,0 north round=3 sold=0,3"
}

example "winning by ten regains a square" {
  in a match
  given "2,0,0,0,0/0,0,1,0,0 19,28 south round=2 stone=east stones=1,0 sold=2,0"
  play c1 anticlockwise
  expect "5,5,5,5,5/5,5,5,5,5 0,0 north sold=0,0"
}

example "selling a third square loses the match" {
  in a match
  given "2,0,0,0,0/0,0,1,0,0 19,28 south round=2 stone=east stones=1,0 sold=0,4"
  play c1 anticlockwise
  expect south wins
}

example "some play on to a fourth" {
  set squares = 4
  in a match
  given "2,0,0,0,0/0,0,1,0,0 19,28 south round=2 stone=east stones=1,0 sold=0,4"
  play c1 anticlockwise
  expect "5,5,5,5,5/5,5,5,5,5 0,0 north sold=0,6"
}

example "in Tonkin each end space starts with ten seeds, and sowing is anticlockwise" {
  set ruleset = tonkin
  expect "5,5,5,5,5/5,5,5,5,5 0,0 south west=10 east=10 stone=none"
  play c1
  expect "6,6,0,6,6/6,6,0,0,6 6,0 north west=11 east=11"
}

example "in Tonkin an end space gives one seed to sow on" {
  set ruleset = tonkin
  given "1,0,0,0,0/0,0,0,1,0 24,24 south"
  play d1
  expect "1,0,0,0,1/0,0,0,0,1 24,24 north east=9"
}

example "in Tonkin the game ends when both ends are empty, and the rest is shared" {
  set ruleset = tonkin
  given "0,0,1,0,0/5,0,0,0,0 30,24 north east=0"
  play c2
  expect "0,0,0,0,0/0,0,0,0,0 33,37 - west=0"
  expect north wins
}

example "in Tonkin a new round refills the end spaces too" {
  set ruleset = tonkin
  in a match
  given "0,0,1,0,0/5,0,0,0,0 30,24 north east=0"
  play c2
  expect "5,5,5,5,5/5,5,5,5,5 0,0 north round=2 west=10 east=10 sold=1,0"
}

example "at a stall each takes their row, and the end spaces are shared" {
  given "0,0,0,0,2/1,0,0,0,0 20,22 south west=3 east=2 quiet=199"
  play a1 anticlockwise
  expect "0,0,0,0,0/0,0,0,0,0 23,27 -"
  expect north wins
}
