"""Attacks by either side, and the wounds that they deal."""
