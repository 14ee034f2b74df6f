"""Each game's study, against what must be so whatever the dice."""

import pytest

import tablee
from tablee import lab
from tablee.core.spec import class_named
from tablee.research.study import Study


def run(game, games=10, bots="normal", **options):
    return lab.run(game, games=games, seed=1, bots=bots, options=options).json()


def total(table):
    return sum(row["total"] for row in table.values())


def study_at(game, position):
    return class_named(game.spec.study, Study)(game), game.start(position)


@pytest.mark.parametrize("game_id", tablee.game_ids())
def test_a_game_cut_short_lasts_max_rounds(game_id):
    found = run(game_id, bots="random", max_rounds=2)
    assert found["games_by_rounds"] == {"2": 10}
    assert found["max_rounds"]["games"] == 10


def test_karts_go_by_kart_and_every_death_is_counted_once_everywhere():
    found = run("karts", karts="ten,king,jack,queen")
    assert [found["dimensions"]["kart"][kart] for kart in ("ten", "king", "jack", "queen")] == [
        *found["seats"].values()
    ]
    deaths = total(found["counts"]["kills_by_item"])
    assert deaths == total(found["counts"]["deaths_by_kart"]) == sum(found["heat"]["deaths"].values()) > 0
    assert set(found["counts"]["powers_used"]) == {"king", "queen", "jack", "ten"}


def test_the_kart_furthest_on_leads():
    horses = [{"kart": "king", "at": 21}, {"kart": "ten", "at": "inn2"}, {"kart": "jack", "at": 3}]
    study, state = study_at(tablee.load("karts", players=3), {"horses": horses})
    first, second, third = study.standing(state)
    assert second > first > third


def test_tactik_partners_lead_and_win_together():
    found = run("tactik", 4, teams=True)
    assert found["seats"]["1st"] == found["seats"]["3rd"]
    assert found["bots"]["normal"]["rate"] == 0.5
    assert found["dimensions"]["place_at_half_way"]["ahead"]["seats"] == 8
    assert total(found["counts"]["captures_by_card"]) == sum(found["heat"]["captures"].values()) > 0


def test_monkey_counts_four_deals_with_beans():
    found = run("monkey", 4, players=3, beans=True)
    assert sum(found["heat"]["cards_that_players_go_out_on"].values()) == 4 * 4 * 2
    assert found["course"]["top_score"]["mean"] > 1
    assert sum(row["seats"] for row in found["dimensions"]["tigers_and_monkeys_in_first_hand"].values()) == 12


def test_formula_puts_overshooting_down_to_corners_and_all_wear_on_the_track():
    found = run("formula", bots="random", players=3, cars_per_seat=2)
    causes = found["counts"]["wear_by_cause"]
    at_corners = {cause: row for cause, row in causes.items() if cause in ("overshoot", "missed_corner")}
    assert total(found["counts"]["wear_by_corner"]) == total(at_corners) > 0
    assert sum(found["heat"]["wear_lost"].values()) == total(causes)
    assert found["dimensions"]["grid_place"]["1st"]["seats"] == 10


def test_formulas_grid_place_is_the_one_rolled_for():
    game = tablee.load("formula", players=3)
    study, state = study_at(game, None)
    for die in (5, 2, 17):
        state.play(f"die {die}")
    assert study.dimensions(state, state) == {"grid_place": ["2nd", "3rd", "1st"]}


def test_crusade_goes_by_chapter_and_mission_accounts_for_each_marine_and_has_no_leader():
    found = run("crusade", 3, players=2, mission="warlord", chapters="ultramarines,blood_angels")
    assert list(found["dimensions"]["mission"]) == ["The Warlord"]
    assert list(found["dimensions"]["chapter"].values()) == [found["seats"]["1st"]] * 2
    assert total(found["counts"]["marines"]) == 3 * 2 * 5
    assert "lead_changes" not in found["course"]


def test_compared_tracks_each_have_all_their_own_corners_and_no_others():
    tracks = ["monaco", "race-city"]
    found = lab.run("formula", games=3, seed=1, bots="random", compare={"track": tracks}).json()
    for track, value in zip(tracks, found["compare"]["values"], strict=True):
        corners = value["counts"]["wear_by_corner"]
        names = [corner["name"] for corner in tablee.load("formula", track=track).options["track"]["corners"]]
        assert [row.partition(". ")[2] for row in corners] == names
        assert not any("change" in figure for figure in corners.values())
