game Mine extends "kalah"
