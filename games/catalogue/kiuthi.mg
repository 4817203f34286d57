game "Kiuthi" {
  also "Giuthi"
  region "Kenya (Kikuyu)"
  source "Leakey 1936: 165-173."
  assume "A sowing that never left home captures nothing. The next sets out the other way."
  assume "If no hole is fit for that further sowing the turn ends. A player with no move passes."
  assume "A capture takes two holes at most, the second even if the first was empty."
  assume "The single seeds left at the end go to the owner of their row."
  assume "A drawn round draws the match. Otherwise players take turns to start."
  assume "The winner copies each hole into the one opposite."
  assume "The half, quarter and eighth are of one player's starting seeds, judged each round."
  assume "The board shrinks by a hole in both rows at once, from the loser's right."
  assume "A player down to one seed could never sow again, and has lost the match."
  note "Some games stall, when the further sowings are forced and never leave the home row."
}

use "endings", "openings", "rounds"

# Holes in each row. Six is the most common.
option columns = 6 in 5..10

# A seed of this turn has fallen in the opponent's row.
var crossed = no lasting turn

board 2 x columns
sowing anticlockwise around board

setup { fill board with 6 }

# Until a seed reaches the other row, the player must sow again, setting out each way by turns.
turn {
  choose hole from mover.holes where seeds > 1
  choose way from clockwise, anticlockwise
  set direction = way
  let set_out = way
  sow hole
  while not crossed {
    choose another from mover.holes where seeds > 1
    set set_out = set_out.reversed
    set direction = set_out
    sow another
  }
}

on each seed { set crossed = yes when here in opponent.holes }

on last seed {
  when here.seeds > 1 {
    set direction = direction.reversed
    relay
  } else when crossed and here in mover.holes {
    capture here.opposite
    capture here.next.opposite when here.next in mover.holes and here.next.empty
  }
}

on no move { pass }
end when board.all(seeds <= 1) { collect() }

# The loser has less than one part in `n` of the seeds they began with.
define below_one_in(n) = loser.store.seeds * n < 6 * columns

between rounds {
  draw when winner == nobody
  end_match_below(2)
  let lost = when below_one_in(8) then 3 else when below_one_in(4) then 2
    else when below_one_in(2) then 1
    else 0
  let unused = loser.holes where number > columns - lost
  set board.closed = no
  arrange_freely(loser, loser.store.seeds, loser.holes except unused)
  mirror_layout(winner)
  set (unused, unused.opposite).closed = yes
}

example "two rows of six start with six in every hole" {
  expect "6,6,6,6,6,6/6,6,6,6,6,6 0,0 south"
}

example "an empty hole on the other side ends the turn, and single seeds may not be sown" {
  given "0,0,0,0,0,2/2,1,0,0,0,0 0,0 south"
  expect legal a1
  play a1 clockwise
  expect "1,1,0,0,0,2/0,1,0,0,0,0 0,0 north"
}

example "an occupied hole is sown back, to capture opposite the last hole and the empty next one" {
  given "2,0,5,4,3,2/0,0,0,0,2,0 0,0 south"
  play e1 anticlockwise
  expect "2,0,0,0,3,0/0,0,0,1,1,2 9,0 north"
}

example "North captures too, and an occupied next hole adds nothing" {
  given "0,2,0,1,0,0/2,0,4,5,0,0 0,0 north"
  play b2 anticlockwise
  expect "2,1,1,1,0,0/0,0,0,5,0,0 0,4 south"
}

example "a sowing that stays at home captures nothing, and another follows the other way" {
  given "0,0,0,3,0,0/2,2,0,0,0,3 0,0 south"
  play b1 anticlockwise
  expect legal a1, f1
  play a1
  expect "1,1,0,3,0,0/0,0,1,1,0,3 0,0 north"
}

example "the further sowing goes against the way the first set out, however that one ended" {
  given "0,0,0,0,0,2/2,0,0,2,0,1 0,0 south"
  play d1 anticlockwise
  expect legal a1, e1
  play a1
  expect "1,1,0,0,0,2/0,0,0,1,2,0 0,0 north"
}

example "a player with no move passes" {
  given "0,0,0,0,0,0/2,0,0,0,0,2 0,0 south"
  play a1 clockwise
  expect "1,1,0,0,0,0/0,0,0,0,0,2 0,0 south"
}

example "single seeds go to their rows, and equal numbers draw the match" {
  in a match
  given "0,0,0,0,0,0/2,0,0,0,0,1 35,34 south"
  play a1 clockwise
  expect draw
}

example "a loser with half their seeds lays them out freely on the whole board" {
  in a match
  given "0,0,0,0,0,0/2,0,0,0,0,0 54,16 south closed=f1,f2"
  play a1 clockwise
  expect legal a2, b2, c2, d2, e2, f2
}

example "less than half costs one hole a row" {
  in a match
  given "0,0,0,0,0,0/2,0,0,0,0,0 55,15 south"
  play a1 clockwise
  expect legal b2, c2, d2, e2, f2
}

example "less than a quarter costs two" {
  in a match
  given "0,0,0,0,0,0/2,0,0,0,0,0 64,6 south"
  play a1 clockwise
  expect legal c2, d2, e2, f2
}

example "less than an eighth costs three, and the winner copies the layout" {
  in a match
  given "0,0,0,0,0,0/2,0,0,0,0,0 68,2 south"
  play a1 clockwise f2 f2 f2 d2
  expect "0,0,0,1,0,3/0,0,0,1,0,3 64,0 north closed=a1,b1,c1,a2,b2,c2"
}

example "taking every seed wins the match" {
  in a match
  given "0,0,0,0,0,0/2,0,0,0,0,0 70,0 south"
  play a1 anticlockwise
  expect south wins
}
