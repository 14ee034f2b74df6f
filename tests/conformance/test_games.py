"""Every registered game holds the contract, at each number of players and under each preset."""

import os

import pytest

import tablee
from tablee.testing import check_game

ALSO_RUN_COMPILED = os.environ.get("TABLEE_OTHER_BUILD") == "compiled"


def settings():
    for game_id in tablee.game_ids():
        spec = tablee.load(game_id).spec
        low, high = spec.players.low, spec.players.high
        # `make test` runs both builds, and the slower one need not go through every count again.
        for players in sorted({low, high}) if ALSO_RUN_COMPILED else range(low, high + 1):
            yield pytest.param(game_id, {"players": players}, id=f"{game_id}-{players}")
        for preset in spec.presets:
            yield pytest.param(game_id, {"preset": preset}, id=f"{game_id}-{preset}")
        yield pytest.param(game_id, {"max_rounds": 2}, id=f"{game_id}-cut-short")


def test_games_are_registered():
    assert tablee.game_ids()


@pytest.mark.parametrize(("game_id", "options"), list(settings()))
def test_the_game_conforms(game_id, options):
    """To spare time, a picture is checked at the usual number of players, and in one build: it is never compiled."""
    game = tablee.load(game_id, **options)
    check_game(game, picture=options == {"players": game.spec.players.default} and not ALSO_RUN_COMPILED)
