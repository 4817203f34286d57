# Ways to lay the board out again between rounds, and to say who starts. They expect an empty
# board, with every seed in a store.

# Each player fills as many holes as they can with `n` seeds, from their left, and closes the rest;
# when fewer than two players can fill a hole, the most seeds win the match.
rule refill_or_close(n) {
  most seeds wins when (players where store.seeds >= n).count < 2
  for player in players {
    for hole in player.holes {
      set hole.closed = player.store.seeds < n
      move n from player.store to hole when not hole.closed
    }
  }
}

# The winner of a round starts the next; after a draw, the player who did not start it does.
rule winner_starts() {
  winner plays next when winner != nobody
  starter.opponent plays next when winner == nobody
}
