"""The shared suites play each game's defaults and presets, and none of those has teams."""

import pytest

import tablee
from tablee.display.picture import picture_of
from tablee.display.texts import LANGUAGES
from tablee.testing import check_game
from tests.games.tactik.tables import lively_move

TEAMS = [{"teams": True, "forced_play": True}, {"teams": True, "preset": "leaflet"}]


@pytest.mark.parametrize("options", TEAMS)
def test_a_team_game_conforms(options):
    check_game(tablee.load("tactik", max_rounds=17, **options), games=1)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_event_of_a_team_game_has_its_line(language):
    game = tablee.load("tactik", **TEAMS[1])
    match, rng, picture = tablee.Match(game, seed=1), tablee.Rng(1), picture_of(game, language)
    while match.moves():
        match.play(lively_move(match.state, rng))
    lines = [(event["kind"], picture.narrate(event)) for event in match.events(0)]
    assert {kind for kind, line in lines if not line} == {"dealt"}
    assert {"gave", "exchanged", "all_home", "reshuffled"} <= {kind for kind, _ in lines}
    assert not any("{" in line or "None" in line for _, line in lines if line)
