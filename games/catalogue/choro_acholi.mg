game "Choro (Acholi)" {
  also "Coro"
  region "South Sudan"
  source "Driberg 1927b: 188-189."
  assume "Each player sows round their own two rows; the account does not give the track."
  assume "Where a game opens with a race, speed of hand is left out. Each player picks a hole, and"
         "they drop one seed each in turn, South first, so South wins a dead heat."
  assume "In the Acholi race, a capture from the outer row needs a hole that already held seeds,"
         "and takes whatever the two holes opposite hold. Each player loses this right with their"
         "own first inner seed."
  assume "If a lap has gone right round, the seeds it left in its first hole stay there when"
         "captured seeds are sown from that hole."
  assume "Once any lap has gone anticlockwise, the rest of the turn may hold one clockwise capture."
  assume "Only a player who has changed turning holes may go on from any hole, and they may do so"
         "before the clockwise captures run out. The last seeds taken are then left in their hole."
  assume "A game that goes on without end is a draw."
}
use "captures", "directions", "races"

# Whether the player has dropped a seed in their inner row during the opening race.
var crossed of player = no lasting turn

# The clockwise captures still open to the player: any number until a lap goes anticlockwise
# (`changed` once they have changed turning holes), then one, then no more.
var reversals of player = many in many, changed, one, spent lasting turn

board 4 x 8
sowing anticlockwise around mover.holes
setup { fill board with 2 }

turn {
  when turns == 0 { opening() } else { ordinary_turn() }
}

rule ordinary_turn() {
  pick_from(mover.holes)
  sow
}

rule pick_from(holes) {
  choose hole from holes where seeds > 1
  relay hole
  steer()
}

# The holes from which a player may start the race.
define race_holes = mover.outer

rule opening() {
  for player in players {
    as player {
      pick_from(race_holes)
      move hand to mover.handful
      set mover.reached = here
      set mover.set_out_from = here
      set mover.heading = direction
    }
  }
  race_with_each_seed(nothing, note_crossing, land)
}

rule note_crossing() { set mover.crossed = yes when here in mover.inner }

# In the race the outer row captures too, until the player's seeds reach the inner row.
define back_capture = turns == 0 and not mover.crossed and here.opposite.occupied

# A lap may go clockwise from a turning hole, but only if that very lap captures.
define turning_holes = (mover.outer.leftmost, mover.inner.at(2))
define target = here.next(hand.seeds, clockwise)
define captures_clockwise = here in turning_holes and target.faces_seeds_in_both_rows
  and (target.occupied or hand.seeds > 16)

rule steer() {
  set direction = anticlockwise
  when mover.reversals != spent {
    choose_direction() when captures_clockwise
    set mover.reversals = spent when direction == clockwise and mover.reversals == one
    set mover.reversals = one when direction == anticlockwise
  }
}

# Captured seeds are sown from the hole where the lap began.
rule land() {
  when here.seeds > 1 and (here.faces_seeds_in_both_rows or back_capture) {
    take()
    go lap_start
    when mover.reversals in (many, changed) { may_change_holes() } else { steer() }
  } else when here.seeds > 1 {
    relay
    steer()
  }
}

rule take() { capture here.opposite into hand }

# In a turn that began clockwise, the captured seeds may be left in their hole while the other
# turning hole captures clockwise. After that the player may go on from any hole.
rule may_change_holes() {
  let others = when mover.reversals == changed then mover.holes else turning_holes
  choose hole from (here, (others where seeds > 1))
  let first_change = hole != here and mover.reversals == many
  when hole != here {
    move hand to here
    relay hole
  }
  when first_change {
    require captures_clockwise
    set mover.reversals = changed
  } else {
    steer()
  }
}

on last seed { land() }
on no move { opponent wins }
on stall { draw }

example "every hole starts with two seeds, and the race starts from the outer row" {
  expect "2,2,2,2,2,2,2,2/2,2,2,2,2,2,2,2/2,2,2,2,2,2,2,2/2,2,2,2,2,2,2,2 0,0 south"
  expect legal a1, b1, c1, d1, e1, f1, g1, h1
}

example "the first to reach an empty hole in the race moves next" {
  given "2,0,0,0,0,0,0,2/0,0,0,0,0,0,0,0/2,0,0,0,0,0,0,0/3,0,0,0,0,0,0,0 0,0 south"
  play a1 h4
  expect "2,0,0,0,0,1,1,0/0,0,0,0,0,0,0,0/2,0,0,0,0,0,0,0/0,1,1,1,0,0,0,0 0,0 north"
}

example "South wins a dead heat" {
  given "2,0,0,0,0,0,0,2/0,0,0,0,0,0,0,0/2,0,0,0,0,0,0,0/2,0,0,0,0,0,0,0 0,0 south"
  play a1 h4
  expect "2,0,0,0,0,1,1,0/0,0,0,0,0,0,0,0/2,0,0,0,0,0,0,0/0,1,1,0,0,0,0,0 0,0 south"
}

example "in the race the outer row captures" {
  given "2,0,2,0,0,0,0,0/0,0,1,0,0,0,0,2/0,0,0,0,0,0,0,0/2,0,1,0,0,0,0,0 0,0 south"
  play a1 a4
  expect "0,0,0,0,0,0,0,0/1,1,0,0,0,0,0,2/0,0,0,0,0,0,0,0/0,2,3,1,0,0,0,0 0,0 north"
}

example "North's does too" {
  given "2,0,0,0,0,1,0,2/0,0,0,0,0,0,0,0/2,0,0,0,0,1,0,0/0,0,0,0,0,2,0,2 0,0 south"
  play h1 h4
  expect "2,0,0,0,1,3,2,0/0,0,0,0,0,0,0,0/2,0,0,0,0,0,1,1/0,0,0,0,0,0,0,0 0,0 south"
}

example "it stops capturing once a seed has reached the inner row" {
  given "0,2,0,0,2,0,0,0/0,2,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,1,0,0,0,0,0,10 0,0 south"
  play h1 e4
  expect "0,2,1,1,0,0,0,0/0,2,0,0,0,0,0,0/1,1,1,1,1,1,1,1/1,0,1,1,0,0,0,0 0,0 north"
}

example "the inner row captures in the race as it does later" {
  given "2,0,0,0,2,0,0,1/0,0,0,0,0,0,0,1/0,0,0,0,0,0,0,1/0,0,0,0,0,0,2,0 0,0 south"
  play g1 e4
  expect "2,0,1,1,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,1,1,1,0/0,0,0,0,0,0,0,2 0,0 north"
}

example "the race may start clockwise" {
  given "2,1,0,0,2,0,0,0/0,2,0,0,0,0,0,0/0,1,0,0,0,0,0,0/2,0,0,0,0,0,0,0 0,0 south"
  play a1 clockwise e4
  expect "2,0,1,1,0,0,0,0/0,0,0,0,0,0,0,0/1,2,0,0,0,0,0,0/0,1,1,1,0,0,0,0 0,0 north"
}

example "a single seed cannot be lifted, and an empty hole ends the turn" {
  given "0,0,0,0,0,0,0,2/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/1,0,0,0,0,0,0,2 0,0 south turns=1"
  expect legal h1
  play h1
  expect "0,0,0,0,0,0,0,2/0,0,0,0,0,0,0,0/0,0,0,0,0,0,1,1/1,0,0,0,0,0,0,0 0,0 north"
}

example "with only one hole opposite occupied, the last hole is lifted and sown on" {
  given "0,0,0,0,0,0,0,2/0,0,2,0,0,0,0,0/0,0,1,0,2,0,0,0/0,0,0,0,0,0,0,0 0,0 south turns=1"
  play e2
  expect "0,0,0,0,0,0,0,2/0,0,2,0,0,0,0,0/1,1,0,1,0,0,0,0/0,0,0,0,0,0,0,0 0,0 north"
}

example "North captures both holes opposite, and sows them along the path of the same lap" {
  given "0,0,0,0,0,0,0,0/0,0,0,2,0,1,0,0/0,0,0,0,0,2,0,0/2,0,0,0,0,1,0,0 0,0 north turns=1"
  play d3
  expect "0,0,0,0,0,0,0,0/0,0,0,0,2,3,1,0/0,0,0,0,0,0,0,0/2,0,0,0,0,0,0,0 0,0 south"
}

example "after a relay, captured seeds go back only to where the last lap began" {
  given "0,0,1,0,0,0,0,2/0,0,2,0,0,0,0,0/0,0,1,0,1,0,2,0/0,0,0,0,0,0,0,0 0,0 south turns=1"
  play g2
  expect "0,0,0,0,0,0,0,2/0,0,0,0,0,0,0,0/0,1,3,2,0,1,0,0/0,0,0,0,0,0,0,0 0,0 north"
}

example "captured seeds can capture again, and can relay" {
  given "0,0,1,1,0,0,0,2/0,0,1,2,0,0,0,0/0,0,1,1,0,2,0,0/0,0,0,0,0,0,0,0 0,0 south turns=1"
  play f2
  expect "0,0,0,0,0,0,0,2/0,0,0,0,0,0,0,0/1,1,3,0,3,0,0,0/1,0,0,0,0,0,0,0 0,0 north"
}

example "the outer row does not capture" {
  given "0,0,0,1,0,2,0,0/0,0,0,0,0,0,0,0/0,0,0,2,0,0,0,0/0,0,0,1,0,0,0,0 0,0 north turns=1"
  play f4
  expect "0,1,1,0,1,0,0,0/0,0,0,0,0,0,0,0/0,0,0,2,0,0,0,0/0,0,0,1,0,0,0,0 0,0 south"
}

example "a last seed in an empty inner hole captures nothing" {
  given "0,0,1,0,0,0,0,0/0,0,2,0,0,0,0,0/0,0,0,0,2,0,0,0/0,0,0,0,0,0,0,0 0,0 south turns=1"
  play e2
  expect "0,0,1,0,0,0,0,0/0,0,2,0,0,0,0,0/0,0,1,1,0,0,0,0/0,0,0,0,0,0,0,0 0,0 north"
}

example "taking all the opponent's seeds wins" {
  given "0,0,1,0,0,0,0,0/0,0,2,0,0,0,0,0/0,0,1,0,2,0,0,0/0,0,0,0,0,0,0,0 0,0 south turns=1"
  play e2
  expect south wins
}

example "a player left with single seeds loses" {
  given "0,0,0,0,0,0,0,0/0,0,0,2,0,1,0,0/0,1,0,0,0,2,0,0/1,0,0,0,0,1,0,0 0,0 north turns=1"
  play d3
  expect north wins
}

example "the left corner may be sown clockwise to capture, and the seeds then go anticlockwise" {
  given "0,1,0,0,0,0,0,2/0,2,0,0,0,0,0,0/0,1,0,0,0,0,0,0/2,0,0,0,0,0,0,0 0,0 south turns=1"
  play a1
  expect legal clockwise, anticlockwise
  play clockwise
  expect "0,0,0,0,0,0,0,2/0,0,0,0,0,0,0,0/1,2,0,0,0,0,0,0/0,1,1,1,0,0,0,0 0,0 north"
}

example "so may the second inner hole from the player's left" {
  given "0,0,0,0,0,0,0,0/0,0,0,0,1,0,2,0/0,0,0,0,1,0,0,0/2,0,0,0,1,0,0,0 0,0 north turns=1"
  play g3 clockwise
  expect "0,0,0,0,0,0,0,1/0,0,0,0,2,1,0,1/0,0,0,0,0,0,0,0/2,0,0,0,0,0,0,0 0,0 south"
}

example "no other hole may" {
  given "0,0,1,0,0,0,0,0/0,0,2,0,0,0,0,0/2,0,1,0,0,0,0,0/0,0,0,0,0,0,0,0 0,0 south turns=1"
  play a2
  expect "0,0,1,0,0,0,0,0/0,0,2,0,0,0,0,0/0,0,1,0,0,0,0,0/1,1,0,0,0,0,0,0 0,0 north"
}

example "a clockwise lap must capture at once, not after a relay" {
  given "0,0,0,1,0,0,0,0/0,0,0,2,0,0,0,0/0,1,0,1,0,0,0,0/2,0,0,0,0,0,0,0 0,0 south turns=1"
  play a1
  expect "0,0,0,1,0,0,0,0/0,0,0,2,0,0,0,0/0,1,0,1,0,0,0,0/0,1,1,0,0,0,0,0 0,0 north"
}

example "a turn that begins clockwise may capture clockwise again" {
  given "0,0,0,0,0,0,0,2/0,0,0,0,0,1,1,0/0,0,0,0,0,1,2,0/2,0,0,0,0,1,1,0 0,0 north turns=1"
  play h4 clockwise clockwise
  expect "0,0,0,0,0,1,1,0/0,0,0,0,0,2,3,2/0,0,0,0,0,0,0,0/2,0,0,0,0,0,0,0 0,0 south"
}

example "the seeds may be left while the other turning hole captures, and then any hole is sown" {
  given "0,1,0,1,0,0,0,2/0,2,0,1,0,0,0,0/0,1,0,1,0,0,0,0/2,0,0,0,0,2,0,0 0,0 south turns=1"
  play a1 clockwise
  expect legal a1, b2
  play b2
  expect legal a1, f1, b2, d2
  play f1
  expect "0,0,0,0,0,0,0,2/0,0,0,0,0,0,0,0/1,2,1,2,0,0,0,0/3,0,0,0,0,0,1,1 0,0 north"
}

example "later in a turn there is only one clockwise capture" {
  given "0,2,0,1,0,0,0,2/0,2,0,1,0,0,0,0/0,0,3,1,0,0,0,0/1,0,0,0,0,0,0,0 0,0 south turns=1"
  play c2 clockwise
  expect "0,0,0,1,0,0,0,2/0,0,0,1,0,0,0,0/2,2,0,1,0,0,0,0/0,1,1,1,1,0,0,0 0,0 north"
}

example "a game that goes on without end is a draw" {
  given "0,0,0,0,0,2,0,0/"
        "0,0,0,0,0,0,0,0/"
        "0,0,0,0,0,0,0,0/"
        "0,0,2,0,0,0,0,0 0,0 south turns=12 quiet=199"
  play c1
  expect "0,0,0,0,0,2,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,1,1,0,0,0 0,0 -"
  expect draw
}
