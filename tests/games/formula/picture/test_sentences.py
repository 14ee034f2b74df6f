"""What the table says of the race, its cars and its rules."""

import pytest

import tablee
from tablee.display.cues import hit
from tablee.display.picture import picture_of, tried
from tablee.games.formula.tracks import built_in
from tests.games.formula.picture.drawn import drawn, lane_before, race
from tests.games.formula.ring import Race, car

FINISHED = {"lap": 1, "gear": 4}
TWO_EACH = {"players": 2, "cars_per_seat": 2}


def english(state):
    return picture_of(state.game, "en")


def test_the_police_record_is_that_of_the_cars_still_racing():
    clockings = [{"lap": 1, "car": 1, "speed": 60}]
    cars = car("L100", 4, wear=9), FINISHED
    state = Race(*cars, street=True, position={"finished": [1], "clockings": clockings}).state
    [reward] = [event for event in tried(state, "gear 4", "die 7", "to L107") if event["kind"] == "rewarded"]
    assert "of the cars still racing" in english(state).line(reward)
    assert "parmi les voitures encore en course" in picture_of(state.game, "fr").line(reward)


@pytest.mark.parametrize(
    ("options", "said", "unsaid"),
    [
        ({}, ["1 lap of Monaco", "strains the engine", "may not swerve"], ["starts a new lap", "In a street race"]),
        ({"laps": 3, "wear": 7, "max_rounds": 9}, ["3 laps", "more than 7", "after 9 rounds"], ["Each player drives"]),
        ({"cars_per_seat": 2, "street": True}, ["drives 2 cars", "Once a lap, after"], ["The police reward", "11 or"]),
        ({"track": "race-city"}, ["ten times its gear", "The police reward", "11 or more"], ["ten times its roll"]),
        (
            {"track": "race-city", "preset": "rulebook"},
            ["ten times its roll", "every car in those gears", "once for each of those", "may swerve"],
            ["ten times its gear", "strains the engine", "may not swerve"],
        ),
    ],
)
def test_the_rules_page_is_of_this_table(options, said, unsaid):
    guide = picture_of(tablee.load("formula", **options), "en").asset("guide.html").striptags()
    assert [words for words in said + unsaid if words in guide] == said


def test_wear_lost_to_a_die_is_news_for_its_driver_alone_and_sounds_a_hit():
    state = race([{"space": "L75", "gear": 2}, {"space": "L79", "gear": 2}], turn=0, stage="move", roll=3)
    picture, view = english(state), state.view()
    events = tried(state, "to L78", "die 20", "die 1")
    news = [[line.striptags() for event in events if (line := picture.news(event, [seat]))] for seat in (0, 1)]
    assert news == [[], ["Player 2 loses 1 wear point in a collision (17 left)."]]
    assert [event["die"] for event in events if hit() in picture.cues(event, view)] == [1]


def test_going_out_is_news_and_sounds_a_hit():
    state = race([{"space": "L100", "gear": 2, "wear": 1}, {"space": "L20", "gear": 2}], stage="move", roll=3)
    picture, view = english(state), state.view()
    [out] = [event for event in tried(state, "to L100") if picture.news(event, [0])]
    assert out["kind"] == "out"
    assert hit() in picture.cues(out, view)


def test_a_seat_with_no_car_left_is_told_so():
    state = race([{}, FINISHED, {"space": "L20", "gear": 2}], finished=[1], out=[0])
    said = [english(state).out_of_play(state.sight(seat), seat) for seat in range(3)]
    assert said == ["Player 1 is out of the race.", "Player 2 has finished: 1st.", ""]
    state = race([{}, FINISHED, FINISHED, {"space": "L20", "gear": 2}], options=TWO_EACH, finished=[2, 1], out=[0])
    said = [english(state).out_of_play(state.sight(seat), seat) for seat in range(2)]
    assert said == ["Player 1 has no car left on the track (no. 2: 2nd, no. 1: out).", ""]


def test_the_result_gives_each_car_its_own_place():
    state = race([FINISHED, FINISHED, {}, FINISHED], options=TWO_EACH, finished=[1, 0, 3], out=[2])
    assert state.outcome()["places"] == [1, 2]
    said = [english(state).result_of(state.sight(None), seat) for seat in range(2)]
    assert said == ["no. 2: 1st, no. 1: 2nd", "no. 4: 3rd, no. 3: out"]


def test_after_the_flag_nothing_speaks_of_a_race_to_come():
    state = race([{}, FINISHED], finished=[1], out=[0], rounds=20)
    assert english(state).summary(state.sight(None))[0] == "Monaco, round 20."
    assert drawn(state)["ahead"]["text"].startswith("Finished")
    assert [english(state).result_of(state.sight(None), seat) for seat in range(2)] == ["Out", ""]


def test_the_order_of_play_is_the_rounds_and_not_the_standings():
    cars = [{"space": f"L{number}", "gear": 2} for number in (100, 90, 80, 20)]
    page = drawn(race(cars, options=TWO_EACH, order=[2, 0, 3, 1], turn=0))
    assert page["order"]["text"] == "Order 3 1 4 2"
    assert page["order"]["data-explain"].endswith("Player 1 no. 1, Player 2 no. 4, Player 1 no. 2.")


def test_the_spaces_to_a_corner_are_counted_in_steps():
    state = race([{"space": lane_before(built_in("monaco"), 1, 3), "gear": 2}])
    assert "Spaces to Massenet: at least 3." in english(state).summary(state.sight(0))[-1]
