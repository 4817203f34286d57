# Two players sowing at once. Speed of hand cannot be played, so they sow at the same pace: one seed
# each in turn, the mover first. A race does not run the game's seed events. The game names what
# they do as rules, and hands those to the race as well:
#   turn { when turns == 0 { race(board, landing) } else { … } }
#   on last seed { landing() }

# The seeds a racing player has yet to sow.
place handful of player

# Where a racing player's last seed fell.
var reached of player = nowhere lasting turn

# Where a racing player's lap began.
var set_out_from of player = nowhere lasting turn

# The way a racing player is going.
var heading of player = anticlockwise lasting turn

# Who finished the race first.
var first_home = nobody lasting turn

# The hole where this lap began.
# A rule that is handed to a race says this in place of `origin`.
define lap_start = when mover.set_out_from == nowhere then origin else mover.set_out_from

# Both players sow at once, a seed each in turn and the player first, until both have stopped, and
# the first to stop plays next; each begins by picking up one of their own holes in `holes`; in
# place of the usual rules, `landing` applies whenever a hand empties, and a player stops if it does
# not fill the hand again.
# The rule `landing` must not `stop`.
rule race(holes, landing) { race_with_each_seed(holes, carry_on, landing) }

# Both players sow at once, a seed each in turn and the player first, until both have stopped, and
# the first to stop plays next; each begins by picking up one of their own holes in `holes`; in
# place of the usual rules, `passing` applies after every seed and then `landing` if the hand is
# empty, and a player stops if that does not fill the hand again.
rule race_with_each_seed(holes, passing, landing) {
  join_race(holes)
  as opponent { join_race(holes) }
  # Relays can go round for ever. A race that outlasts any real one is called off.
  let beats = 0
  while players.any(handful.occupied) and beats < 20000 {
    race_one_seed(passing, landing)
    as opponent { race_one_seed(passing, landing) }
    set beats = beats + 1
  }
  for player in players {
    move player.handful to player.reached when player.handful.occupied
    set player.set_out_from = nowhere
  }
  first_home plays next when first_home != nobody
}

# The player picks up one of their own holes among `holes`, ready to race.
rule join_race(holes) {
  when (holes within mover.holes).occupied {
    choose hole from holes within mover.holes where occupied
      asking "From which hole do you start the race?"
    move hole to mover.handful
    set mover.reached = hole
    set mover.set_out_from = hole
    set mover.heading = direction
  }
}

# A racing player who still holds seeds drops one.
rule race_one_seed(passing, landing) {
  when mover.handful.occupied {
    set direction = mover.heading
    lift mover.handful
    go mover.reached.next
    move 1 from hand to here
    passing()
    when hand.empty {
      landing()
      set mover.set_out_from = here
      set mover.heading = direction
      set first_home = mover when hand.empty and first_home == nobody
    }
    set mover.reached = here
    move hand to mover.handful
  }
}

# Nothing more happens.
rule carry_on() {}
