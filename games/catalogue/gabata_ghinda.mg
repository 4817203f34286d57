game "Gabata (Ghinda)" extends "lamosh" {
  region "Ghinda, Eritrea"
  source "Pankhurst 1971: 172."
  note "With `lapses`, rounds often stall: a jen can leave too few seeds to make a four."
}

# Whether a player may fail to take a four that is due to them.
option lapses = no in yes, no

# Whether a four was left lying in a hole. The next seed to fall there makes it a jen.
var missed of hole = no
call missed "missed four or jen"

# Each player's first turn starts from their leftmost hole.
assume "A player whose leftmost hole is empty on their first turn may sow any other."
assume "The owner may start a turn from a jen. Once emptied, it is an ordinary hole again."
assume "Every round has the same opening."
turn {
  choose hole from mover.holes where occupied
  prefer turns > 1 or hole.previous in opponent.holes
  set hole.missed = no
  sow hole
}

# A four is due to the owner of its hole, or to the sower if the last seed made it.
assume "A jen comes only from a missed capture, so there is none unless `lapses` is set."
assume "Only a seed being sown makes a capture: fours that are laid out stay."
assume "A capture by the last seed ends the turn."
on each seed {
  when here.seeds == 4 and not here.missed {
    let taker = when hand.empty then mover else here.owner
    when lapses {
      choose action from take "Take the four", leave "Leave them" by taker
        asking "Do you take the four seeds?"
      set here.missed = action == leave
    }
    capture here for taker unless here.missed
    stop when hand.empty
  }
}

# A last seed in a jen is captured with one other.
assume "A last seed that makes a jen already takes from it, and taking from one ends the turn."
on last seed {
  when here.missed {
    capture 2 from here
    set here.missed = here.occupied
  } else when here.seeds > 1 {
    relay
  }
}

example "four seeds a hole, and both players begin from their left" {
  expect "4,4,4,4,4,4/4,4,4,4,4,4 0,0 south"
  expect legal a1
  play a1
  expect "6,6,1,0,6,6/2,7,1,6,1,6 0,0 north"
  expect legal f2
}

example "later any hole will do, and a four on the way goes to the hole's owner" {
  given "2,0,0,0,0,1/3,3,0,0,0,1 0,0 north turns=3"
  expect legal a2, f2
  play a2
  expect "0,0,0,0,0,1/0,0,0,0,0,1 4,4 south"
}

example "a four that is left becomes a jen, which gives up two seeds to a last seed" {
  set lapses = yes
  given "1,0,0,0,0,1/3,0,0,0,0,0 0,0 north turns=3"
  play a2
  expect legal take, leave
  play leave
  expect "0,0,0,0,0,1/4,0,0,0,0,0 0,0 south missed=a1"
  given "1,0,0,0,0,1/5,0,0,0,0,0 0,0 north turns=3 missed=a1"
  play a2
  expect "0,0,0,0,0,1/4,0,0,0,0,0 0,2 south missed=a1"
}

example "a four in a jen is not captured" {
  set lapses = yes
  given "1,0,0,0,0,0/2,3,0,0,0,0 0,0 south turns=2 missed=b1"
  play a1
  expect "1,0,0,0,0,0/0,4,1,0,0,0 0,0 north"
}

example "a jen that is sown is a jen no longer" {
  set lapses = yes
  given "1,0,0,0,0,0/5,0,0,0,0,0 0,0 south turns=2 missed=a1"
  play a1
  expect "1,0,0,0,0,0/0,1,1,1,1,1 0,0 north missed=none"
}

example "a bare row ends the round, and two odd seeds go to the weaker player" {
  in a match
  given "0,0,0,0,0,0/1,0,0,0,0,3 26,18 south turns=2"
  play a1
  expect "4,4,4,4,4,4/4,4,4,4,4,4 0,0 north round=2 owner=f2:south"
  expect legal e2
}
