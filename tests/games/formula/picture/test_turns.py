import math
import re

import pytest

import tablee
from tablee.core.match import transcript_of
from tablee.display.picture import picture_of
from tablee.games.formula.picture.shapes import encloses
from tablee.games.formula.tracks import built_in
from tablee.games.formula.tracks.geometry import Geometry
from tests.games.formula.picture.drawn import drawn, lane_before, numbers, plan, race

MONACO = built_in("monaco")
BEFORE_MASSENET = lane_before(MONACO, 1, 3)
RACES = [{"track": "monaco", "players": 10}, {"track": "race-city", "players": 2, "cars_per_seat": 3, "laps": 2}]


def moments(options, every):
    """Some moments of a race in which a move is now and then careless, with the events that followed."""
    match, rng = tablee.Match(tablee.load("formula", **options), seed=5), tablee.Rng(5)
    while match.moves():
        state, told = match.state.copy(), len(transcript_of(match).history)
        moves = [move for move in match.moves() if move != "nitro"]
        match.play(
            moves[-1 - rng.below(min(3, len(moves)))] if state.view()["stage"] == "move" else gear_for(state, rng)
        )
        if rng.below(every) == 0:
            yield state, match.events(since=told)


def gear_for(state, rng):
    """One that keeps most cars in the race for a lap."""
    return min(state.moves(), key=lambda move: abs(int(move[-1]) - 2.4 - rng.below(2)))


def tried(state, moves):
    after = state.copy()
    after._events = []
    for move in moves:
        after.play(move)
    return [event.whole() for event in after._events]


@pytest.mark.parametrize("options", RACES)
def test_each_car_is_drawn_on_its_space_facing_along_the_road(options):
    track = built_in(options["track"])
    geometry, spaces = Geometry(track), {space["id"]: space for space in track["spaces"]}
    for state, _ in moments(options, 25):
        page = drawn(state)
        for number, car in enumerate(state.view()["cars"]):
            assert (f"car-{number}" in page) == (car["space"] is not None)
            if car["space"]:
                space = spaces[car["space"]]
                cos, sin, _, _, x, y = numbers(page[f"car-{number}"]["transform"])
                ahead = geometry.middle(spaces[space["next"][0]])
                assert encloses(geometry.outline(space), (x, y))
                assert cos * (ahead[0] - x) + sin * (ahead[1] - y) > 0.7 * math.dist(ahead, (x, y)) * math.hypot(
                    cos, sin
                )
                assert numbers(page[f"number-{number}"]["transform"]) == [1, 0, 0, 1, x, y]
                assert page[f"number-{number}"]["text"] == str(number + 1)


@pytest.mark.parametrize("options", RACES)
def test_the_cost_drawn_on_a_destination_is_the_cost_then_paid(options):
    seen = set()
    for state, _ in moments(options, 12):
        if state.view()["stage"] != "move":
            continue
        for first in ([], ["nitro"])[: 1 + ("nitro" in state.moves())]:
            page = drawn(state, " ".join(first))
            for name in [name.removeprefix("to-") for name in page.by_id if name.startswith("to-")]:
                target = page[f"to-{name}"]
                events = tried(state, plan(target) or [*first, target["data-focus"].removeprefix("nitro ")])
                (moved,) = (event for event in events if event["kind"] == "moved")
                paid = sum(event["lost"] for event in events if event["kind"] == "worn")
                fatal = any(event["kind"] == "out" for event in events)
                assert [moved["start"], *moved["path"]][-1] == name
                assert ("fatal" in target["class"]) == fatal
                doomed = "doomed" in target["class"]
                assert fatal or doomed or int(page[f"cost-{name}"]["text"].lstrip("−") or 0) == paid
                assert doomed or (plan(target) is not None) == (paid == 0)
                seen.add("fatal" if fatal else min(paid, 1))
    assert seen == {0, 1, "fatal"}


@pytest.mark.parametrize("options", RACES)
def test_a_car_travels_through_each_space_of_its_path_and_each_loss_is_explained(options):
    track = built_in(options["track"])
    geometry, spaces = Geometry(track), {space["id"]: space for space in track["spaces"]}
    picture = picture_of(tablee.load("formula", **options), "en")
    art = picture.asset("art.svg") + picture.asset("scenery.svg")
    for state, events in moments(options, 3):
        for event in events:
            cues = picture.cues(event, state.view())
            assert all(f'id="{face}"' in art for cue in cues for face in cue.get("faces", [])[-1:])
            if event["kind"] == "moved" and event["path"]:
                (poses,) = (cue["poses"] for cue in cues if cue.get("piece") == f"car-{event['car']}")
                for pose, name in zip(poses, event["path"], strict=True):
                    assert encloses(geometry.outline(spaces[name]), numbers(pose)[4:])
            if event["kind"] == "worn":
                assert f"loses {event['lost']} wear point" in picture.line(event)
                assert event["cause"].split("_")[-1].replace("gearbox", "gears") in picture.line(event)


def test_each_car_of_a_large_field_is_animated_faster():
    def duration(players):
        state = race([{"space": lane_before(MONACO, 1, 3 + car), "gear": 3} for car in range(players)])
        picture = picture_of(state.game, "en")
        cues = [cue for event in tried(state, ["gear 3", "die 8"]) for cue in picture.cues(event, state.view())]
        return sum(cue["ms"] for cue in cues)

    assert duration(1) == duration(4) > 1.5 * duration(10)


def test_the_overview_has_each_car_where_it_is():
    state = race([{"space": "M20", "gear": 3}, {"space": "L90", "gear": 3}])
    page, board = drawn(state), picture_of(state.game, "en").draw(state.sight(None), playing=False).board
    dots = re.findall(r'<circle class="seat-(\d)" cx="(-?\d+)" cy="(-?\d+)"', board)
    assert len(dots) == 2
    for car, *at in dots:
        assert math.dist(map(int, at), numbers(page[f"car-{car}"]["transform"])[4:]) < 2


def test_a_gear_shows_its_cost_and_its_odds_of_making_the_corner():
    page = drawn(race([{"space": BEFORE_MASSENET, "gear": 4}]))
    assert page["gear-1"]["text"] == "1 1–2 clear −2"
    assert page["gear-2"]["text"] == "2 2–4 83% −1"
    assert page["gear-3"]["text"] == "3 4–8 100%"
    assert "83% to stop in Massenet" in page["gear-2"]["aria-description"]
    assert "one gear at a time" in page["gear-6"]["data-explain"]


def test_the_lever_rolls_a_gear_only_once_it_has_been_looked_at():
    state = race([{"space": BEFORE_MASSENET, "gear": 4}])
    assert [name for name, element in drawn(state).by_id.items() if plan(element)] == ["roll"]
    page = drawn(state, drawn(state)["gear-2"]["data-focus"])
    assert plan(page["gear-2"]) == plan(page["roll"]) == ["gear 2"]
    assert page["roll"]["text"] == "Roll in gear 2: 1 wear point"


def test_a_fatal_move_is_made_only_by_confirming_it():
    state = race([{"space": BEFORE_MASSENET, "gear": 6, "wear": 1}], stage="move", roll=28)
    page = drawn(state)
    assert [element for element in page.by_id.values() if plan(element)] == []
    page = drawn(state, page["drive"]["data-focus"])
    assert [name for name, element in page.by_id.items() if plan(element)] == ["drive"]
    assert "Are you sure?" in page["ask"]["text"]


def test_a_flying_start_is_told_apart_from_a_roll():
    cars = [{"space": MONACO["grid"][0], "gear": 1, "lap": 0}]
    asked = [drawn(race(cars, stage="move", rounds=0, roll=roll))["ask"]["text"] for roll in (4, 2)]
    assert asked == ["A flying start! 4 spaces: touch where to end.", "2 spaces: touch where to end."]


def test_the_camera_stays_still_while_destinations_are_compared():
    state = race([{"space": BEFORE_MASSENET, "gear": 5}], stage="move", roll=15)
    assert len({drawn(state, move)["map"]["data-camera"] for move in ["", *state.moves()[::5]]}) == 1


def test_the_plain_list_says_where_each_move_leads_and_what_it_costs_the_best_first():
    state = race([{"space": BEFORE_MASSENET, "gear": 2, "wear": 3}], stage="move", roll=3)
    labels = picture_of(state.game, "en").draw(state.sight(0), playing=True).labels
    here, next_one, entry = (lane_before(MONACO, 1, count) for count in (3, 2, 0))
    assert labels[f"to {here}"] == "Stay where you are: puts the car out. Brakes by 3."
    assert labels[f"to {next_one}"] == f"Middle lane, 1 ahead ({next_one}): 2 wear points. Brakes by 2."
    assert labels[f"to {entry}"] == f"Middle lane, 3 ahead ({entry}): free. Stop 1 of 1 in Massenet."
    first, *_, last = labels
    assert (first, last) == (plan(drawn(state)["drive"])[0], f"to {here}")


def test_the_standings_give_place_gear_wear_stops_and_lap():
    in_loews = MONACO["corners"][4]["spaces"][3]
    cars = [{"space": BEFORE_MASSENET, "gear": 4}, {"space": in_loews, "gear": 2, "wear": 7, "stops": 2, "lap": 2}, {}]
    page = drawn(race(cars, options={"laps": 2}, out=[2]))
    assert [page[f"entry-{car}"]["text"] for car in range(3)] == ["2nd 1 4 18 L1", "1st 2 2 7 2/3 L2", "3rd 3 Out"]
