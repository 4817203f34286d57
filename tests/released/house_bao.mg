game "House Bao" extends "bao"

stall after 100 turns
