"""The ship's squares, walls and doors, and its lines of sight. Nothing here changes during a game."""
