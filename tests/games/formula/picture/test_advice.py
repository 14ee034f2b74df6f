"""What the table suggests, warns of and names."""

import pytest

import tablee
from tablee.core.suggestion import suggested
from tablee.display.picture import picture_of
from tablee.games.formula.picture.layout import layout_of
from tests.games.formula.luck import after
from tests.games.formula.picture.drawn import by_default, drawn, main_button, numbers, plan, race

BEFORE_LOEWS = {"space": "L52", "gear": 5, "stops": 1}
ON_THE_EDGE = {"space": "L141", "gear": 5, "wear": 2, "stops": 2}


def drawing(state, language="en"):
    return picture_of(state.game, language).draw(state.sight(state.player), True)


def playable(page):
    return [name for name, element in page.by_id.items() if plan(element)]


@pytest.mark.parametrize(("options", "races"), [({"players": 1}, 3), ({}, 3), ({"track": "race-city"}, 1)])
def test_a_player_who_takes_every_default_plays_as_the_bot_and_finishes(options, races):
    game = tablee.load("formula", **options)
    picture = picture_of(game, "en")
    for seed in range(races):
        state, rng = game.start(), tablee.Rng(seed)
        while state.player != tablee.OVER:
            if state.player != 0:
                state.apply(state.random_action(rng) if state.player < 0 else game.heuristic(state, rng))
                continue
            moves = by_default(state, picture=picture)
            assert moves == suggested(state.sight(0), most=len(moves))
            if game.wrecks(after(state, *moves), 0):
                assert all(game.wrecks(after(state, move), 0) for move in state.moves())
            state = after(state, *moves)
        assert 0 in state.position()["finished"]


def test_the_last_space_of_loews_is_marked_and_asks_first():
    state = race([BEFORE_LOEWS], stage="move", roll=20)
    page = drawn(state)
    assert "doomed" in page["to-L71"]["class"]
    assert "to-L71" not in playable(page)
    assert "primary" in page["drive"]["class"]
    assert not state.game.wrecks(after(state, *plan(page["drive"])), 0)
    asked = drawn(state, page["to-L71"]["data-focus"])
    question = "No room is left for all the stops due in Loews. Your car could never finish. Are you sure?"
    assert asked["ask"]["text"] == drawing(state).questions["to L71"] == question
    assert (playable(asked).count("to-L71"), plan(asked["drive"])) == (0, ["to L71"])
    assert by_default(state, "to L71") == plan(page["drive"])


def test_the_gears_of_a_doomed_car_say_so_and_the_main_button_plays_it_out():
    state, rng = race([{"space": "L71", "gear": 5, "stops": 1, "wear": 6}]), tablee.Rng(1)
    page = drawn(state)
    assert "can no longer finish" in page["ask"]["text"]
    assert all("crash" in page[f"gear-{gear}"]["text"] for gear in range(1, 7))
    assert drawing(state).labels["gear 1"] == "Gear 1, for 3 wear points: 100% of a dead end."
    while state.player != tablee.OVER:
        state = after(state, *(by_default(state) if state.player == 0 else [state.name(state.random_action(rng))]))
    assert state.outcome()["reason"] == "all_out"


def test_a_gear_that_is_a_certain_crash_asks_first():
    state = race([ON_THE_EDGE])
    page = drawn(state, drawn(state)["gear-6"]["data-focus"])
    assert page["ask"]["text"] == drawing(state).questions["gear 6"]
    assert page["ask"]["text"] == "Any roll in gear 6 puts your car out. Are you sure?"
    assert (playable(page), main_button(page)["id"]) == (["roll"], "back")
    assert by_default(state, "gear 6") == suggested(state.sight(0))
    assert next(iter(drawing(state).labels)) not in drawing(state).questions


def test_the_nitro_is_on_when_the_bot_would_fire_it_and_can_be_turned_off():
    state = race([{"space": "L160", "gear": 3}], options={"street": True}, stage="move", roll=7)
    page = drawn(state)
    assert (page["nitro"]["aria-pressed"], plan(page["drive"])) == ("true", ["nitro", "to finish"])
    page = drawn(state, page["nitro"]["data-focus"])
    assert (page["nitro"]["aria-pressed"], len(plan(page["drive"]))) == ("false", 1)
    assert "primary" not in page["drive"]["class"]


def test_a_ruinous_nitro_asks_first_and_the_main_button_takes_it_back():
    state = race([{"space": "L70", "gear": 3, "stops": 1}], options={"street": True}, stage="move", roll=4)
    assert "Are you sure?" in drawing(state).questions["nitro"]
    assert playable(drawn(state, "nitro")) == []
    assert by_default(state, "nitro") == suggested(state.sight(0), most=1)


def test_a_space_is_as_far_ahead_as_the_steps_driven():
    labels = drawing(race([{"space": "L23", "gear": 5}], stage="move", roll=19)).labels
    for label in labels.values():
        if " ahead" in label and "Overshoots" not in label and "dead end" not in label:
            braked = numbers(label.partition("Brakes by")[2].partition(".")[0]) or [0]
            assert numbers(label.partition(" ahead")[0])[0] + braked[0] == 19
    assert any("19 ahead" in label for label in labels.values())


@pytest.mark.parametrize(
    ("mover", "roll", "moves", "words"),
    [
        (ON_THE_EDGE, 0, ["gear 6"], "Gear 6: 100% to crash out."),
        (BEFORE_LOEWS, 20, ["to L71"], "ahead (L71): a dead end. No room is left for all the stops due in Loews."),
        (BEFORE_LOEWS, 20, ["to L53"], "Left lane, 1 ahead (L53): puts the car out. Brakes by 19."),
        ({"space": "L160", "gear": 3}, 7, ["nitro", "to finish"], "Nitro. Cross the finish line: free."),
        ({"space": "L160", "gear": 3}, 7, ["nitro"], "Nitro: 3 more spaces"),
    ],
)
def test_a_plan_is_named_with_its_cost_and_its_reason(mover, roll, moves, words):
    state = race([mover], options={"street": "nitro" in moves}, **({"stage": "move", "roll": roll} if roll else {}))
    assert picture_of(state.game, "en").plan_label(state.sight(0), moves).endswith(words)


def test_a_plan_may_go_on_to_the_next_car_of_the_seat():
    cars = [{"space": "L100", "gear": 2}, {"space": "L20", "gear": 3}]
    state = race(cars, options={"players": 1, "cars_per_seat": 2}, stage="move", roll=2)
    picture, moves = picture_of(state.game, "en"), ["to L102", "gear 3"]
    assert picture.plan_label(state.sight(0), moves).endswith("Then no. 2: Gear 3.")
    assert picture.focus_for(state.sight(0), *moves) == "to L102"


def test_any_move_is_shown_in_the_frame_by_its_focus():
    state = race([{"space": "L75", "gear": 5}], stage="move", roll=19)
    picture, layout = picture_of(state.game, "en"), layout_of(state.game.options["track"])
    for move in state.moves()[::4]:
        page, space = drawn(state, picture.focus_for(state.sight(0), move), picture), move.removeprefix("to ")
        (left, top, width, height), (x, y) = numbers(page["map"]["data-camera"]), layout.spots[space].at
        assert 0 < x - left < width
        assert 0 < y - top < height
        assert "picked" in page[f"to-{space}"]["class"]
        assert plan(page["drive"]) == [move]
