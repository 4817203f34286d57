game "Mine" extends "kalah" {
  region "Ghana
}
