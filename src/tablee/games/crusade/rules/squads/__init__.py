"""What the players do: build their squads, give orders, move, attack and meet their objectives."""
