"""The advanced game's destinations against an enumeration of every path, on seeded positions."""

import random
from collections import Counter
from functools import cache

import tablee
from tablee.games.formula.bot.advanced import preview
from tablee.games.formula.rules.pieces import FACES
from tests.games.formula.advanced.model import LANE, AdvancedModel, cheapest
from tests.games.formula.test_against_model import random_position

PITS = {"monaco": ("R150", "R6"), "race-city": (None, None)}
HARMLESS = "die 10"


@cache
def game_of(track):
    return tablee.load("formula", players=7, laps=4, advanced=True, weather=True, track=track)


def advanced_position(game, rng, gears, at_the_pits):
    position, street = random_position(game, rng, gears), game.options["street"]
    mover, *others = position["cars"]
    names = [space["id"] for space in sorted(game.options["track"]["spaces"], key=lambda space: space["to"])]
    del mover["wear"]
    mover["lap"] = rng.choice([1, 3, 4, 4]) if mover["lap"] else 0
    mover["parts"] = {"tyres": rng.randint(0, 6), "brakes": rng.randint(0, 3)}
    mover["age"] = rng.randint(1, max(1, mover["lap"]))
    mover["tyre"] = "hard" if street else rng.choice(["hard", "soft", "soft", "rain"])
    if at_the_pits:
        spaces = rng.sample([*names[-62:-36], *names[10:34:2], *LANE[:3], *LANE[4:], "box.1"], 7)
        for number, (car, space) in enumerate(zip(position["cars"], spaces, strict=True)):
            is_taken = space in ("box.1", f"pit.{number + 4}") and (number > 0 or space != "box.1")
            car.update(space=names[100 + number] if is_taken else space, lap=2, stops=0)
        if mover["space"] in [*LANE[4:], "box.1"]:
            mover.update(age=1, parts={"brakes": mover["parts"]["brakes"]})
        mover.update(age=min(mover["age"], 2), gear=min(mover["gear"], 4))
        position["roll"] = rng.choice(FACES[mover["gear"]])
    for car in others:
        car["gear"] = rng.choice([3, 4, 4, 4, 5])
    if not at_the_pits and mover["gear"] >= 4 and rng.random() < 0.6:
        line_up_to_be_caught(game.options["track"], position, rng)
    near = names.index(mover["space"]) if mover["space"] in names else 0
    markers = {names[(near + rng.randrange(45)) % len(names)] for _ in range(rng.choice([0, 4, 12]))}
    markers -= set(game.options["track"]["danger"])
    return position | {"markers": sorted(markers), "sky": rng.choice(["fine", "changeable", "showers", "rain"])}


def line_up_to_be_caught(track, position, rng):
    """In the mover's lane: just beyond its roll, and again beyond a slipstream or two."""
    mover, *others = position["cars"]
    lane = [space["id"] for space in track["spaces"] if space["id"][0] == mover["space"][0]]
    for car, gap in zip(others, (rng.randint(0, 1), 3, rng.randint(5, 6)), strict=False):
        space = lane[(lane.index(mover["space"]) + position["roll"] + gap) % len(lane)]
        if all(other["space"] != space for other in others):
            car.update(space=space, gear=4)


def compare(state, track, met):
    before = state.position()
    moves = AdvancedModel(state.game.options, before, *PITS[track]).every_move()
    best, ends, had = cheapest(moves), preview.destinations(state), before["cars"][0]["parts"]
    assert sorted(end["move"] for end in ends) == sorted(best) == sorted(set(state.moves()) - {"nitro"})
    for end in ends:
        wanted = best[end["move"]]
        left = None if end["fatal"] else tuple(had[part] - end["losses"].get(part, 0) for part in ("brakes", "tyres"))
        shown = {"left": left, "stops": 0 if end["fatal"] else end["stops"]}
        assert {key: (end | shown)[key] for key in wanted} == wanted
        assert (tuple(end["path"]), wanted) in moves
        assert_is_played_as_shown(state, end, wanted)
        facts = ("finish", "spin", "slide", "slipstream", "carried", "bonus", "blocked", "markers", "fatal")
        met.update(key for key in facts if end[key])
        met.update([end["pit"]] if end["pit"] else [])
        met["two slipstreams"] += end["slipstream"] > 3
        met["out of the pits"] += "pit.18" in end["path"] and not end["pit"]
        met["into the pits"] += "pit.1" in end["path"]
        met["markers avoided"] += any(v["move"] == end["move"] and v["markers"] > end["markers"] for _, v in moves)
    met["nitro"] += before["boosted"]


def assert_is_played_as_shown(state, end, wanted):
    after, rolls = state.copy(), 0
    after.play(end["move"])
    while after.stage.name == "markers":
        after.play(HARMLESS)
        rolls += 1
    car = after.racers[0]
    assert (0 in after.out) == end["fatal"]
    if not end["fatal"]:
        assert (rolls, car.stops, car.spun, 0 in after.finished) == (
            end["markers"],
            end["stops"],
            end["spin"],
            end["finish"],
        )
        assert end["finish"] or after.space_name(car) == end["space"]
        is_mended = end["pit"] == "box" or state.game.options["street"]
        assert is_mended or (car.parts >> 4 & 15, car.parts & 15) == wanted["left"]


def try_positions(track, seeds, gears, at_the_pits=False):
    met = Counter()
    for seed in seeds:
        state = game_of(track).start(advanced_position(game_of(track), random.Random(seed), gears, at_the_pits))
        compare(state, track, met)
        if "nitro" in state.moves() and state.racers[0].gear < 4:
            state.play("nitro")
            compare(state, track, met)
    return set(+met)


def test_each_destination_is_offered_once_by_its_cheapest_and_cleanest_path_and_costs_what_it_shows():
    met = try_positions("monaco", range(400), [2, 3, 4, 4]) | try_positions("race-city", range(50), [2, 3, 3, 4])
    assert met >= {"finish", "spin", "slide", "slipstream", "two slipstreams", "carried", "bonus", "blocked", "nitro"}
    assert met >= {"markers", "markers avoided", "fatal"}


def test_so_are_those_about_the_pit_lane():
    assert try_positions("monaco", range(120), [2, 3, 4, 4], True) >= {
        "box",
        "lane",
        "into the pits",
        "out of the pits",
    }
