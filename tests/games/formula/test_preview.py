"""What a player is shown before choosing."""

from tablee.games.formula.bot import preview
from tests.games.formula.ring import Race, car


def test_a_destination_splits_its_cost_by_cause():
    end = Race(car("L67", 3, stops=1), car("L70")).roll(3, 4).offers["L69"]
    assert (end["braking"], end["overshoot"], end["cost"], end["wear"]) == (2, 2, 4, 14)
    assert (end["path"], end["neighbours"]) == (["L68", "L69"], [1])
    assert end["overshot"] == [{"corner": 3, "short": 1, "spaces": 2}]


def test_a_destination_names_the_black_dice_that_it_brings():
    offers = Race(car("L52", 2), street=True).roll(2, 3).offers
    risks = [(offers[space]["residents"], offers[space]["danger"]) for space in ("L53", "L54", "L55")]
    assert risks == [(True, False), (True, True), (False, False)]


def test_each_gear_shows_its_cost_and_its_odds_of_making_the_corner():
    gears = {gear["gear"]: gear for gear in preview.gears(Race(car("L31", 5, wear=4)).state)}
    assert {number: gear["cost"] for number, gear in gears.items()} == {1: 3, 2: 2, 3: 1, 4: 0, 5: 0, 6: 0}
    assert gears[4]["odds"] == {"clear": 2, "corner": 4, "finish": 0, "costly": 0, "doomed": 0, "fatal": 0}
    assert gears[6]["odds"]["fatal"] == gears[6]["faces"] == 10


def test_each_roll_shows_what_will_be_offered():
    race = Race(car("L31", 5, wear=7), car("M36"), car("L41"))
    for gear in preview.gears(race.state):
        for roll in gear["rolls"]:
            state = race.state.copy()
            engine_test = ["die 20"] if (gear["gear"], roll["roll"]) in ((5, 20), (6, 30)) else []
            for step in [gear["move"], f"die {roll['roll']}", *engine_test]:
                state.play(step)
            for shown, offered in zip(roll["destinations"], preview.destinations(state), strict=True):
                assert shown.items() <= offered.items()


def test_nothing_is_shown_for_another_stage():
    assert preview.destinations(Race(car("L20")).state) == preview.gears(Race(players=2).state) == []
