game "Mine" extends "kalah"
use 'rounds'
