game "Mine" extends "kpo"
team reds, south, north
