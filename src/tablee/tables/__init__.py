"""Seats, turns, the moves of bots, and storage: the referee, with no HTTP in it."""
