game "Mine" extends "hoyto"
