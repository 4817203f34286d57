game "Mine" extends "raja_pasu_mandiri"
on no move { mover loses }
