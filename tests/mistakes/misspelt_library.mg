game "Mine" extends "kalah"
use "ruonds"
