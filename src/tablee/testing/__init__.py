"""Tests that any game can run, ours or yours: the engine's contract, and playthroughs that pin the rules."""

from tablee.testing.conformance import check_game
from tablee.testing.playthroughs import check_playthrough, record_playthrough
from tablee.testing.trial import BrokenRule

__all__ = ["BrokenRule", "check_game", "check_playthrough", "record_playthrough"]
