game "Mine" extends "kpo"
team south, north
team east, south
