game "New"

# Holes in each row. Try another number with `--set columns=4`.
option columns = 6 in 3..9

# Two rows: South owns the near one and North the far one.
board 2 x columns

# Seeds go round all the holes. Add `, mover.store` to sow into your own store too.
sowing anticlockwise around board

# The seeds in each hole at the start.
setup { fill board with 4 }

# Lift all the seeds from one of your holes, and sow them one by one.
turn {
  choose hole from mover.holes where occupied
  sow hole
}

# `here` is where the last seed fell. Making two or three in the opponent's row captures them.
on last seed {
  capture here when here in opponent.holes and here.seeds in 2..3
  # To lift an occupied hole and sow on, take away the `#` from the next line.
  # relay when here.seeds > 1
}

# When the player to move has no seeds, each takes what is left in their own row.
end when mover.holes.empty {
  for player in players { capture player.holes for player }
  most seeds wins
}
