import pytest

import tablee
from tests.games.formula.advanced.races import Race, car
from tests.games.formula.advanced.test_examples import in_its_box, strained

STANDARD = {"tyres": 6, "brakes": 3, "gearbox": 3, "body": 3, "engine": 3, "holding": 2}


def on_the_grid(**options):
    """Car 1 takes the pole."""
    return Race(players=2, **options).dice(3, 9)


def test_a_race_is_two_laps_for_standard_cars_on_a_dry_road():
    race = on_the_grid()
    assert (race.state.game.options["laps"], race["sky"], race["stage"]) == (2, "fine", "start")
    assert race.each("parts") == [STANDARD] * 2
    assert tablee.load("formula", advanced=True, out_and_back=False).options["out_and_back"]


@pytest.mark.parametrize("options", [{"weather": True}, {"build": True}, {"advanced": True, "wear": 5}])
def test_an_option_of_the_other_game_is_refused(options):
    with pytest.raises(tablee.InvalidOption, match=f"option {list(options)[-1]} belongs to the"):
        tablee.load("formula", **options)


@pytest.mark.parametrize(("die", "sky"), [(7, "rain"), (8, "changeable"), (12, "changeable"), (13, "fine")])
def test_the_black_die_sets_the_sky_by_the_usual_chart(die, sky):
    assert on_the_grid(weather=True).dice(die)["sky"] == sky


def test_cars_are_built_and_shod_from_the_pole_backwards_with_exactly_20_points():
    race = on_the_grid(weather=True, build=True).dice(20)
    assert (race.state.player, race.moves) == (1, [f"build tyres {points}" for points in range(1, 15)])
    race.play("build tyres 14")
    assert race.moves == ["build brakes 1", "build brakes 2"]
    race.play("build brakes 1", "build gearbox 1", "build body 2", "build engine 1", "build holding 1", "fit soft")
    assert race.state.player == 0
    race.play("build tyres 1", "build brakes 1", "build gearbox 1")
    assert race.moves == [f"build body {points}" for points in range(3, 8)]
    race.play("build body 3", "build engine 7", "build holding 7", "fit rain")
    assert (race["stage"], race["turn"], race.each("tyre")) == ("start", 1, ["rain", "soft"])
    assert [list(parts.values()) for parts in race.each("parts")] == [[1, 1, 1, 3, 7, 7], [14, 1, 1, 2, 1, 1]]


def test_only_a_20_is_a_great_start_and_it_leaves_first_gear_and_takes_no_soft_bonus():
    assert on_the_grid().dice(19).moves == ["gear 1"]
    race = on_the_grid(weather=True).dice(20).play("fit soft", "fit soft").dice(20)
    assert max(len(end["path"]) for end in race.offers.values()) == 4
    assert race.play("to R4").each("gear") == [0, 1]


def test_braking_by_choice_goes_as_far_as_the_brakes_do():
    assert Race(car("L20", 3, brakes=1)).roll(3, 6).costs["L25"] == {"brakes": 1}
    assert "L25" not in Race(car("L20", 3, brakes=0)).roll(3, 6).costs


def test_tyres_lost_behind_cars_are_no_spin():
    race = Race(car("L90", 4, tyres=1), car("L99"), car("M99"), car("R98")).roll(4, 12, "to L98")
    assert (race.left("tyres"), race.each("spun")[0], race["out"]) == (0, False, [])


def test_a_spun_car_takes_first_gear_for_nothing_and_still_tests_its_engine():
    race = Race(car("L24", 5, tyres=1)).roll(5, 20, "to L44").dice(9)
    assert (race.told("tested", "test"), race.moves) == (["engine"], ["gear 1"])
    assert race.roll(1, 1, "to L45").moves == ["gear 1", "gear 2"]


@pytest.mark.parametrize(
    ("sky", "tyre", "age", "cost"),
    [
        ("fine", "hard", 3, 1),
        ("fine", "soft", 2, 2),
        ("fine", "soft", 3, 3),
        ("fine", "rain", 1, 2),
        ("fine", "rain", 3, 3),
        ("rain", "soft", 2, 1),
        ("rain", "soft", 3, 3),
        ("rain", "rain", 3, 1),
    ],
)
def test_what_a_space_overshot_costs_on_each_tyre(sky, tyre, age, cost):
    race = Race(car("L40", 2, tyre, age=age, lap=3), sky=sky, laps=3).roll(2, 4)
    assert race.costs["L44"]["tyres"] == cost


def test_a_roll_that_stays_on_a_straight_does_not_slide():
    assert "L40" not in Race(car("L35", 2), sky="rain").roll(2, 4).offers
    assert max(len(end["path"]) for end in Race(car("L9", 2, stops=1), sky="rain").roll(2, 4).offers.values()) == 4


@pytest.mark.parametrize(("sky", "engine", "holding"), [("fine", 2, 2), ("rain", 3, 1)])
def test_rain_spares_engines_and_makes_markers_worse(sky, engine, holding):
    assert strained(sky).dice(4, 9).left("engine") == engine
    assert Race(car("L20"), sky=sky, markers=["L21"]).roll(1, 1, "to L21").dice(5).left("holding") == holding


def test_a_car_rolls_for_each_marker_that_it_enters_and_goes_out_on_the_one_that_takes_its_last_point():
    race = Race(car("L20", 3), markers=["L20", "L21", "L23", "L24"]).roll(3, 6, "to L26").dice(4, 1)
    assert (race.told("out", "cause", "space"), race.told("drove", "path")) == (
        [("holding", "L23")],
        [["L21"], ["L22", "L23"]],
    )


def test_markers_are_rolled_for_before_the_finish():
    race = Race(car("L128", 3, lap=2, holding=1), markers=["L129", "M129"]).roll(3, 6, "to finish").dice(1)
    assert (race["finished"], race["out"]) == ([], [0])


@pytest.mark.parametrize(("own", "ahead", "taken"), [(4, 4, True), (4, 5, False), (4, 3, False)])
def test_a_slipstream_needs_fourth_and_no_lower_gear_than_the_car_ahead(own, ahead, taken):
    assert ("L30" in Race(car("L20", own), car("L29", ahead)).roll(own, 8).offers) == taken


def test_a_long_stop_spends_the_races_two_repair_points_on_anything_but_tyres():
    race = Race(car("R119", 5, tyres=1, stops=1, body=1, brakes=2)).roll(5, 17, "to box.1", "long stop")
    assert race.moves == ["repair brakes", "repair body", "done"]
    assert race.play("repair brakes").moves == ["repair body", "done"]
    race.play("repair body")
    assert (race.left("tyres", "brakes", "body"), race.each("repairs"), race.moves[-1]) == ((6, 3, 2), [0], "gear 4")


def test_new_tyres_are_of_age_1_on_the_next_lap_and_the_line_gives_nothing_back():
    race = in_its_box(sky="fine").play("fit soft", "quick stop").dice(20).roll(4, 12)
    assert max(len(end["path"]) for end in race.offers.values()) == 12
    race.play("to pit.16")
    assert (race.each("lap"), race.each("age"), race.each("tyre")) == ([2], [1], ["soft"])
    race = Race(car("L128", 3, tyres=1)).roll(3, 4, "to L2")
    assert (race.each("lap"), race.each("age"), race.left("tyres")) == ([2], [2], 1)


def test_the_pits_are_shut_on_the_last_lap():
    assert not any(end["pit"] for end in Race(car("R119", 5, stops=1, lap=2)).roll(5, 11).offers.values())


def test_in_the_pit_lane_nothing_costs_and_nobody_rolls():
    race = Race(car("pit.5", 6), car("pit.8", 6), car("box.3", 4), car("R124", 2)).roll(2, 4)
    assert race.costs == {"pit.6": {}, "pit.7": {}}
    race.play("to pit.7")
    assert (race.left("gearbox"), race.told("tested", "car")) == (3, [])
    race = Race(car("L11", 5), car("pit.8", 6)).roll(5, 20, "to L31")
    assert race["tests"] == [{"test": "engine", "car": 0}]


def test_a_car_in_the_pit_lane_plays_after_those_alongside():
    assert Race(car("pit.13", 6), car("L130"), car("M130"))["standings"] == [1, 0, 2]


@pytest.mark.parametrize(("die", "part"), [(15, None), (16, "tyres"), (18, "tyres"), (19, "body"), (20, "engine")])
def test_what_the_residents_hit(die, part):
    race = Race(car("M51"), street=True).roll(1, 1, "to M52").dice(die)
    assert race.told("worn", "part") == ([part] if part else [])


def test_a_danger_space_is_a_marker_even_on_the_way():
    assert Race(car("L56", 2), street=True).roll(2, 2, "to L58").dice(1).told("worn", "part") == ["holding"]


def test_a_street_lap_gives_back_the_tyres_and_two_points_and_has_no_pits():
    race = Race(car("R119", 5, stops=1, tyres=0, body=1, engine=1, nitro=False), street=True).roll(5, 13)
    assert not any(end["pit"] for end in race.offers.values())
    assert race.play("to R2").moves == ["repair body", "repair engine"]
    race.play("repair body", "repair body")
    assert (race.left("tyres", "body", "engine"), race.each("nitro"), race["stage"]) == ((6, 3, 1), [True], "gear")


def test_the_police_clock_the_die_and_their_points_go_to_any_parts_of_the_fastest():
    race = (
        Race(car("L102", 3, tyres=1, body=1), car("R100", 4), street=True).roll(3, 8, "to L110").roll(4, 7, "to R107")
    )
    assert (race.told("clocked", "speed"), race.state.player) == ([80, 70], 0)
    assert race.play("repair tyres", "repair body").left("tyres", "body") == (2, 2)


FAULTS = [
    ([car("L20", body=0)], {}, "has no body left"),
    ([car("L20", tyres=7)], {}, r"parts.tyres must be a whole number from 0 to 6"),
    ([car("L20", built={"tyres": 7, "brakes": 2})], {}, "must be the standard car"),
    ([car("L20", built={"tyres": 7})], {"build": True}, "must share exactly 20"),
    ([car("L20", 1, "soft")], {}, "tyre must be hard"),
    ([car("L20", 3, spun=True)], {}, "spun is only for a car on the track, in first"),
    ([car("L20", age=2)], {}, "age must be a whole number from 1 to 1"),
    ([car("box.2")], {}, "this car's box is box.1"),
    ([car("pit.2", lap=2)], {}, "open only between two laps"),
    ([car("pit.9", tyres=2)], {}, "its tyres are new"),
    ([car("pit.9"), car("pit.9")], {}, "two cars on pit.9"),
    ([car("pit.9")], {"street": True}, "space must be one of"),
    ([car("L20", wear=3)], {}, "unknown key 'wear'"),
]


@pytest.mark.parametrize(("cars", "options", "cause"), FAULTS)
def test_a_car_that_could_not_arise_is_refused(cars, options, cause):
    with pytest.raises(tablee.InvalidPosition, match=cause):
        Race(*cars, **options)


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ({"sky": "rain"}, "must be fine without"),
        ({"markers": ["L3", "L3"]}, "may mark a space once"),
        ({"stage": "stop"}, "no such thing to do at its box"),
        ({"stage": "build"}, "under these options"),
        ({"stage": "markers", "roll": 2, "heading": "L22"}, "no marker left"),
        ({"stage": "repair", "repairs": [{"source": "pits", "car": 0}]}, "no point to spend"),
        ({"stage": "tests", "tests": [{"test": "weather", "car": 0}]}, "no weather test"),
        ({"heading": "L22"}, "has no place at the stage gear"),
    ],
)
def test_nor_is_a_stage_that_could_not(position, cause):
    with pytest.raises(tablee.InvalidPosition, match=cause):
        Race(car("L20")).state.game.start({"cars": [car("L20")], "rounds": 1, **position})
