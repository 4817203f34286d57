game "Mine" extends "kalah"
on last seed {
  choose hole from here "This one", here.next
  capture hole
}
