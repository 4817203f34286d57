game "Mine" extends "kalah"
on last sed {
  capture here when here.seeds is 4
}
