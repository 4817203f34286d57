game "Mine" extends "kalah"
rule take_four() { capture here when here.seeds == 4 }
