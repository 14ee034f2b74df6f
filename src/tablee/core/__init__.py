"""The engine: what every game is made of. It knows no game, no bot and no table."""
