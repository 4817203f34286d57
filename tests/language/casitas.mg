game "Casitas <b>"

board 2 x 4
place pot
place reserve of player
sowing anticlockwise around board
setup {
  fill board with 3
  fill pot with 2
  fill mover.reserve with 0
}

call hole "casita", "casitas"
call seed "kete"
call store "kazan"
call c1, b2 "nyumba"
call pot "calabash"

var secret = 0

turn {
  choose hole from (mover.holes, pot) where occupied
    asking "Which casita do you empty, bearing in mind that either of the players may empty the calabash instead?"
  set secret = secret + 1
  when hole == pot {
    capture pot
  } else {
    choose way from clockwise "To the left, as the <i>old people</i> of the village do on market days and on feast days",
      anticlockwise "To the right"
    set direction = way
    say "Lift them all and sow them."
    sow hole
  }
}

say "A kete that makes four wins them all."
on each seed { capture here when here.seeds == 4 }

end when secret > 50

on no move { most seeds wins }

example "the calabash can be emptied" {
  play pot
  expect "3,3,3,3/3,3,3,3 2,0 north pot=0"
}
