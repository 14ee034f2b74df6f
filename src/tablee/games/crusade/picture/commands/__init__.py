"""What a player can touch and is asked, while building or commanding a squad."""
