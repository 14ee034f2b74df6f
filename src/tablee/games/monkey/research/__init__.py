"""What the lab counts in this game, and how a sight of it is written as numbers."""
