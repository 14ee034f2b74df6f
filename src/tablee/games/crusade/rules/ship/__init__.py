"""The ship's squares, walls and doors, and who stands and sees where."""
