game "Mine" extends "kalah"
seeds stones worth 10
