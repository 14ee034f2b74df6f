"""A run is on the build that it claims. `make test` makes its claim in TABLEE_EXPECTED_BUILD."""

import os
import sys

import tablee


def test_the_engine_and_every_game_are_on_the_expected_build():
    build = "compiled" if tablee.COMPILED else "interpreted"
    assert build == os.environ.get("TABLEE_EXPECTED_BUILD", build)
    games = [tablee.load(game_id) for game_id in tablee.game_ids()]
    own = [type(game.start()) for game in games if type(game).__module__.startswith("tablee.")]
    for kind in [tablee.Rng, tablee.State, tablee.Game, tablee.Sight, *own]:
        assert sys.modules[kind.__module__].__file__.endswith(".py") != tablee.COMPILED, kind
