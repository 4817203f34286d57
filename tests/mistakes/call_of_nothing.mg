game "Mine" extends "kalah"
call hoel "casita"
