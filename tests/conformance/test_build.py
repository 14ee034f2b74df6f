"""A run is on the build that it claims. `make test` makes its claim in TABLEE_EXPECTED_BUILD."""

import math
import os
import sys
from pathlib import Path

import pytest

import tablee
from tablee.adapters.episodes import Episodes, Seeds
from tablee.research.encoder import writer_of


def test_the_engine_and_every_game_are_on_the_expected_build():
    build = "compiled" if tablee.COMPILED else "interpreted"
    assert build == os.environ.get("TABLEE_EXPECTED_BUILD", build)
    games = [tablee.load(game_id) for game_id in tablee.game_ids()]
    own = [type(game.start()) for game in games if type(game).__module__.startswith("tablee.")]
    for kind in [tablee.Rng, tablee.State, tablee.Game, tablee.Sight, *own]:
        assert sys.modules[kind.__module__].__file__.endswith(".py") != tablee.COMPILED, kind


def python_files_run_by(call):
    """Compiled functions have no frames, so a profiler sees only the interpreted ones."""
    seen = set()
    sys.setprofile(lambda frame, event, _: event == "call" and seen.add(Path(frame.f_code.co_filename)))
    try:
        call()
    finally:
        sys.setprofile(None)
    package = Path(tablee.__file__).parent
    return {file.relative_to(package).as_posix() for file in seen if file.is_relative_to(package)}


@pytest.mark.parametrize("game_id", tablee.game_ids())
def test_no_hot_module_is_left_uncompiled(game_id):
    """Hot is whatever a playout or a search runs. The bot that starts the search is not."""
    game = tablee.load(game_id, max_rounds=3)
    match, strong = tablee.Match(game, seed=1), tablee.bot("strong", seed=1, playouts=4)
    opening = game.start()
    game.prepare(math.inf)

    def play():
        state = opening.copy()
        while state.player != tablee.OVER:
            state.perform(state.random_action(strong.rng))
        for _ in range(12):
            if match.state.player != tablee.OVER:
                sight = match.state.sight(match.state.player)
                match.state.play(sight.name(strong.choose(sight)))
                while match.state.player == tablee.CHANCE:
                    match.state.perform(match.state.random_action(strong.rng))

    interpreted = python_files_run_by(play) - {"bots/strong.py", "bots/simple.py"}
    if tablee.COMPILED:
        assert interpreted == set()
    else:
        assert {"core/state.py", "bots/search/contest.py", f"games/{game_id}/game.py"} <= interpreted


@pytest.mark.parametrize("game_id", tablee.game_ids())
def test_a_batch_of_games_runs_no_interpreted_module(game_id):
    game = tablee.load(game_id, max_rounds=3)
    episodes, rng = Episodes(writer_of(tablee.encoder(game)), [Seeds(1), Seeds(2)], None), tablee.Rng(1)
    interpreted = python_files_run_by(lambda: [episodes.step(episodes.random_actions(rng)) for _ in range(30)])
    if tablee.COMPILED:
        assert interpreted == set()
    else:
        assert {"adapters/episodes.py", "research/writer.py", f"games/{game_id}/research/writer.py"} <= interpreted
