game "Laomuzhu" {
  region "Yunnan, China"
  source "Eagle 1995: 56."
  assume "A large stone is lifted and sown with the seeds of its hole. The account fixes no order,"
         "so the sower says when it falls: 1 for first, 2 for second, and so on."
  assume "A large stone stays in the hole whose contents it captures. If it fell last, the turn"
         "goes on as after any last seed in an occupied hole."
  assume "At the first placing, a stone put in a row joins the five seeds of its hole."
  assume "The players take turns to start a round, and the starter chooses the direction afresh."
  assume "Whoever takes what is left on the board takes any large stone with it. The most seeds win"
         "the round, large stones not counted."
  assume "A player who cannot fill every hole fills from their left."
  assume "A round that goes on without end is counted up as it stands; the account is silent."
  note "In a position, the count of a hole includes any large stone in it."
}

use "captures", "directions"

board 2 x 5
sowing game_direction around board

# Where large stones wait while they are off the board.
place aside

# Where the large stone that a player began with is lying.
var stone of player = nowhere

# Whether that stone now belongs to the other player.
var lost of player = no lasting match

# How many more drops until that stone leaves the sower's hand.
var falls of player = 0 lasting turn

# Whether the latest seed or stone fell in an occupied hole.
var company = no lasting turn

# Who owns the stone that `player` began with.
define keeper(player) = when player.lost then player.opponent else player

# Who takes the seeds on which that stone falls.
define stone_taker(player) = player.keeper

rule put_stone(player, holes) {
  choose hole from holes by player.keeper
  move 1 from aside to hole
  set player.stone = hole
}

# Lift a hole, and say when any large stone in it is to fall.
rule pick_up(hole) {
  relay hole
  for player in players where stone == hole {
    choose drop_number from 1..hand.seeds
    require drop_number != player.opponent.falls
    set player.falls = drop_number
    set player.stone = nowhere
  }
}

# A large stone that is captured belongs to its captor.
rule take(prize, taker) {
  for player in players where stone in prize {
    capture 1 from player.stone into aside
    set player.stone = nowhere
    set player.lost = taker != player
  }
  capture prize for taker
}

rule sow_any_hole() {
  choose hole from board where occupied
  choose_game_direction() when turns == 0
  pick_up(hole)
  sow
}

setup {
  fill board with 5
  fill aside with 2
  for player in players { put_stone(player, player.holes) }
}

turn { sow_any_hole() }

# A large stone captures whatever it falls on, whoever is sowing.
on each seed {
  set company = here.seeds > 1
  for player in players where falls > 0 {
    set player.falls = player.falls - 1
    when player.falls == 0 {
      lift 1 from here
      take(here, player.stone_taker)
      move 1 from hand to here
      set player.stone = here
    }
  }
}

# After an occupied hole, sow on from the next. If that is empty, take the hole beyond it, and every
# further hole that follows a single gap.
on last seed {
  stop unless company
  when here.next.occupied {
    pick_up(here.next)
  } else {
    take(alternate_holes_after(here.next), mover)
  }
}

rule count_up() {
  for player in players { take(player.holes, player) }
  most seeds wins
}

end when players.any(holes.empty) { count_up() }
on stall { count_up() }

# Each large stone fills a hole of its owner's by itself. Other holes get five seeds, or stay empty
# but in play.
between rounds {
  for player in players where store.seeds < 5 {
    player.opponent wins unless players.any(keeper == player)
  }
  for player in players { put_stone(player, player.keeper.holes where empty) }
  for hole in board where empty {
    move 5 from hole.owner.store to hole when hole.owner.store.seeds >= 5
  }
}

example "five seeds in each hole, and each player adds a large stone to their own row" {
  expect legal a1, b1, c1, d1, e1
  play c1
  expect legal a2, b2, c2, d2, e2
  play b2
  expect "5,6,5,5,5/5,5,6,5,5 0,0 south stone=c1,b2"
  expect legal a1, b1, c1, d1, e1, a2, b2, c2, d2, e2
}

example "the first move fixes the direction for both, and an empty hole ends a turn" {
  given "1,0,0,0,2/1,0,2,0,0 0,0 south"
  play a2 clockwise
  expect "0,1,0,0,2/1,0,2,0,0 0,0 north"
  play c1
  expect "0,0,0,0,2/2,1,0,0,0 0,1 south"
}

example "after an occupied hole the next one is sown on" {
  given "1,0,0,0,0/1,1,2,0,0 0,0 south turns=2"
  play a1
  expect "1,0,0,0,0/0,2,0,1,1 0,0 north"
}

example "holes after single gaps are captured, until two occupied holes meet" {
  given "0,1,2,0,4/1,1,0,3,0 0,0 south turns=2"
  play a1
  expect "0,1,0,0,0/0,2,0,0,0 9,0 north"
}

example "North's stone captures for North while South is sowing" {
  given "1,0,0,0,0/3,4,0,0,0 0,0 south turns=2 stone=none,a1"
  play a1
  expect legal 1, 2, 3
  play 1
  expect "1,0,0,0,0/0,1,1,1,0 0,4 north stone=none,b1"
}

example "two stones from one hole fall one at a time" {
  given "1,0,0,0,0/2,3,0,0,0 0,0 south turns=2 stone=a1,a1"
  play a1 2
  expect "1,0,0,0,0/0,1,1,0,0 0,3 north stone=c1,b1"
}

example "a stone that falls last captures, and the turn goes on" {
  given "1,0,0,0,0/1,2,1,0,0 0,0 south turns=2 stone=a1,none"
  play a1
  expect "1,0,0,0,0/0,1,0,1,0 2,0 north stone=b1,none"
}

example "a large stone can be captured" {
  given "1,0,0,0,0/1,1,0,3,0 0,0 south turns=2 stone=none,d1"
  play a1
  expect "1,0,0,0,0/0,2,0,0,0 2,0 north stone=none,none lost=no,yes"
}

example "a stone won in an earlier round captures for its new owner" {
  given "1,0,0,0,0/1,2,0,0,0 0,0 north turns=1 stone=none,a1 lost=no,yes"
  play a1
  expect "1,0,0,0,0/0,1,0,0,0 2,0 south"
}

example "when one row is empty the other player takes the rest" {
  given "1,0,0,0,0/0,0,3,0,2 30,16 south turns=2 stone=c1,e1 aside=0"
  play a2
  expect "0,0,0,0,0/0,0,0,0,0 34,16 - lost=no,yes"
  expect south wins
}

example "both stones fill holes, and holes left empty stay in play" {
  in a match
  given "1,0,0,0,0/0,0,3,0,2 30,16 south turns=2 stone=c1,e1 aside=0"
  play a2 a1 b1
  expect "0,0,5,5,5/1,1,5,5,5 19,1 north round=2 stone=a1,b1 lost=no,yes"
  play a1 clockwise
  expect "1,0,5,5,5/0,1,5,5,5 19,1 south stone=a2,b1"
}

example "a large stone alone keeps a player in the match" {
  in a match
  given "1,0,0,0,0/0,0,3,0,0 43,4 south turns=2 stone=c1,none aside=1"
  play a2 a1 c2
  expect "0,0,1,0,0/1,5,5,5,5 26,4 north round=2 stone=a1,c2"
}

example "a player who can fill no hole loses the match" {
  in a match
  given "1,0,0,0,0/0,0,3,0,2 42,4 south turns=2 stone=c1,e1 aside=0"
  play a2
  expect south wins
}

example "at a stall each player takes their row, and a large stone is not counted" {
  given "0,0,0,0,2/1,0,0,3,0 23,22 north turns=12 stone=d1,none aside=1 quiet=199"
  play a1
  expect "0,0,0,0,0/0,0,0,0,0 26,24 - aside=2"
  expect south wins
}
