"""The strength of each kart's power, and what the table says of it."""

import pytest

import tablee
from tablee.display.picture import picture_of
from tests.games.karts.track import Race, jack, king, queen, ten


@pytest.mark.parametrize(
    ("toll", "die", "ends"), [(1, 3, [39, 38]), (3, 3, [37, 38]), (3, 4, [38, "inn3"]), (3, 5, [39, 38])]
)
def test_king_toll_is_the_cost_of_his_square(toll, die, ends):
    assert Race(ten(36), king(38), king_toll=toll).roll(die).at == ends


@pytest.mark.parametrize("bonus", range(4))
def test_queen_bonus_is_what_she_gains_on_a_straight(bonus):
    assert Race(queen(36), king(0), queen_bonus=bonus).roll(2).at[0] == 38 + bonus
    assert Race(queen(41), king(0), queen_bonus=bonus).roll(2).at[0] == 43


@pytest.mark.parametrize("bonus", range(4))
def test_jack_bonus_is_what_he_gains_round_a_corner(bonus):
    assert Race(jack(41), king(0), jack_bonus=bonus).roll(2).at[0] == 43 + bonus
    assert Race(jack(36), king(0), jack_bonus=bonus).roll(2).at[0] == 38


def test_queen_min_die_is_the_lowest_roll_that_gains_her_bonus():
    assert [Race(queen(36), king(0), queen_min_die=3).roll(die).at[0] for die in (2, 3)] == [38, 40]


def test_jack_min_die_is_the_lowest_roll_that_gains_his_bonus():
    assert [Race(jack(41), king(0), jack_min_die=3).roll(die).at[0] for die in (2, 3)] == [43, 45]


def test_the_lowest_die_is_the_one_rolled_before_any_halving():
    assert Race(queen(36, shrunk_by=1), king(0), queen_min_die=4).roll(4).at[0] == 39


@pytest.mark.parametrize(("percent", "die", "surge"), [(0, 4, 0), (40, 4, 1), (40, 5, 2), (100, 3, 3), (200, 2, 4)])
def test_ten_surge_is_his_share_of_the_overtakers_die(percent, die, surge):
    assert Race(jack(36), ten(37), ten_surge=percent).roll(die).at[1] == 37 + surge


def test_the_most_points_that_a_bonus_can_give_stand_in_a_position():
    race = Race(queen(36, "red"), king(0), queen_bonus=3).roll(1, "step").state
    assert race.position()["move"]["points"] == 3
    assert race.game.start(race.position()).position() == race.position()


def test_the_balanced_preset_changes_the_powers_alone():
    plain, balanced = tablee.load("karts").options, tablee.load("karts", preset="balanced").options
    assert {name.split("_")[0] for name in plain if plain[name] != balanced[name]} <= {"king", "queen", "jack", "ten"}
    assert balanced["king_toll"] > plain["king_toll"]


@pytest.mark.parametrize(
    ("options", "language", "words"),
    [
        ({}, "en", "One more square when her die takes her past no corner.<"),
        ({"king_toll": 4}, "en", "costs the others 4 points"),
        ({"king_toll": 1}, "en", "</b> He earns an item"),
        ({"jack_bonus": 2, "jack_min_die": 3}, "en", "2 more squares when his die takes him past a corner. It takes"),
        ({"queen_bonus": 0}, "en", "Queen.</b> No power"),
        ({"ten_surge": 16}, "en", "Ten.</b> No power"),
        ({"ten_surge": 75}, "en", "75% of the overtaker’s die"),
        ({"queen_bonus": 3}, "fr", "3 cases de plus quand"),
    ],
)
def test_the_guide_gives_the_powers_in_force(options, language, words):
    assert words in picture_of(tablee.load("karts", **options), language).asset("guide.html")


@pytest.mark.parametrize(
    ("event", "words"),
    [
        ({"kind": "toll", "at": 9}, "pays 3 points"),
        ({"kind": "blocked", "cause": "toll"}, "costs 3 points"),
        ({"kind": "bonus", "kart": "queen", "at": 9}, "one more square"),
        ({"kind": "bonus", "kart": "jack", "at": 9}, "2 more squares"),
    ],
)
def test_the_log_gives_the_powers_in_force(event, words):
    assert words in picture_of(tablee.load("karts", king_toll=3, jack_bonus=2), "en").line({"seat": 0, **event})


@pytest.mark.parametrize(
    ("event", "sign"), [({"kind": "toll"}, "toll-6"), ({"kind": "bonus", "kart": "jack"}, "plus-3")]
)
def test_the_sign_that_rises_shows_the_power_in_force(event, sign):
    game = tablee.load("karts", king_toll=6, jack_bonus=3)
    picture = picture_of(game, "en")
    assert f"k-{sign}" in str(picture.cues({"seat": 0, "at": 9, **event}, game.start().view()))
    assert f'id="k-{sign}"' in picture.asset("art.svg")
