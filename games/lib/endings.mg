# Ways to count up when play stops.

# Each player takes the seeds left in their own holes, and the most seeds win.
rule collect() {
  for player in players { capture player.holes for player }
  most seeds wins
}

# All the seeds left on the board go to `player`, and the most seeds win.
rule collect_for(player) {
  capture board for player
  most seeds wins
}
