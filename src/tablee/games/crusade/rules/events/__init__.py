"""The event cards: the deck, and what each card can act on and does."""
