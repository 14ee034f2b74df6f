"""States, sights and matches draw themselves, at any step, and show no more than their viewer knows."""

import pytest

import tablee
from tablee.core.transcript import Transcript
from tests.adapters.settings import SHORT, TWINS, states_of, twins
from tests.conformance.toy import DUEL


@pytest.mark.parametrize("game_id", SHORT)
def test_a_state_draws_itself_from_the_opening_to_the_end(game_id):
    drawings = [
        state._repr_html_()
        for step, state in enumerate(states_of(tablee.load(game_id, **SHORT[game_id]), seed=1))
        if step < 3 or step % 29 == 0 or state.player == tablee.OVER
    ]
    assert all(drawing.startswith("<iframe") for drawing in drawings)
    assert len(set(drawings)) > 2


@pytest.mark.parametrize("game_id", TWINS)
def test_twin_games_are_drawn_alike(game_id):
    for game, *both, seat in twins(game_id)[:3]:
        matches = [tablee.Match.from_record(Transcript(game, None, steps).record(), seed=1) for steps in both]
        for shown in (matches, [match.state for match in matches], [match.state.sight(seat) for match in matches]):
            assert shown[0]._repr_html_() == shown[1]._repr_html_()


def test_a_game_with_no_picture_shows_its_view_and_its_log():
    assert "dealt: seat 1" in tablee.Match(DUEL.build({}), seed=1)._repr_html_()
