"""The rules of the game, which know nothing of the folders beside them."""
