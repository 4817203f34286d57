game "Mine" extends "kalah"
use "oware"
