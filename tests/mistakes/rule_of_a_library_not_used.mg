game "Mine" extends "kalah"
between rounds { refill_or_close(4) }
