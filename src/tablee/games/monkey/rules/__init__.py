"""The rules. They import nothing else of the game."""
