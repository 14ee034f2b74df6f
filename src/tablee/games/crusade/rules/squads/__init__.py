"""What the players do: muster, give orders, move, attack and meet their objectives."""
