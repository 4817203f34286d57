game "Mine" extends "kalah"
rule take four { capture here }
