# Ways to settle which way seeds go. The rules stand in `turn`, before `sow`.

# The player chooses which way to sow.
rule choose_direction() {
  choose way from clockwise, anticlockwise asking "Which way do you sow?"
  set direction = way
}

# Seeds go clockwise if `hole` is in the left half of its row, as seen from that side, and
# anticlockwise if it is in the right half; if it is the middle hole, the player chooses.
rule head_for_nearer_end(hole) {
  let past_middle = 2 * hole.number - (mover.outer.count + 1)
  when past_middle == 0 {
    choose_direction()
  } else {
    set direction = when past_middle < 0 then clockwise else anticlockwise
  }
}

# The direction in which everyone sows.
# A game uses it with: sowing game_direction around board
var game_direction = anticlockwise lasting match
call game_direction "direction of play"

# The player chooses the direction in which everyone sows from now on.
rule choose_game_direction() {
  choose way from clockwise, anticlockwise asking "Which way will everyone sow from now on?"
  set direction = way
  set game_direction = direction
}

# The direction in which a player sows.
# A game uses it with: sowing mover.own_direction around mover.holes
var own_direction of player = clockwise
call own_direction "direction"

# The player chooses the direction in which they sow from now on.
rule choose_own_direction() {
  choose way from clockwise, anticlockwise asking "Which way will you sow from now on?"
  set direction = way
  set mover.own_direction = direction
}

# The seeds in hand go anticlockwise, but if they set out from one of `holes` the player may send
# them clockwise.
# Call it whenever the hand has been filled. To allow that only for a capture, add to
# `on last seed`: require strikes when direction == clockwise
rule may_reverse_from(holes) {
  set direction = anticlockwise
  choose_direction() when here in holes
}
