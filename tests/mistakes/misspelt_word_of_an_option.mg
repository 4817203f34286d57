game "Mine" extends "kalah"
option taking = single in single, double
on last seed { capture here when taking == dubble }
