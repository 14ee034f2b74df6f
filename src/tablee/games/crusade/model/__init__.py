"""What a game holds: its figures and cards, its pieces, and the tasks that are under way."""
