game "Hoyito, with a count doubled" extends "hoyito"

on each seed { casa(mover) when 8 == 2 * here.seeds }
