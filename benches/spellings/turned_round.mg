game "Hoyito, put another way" {
  note "One round of Hoyito with other names, no helper rule and the conditions turned round."
}

board 2 x 6
sowing anticlockwise around board

setup { fill board with 4 }

turn {
  choose casita from board where owner == mover and not empty
  go casita
  lift casita
  sow
}

on each seed {
  unless 4 != here.seeds {
    capture here
    when 5 > hand.seeds + board.seeds {
      capture hand
      capture board
    }
  }
}

on last seed {
  when 1 >= here.seeds { stop } else { relay here }
}

on no move { pass }

end when not board.occupied
