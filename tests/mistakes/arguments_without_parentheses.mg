game "Mine" extends "kalah"
rule take(hole) { capture hole }
on last seed { take here }
