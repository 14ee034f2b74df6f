"""Each game's quick `random_action` draws the very step that its listed actions and chances would, at every step."""

import pytest

import tablee

STEPS = 4000
SETTINGS = [
    *((game_id, {}) for game_id in tablee.game_ids()),
    ("karts", {"players": 2, "exact_finish": True, "king_toll": 4}),
    ("tactik", {"teams": True, "jokers": 4}),
    ("tactik", {"teams": True, "forced_play": True, "pieu": True}),
    ("tactik", {"teams": True, "preset": "leaflet"}),
    ("monkey", {"players": 6, "beans": True, "free_take": True}),
    ("formula", {"players": 8, "street": True, "preset": "rulebook"}),
]


@pytest.mark.parametrize(("game_id", "options"), SETTINGS, ids=str)
def test_playouts_are_the_games_drawn_from_actions_and_chances(game_id, options):
    game, rng = tablee.load(game_id, **options), tablee.Rng(7)
    games = steps = 0
    while steps < STEPS:
        state = game.start()
        while state.player != tablee.OVER:
            quick = state.random_action(rng.copy())
            plain = rng.weighted(state.chances()) if state.player == tablee.CHANCE else rng.pick(state.actions())
            assert quick == plain, state.position()
            state.apply(plain)
            steps += 1
        games += 1
    assert game.playouts(games, seed=7) == steps
