"""What a position means, and each way in which it can be wrong."""

import pytest

import tablee
from tests.games.karts.track import Race, jack, king, position_of, queen, ten

GAME = tablee.load("karts", players=3)


def three(*horses, **rest):
    """A position of three horses, with those not given parked in the centre."""
    karts = {horse["kart"] for horse in horses}
    parked = [kart(0) for kart in (king, queen, jack) if kart(0)["kart"] not in karts]
    return position_of(*[*horses, *parked][:3], **rest)


def mid_turn(*horses, **move):
    return {**three(*horses), "move": move}


def moving(*horses, **move):
    return mid_turn(*horses, **{"stage": "moving", "die": 3, "points": 2, "entered": True, **move})


def test_keys_left_out_take_their_opening_values():
    assert GAME.start({}).position() == GAME.start().position()
    position = GAME.start({"horses": [{"kart": "ten"}, {"kart": "king"}, {"kart": "jack"}]}).position()
    assert (position["turn"], position["hazards"]) == (0, {})
    assert position["horses"][0] == ten(0, star=False, ghost=False, shrunk_by=None) | {"item": None}


def test_karts_left_out_are_dealt():
    assert GAME.start({"horses": [{"at": 9}, king(0), ten(0)]}).moves() == ["kart queen", "kart jack"]


def test_the_effects_of_the_seat_to_play_end_on_loading_and_no_others():
    race = Race(king(9, ghost=True, shrunk_by=1), ten(23, star=True), jack(37, shrunk_by=0), turn=1)
    assert (race.seats_with("star"), race.seats_with("ghost"), race.seats_with("shrunk_by")) == ([], [0], [2])


def test_an_effect_started_before_the_roll_survives_saving_and_loading():
    race = Race(ten(0, "star"), king(30)).play("use")
    race.state = race.state.game.start(race.state.position())
    assert (race.roll(3).at[0], race.seats_with("star")) == (6, [0])


def test_a_horse_on_70_has_won():
    assert GAME.start(three(king(30), ten(70))).scores() == [0, 1, 0]


def test_a_position_is_the_view_of_every_seat():
    state = GAME.start(three(king(30, "red"), ten(12, "blue")))
    assert [state.view(seat) for seat in (0, 1, None)] == [state.position()] * 3


INVALID = {
    "not a table": ([], "must be a table"),
    "an unknown key": ({"weather": "rain"}, "weather"),
    "an unknown key in a horse": (three(ten(9, wings=True)), "wings"),
    "a turn with no seat": (three(turn=3), "turn"),
    "rounds beyond the limit": ({"rounds": 501}, "rounds"),
    "too few horses": (position_of(king(0), ten(0)), "3 players"),
    "an unknown kart": (three({"kart": "ace"}), "kart"),
    "a kart twice": (three(ten(9), ten(10)), "ten twice"),
    "a square beyond the finish": (three(ten(71)), "at"),
    "a square before the centre": (three(ten(-1)), "at"),
    "an unknown inn": (three(ten("inn5")), "inn5"),
    "an unknown item": (three(ten(9, "bomb")), "bomb"),
    "a star that is no flag": (three(ten(9, star=1)), "star"),
    "a caster with no seat": (three(ten(9, shrunk_by=3)), "shrunk_by"),
    "a horse shrunk by itself": (three(ten(9, shrunk_by=0)), "spares its caster"),
    "two winners": (three(ten(70), king(70)), "two horses on 70"),
    "two horses on a square": (three(ten(9), king(9)), "square 9"),
    "two horses facing on a square": (three(ten(3), king(67)), "square 3"),
    "two horses on the foot": (three(ten(7), king(63)), "square 7"),
    "a horse on a hazard": (three(ten(66), hazards={4: "trap"}), "square 4"),
    "a hazard on the centre": (three(hazards={0: "trap"}), "1 to 62"),
    "a hazard by its homeward number": (three(hazards={66: "trap"}), "1 to 62"),
    "a hazard that is none": (three(hazards={9: "red"}), "red"),
    "too many cards held": (three(ten(9, "mushroom"), king(10, "mushroom")), "2 mushroom cards"),
    "too many cards held and laid": (three(ten(9, "green"), hazards={1: "green", 2: "green"}), "3 green cards"),
    "a star held and in effect": (three(ten(9, "star"), king(10, star=True)), "2 star cards"),
    "two ghosts in effect": (three(ten(9, ghost=True), king(10, ghost=True)), "2 ghost cards"),
    "an unknown stage": (mid_turn(ten(9), stage="flying"), "stage"),
    "a move after the finish": (mid_turn(ten(9), king(70), stage="rolling"), "not under way"),
    "a move out of turn": (mid_turn(ten(9), stage="rolling", seat=1), "out of turn"),
    "points before the die": (mid_turn(ten(9), stage="rolling", points=2), "before its die"),
    "a move with no points": (moving(ten(9, "red"), points=0), "points left"),
    "a first leg longer than the move": (moving(ten(9, "red"), leg=3), "leg"),
    "a question with no item": (moving(ten(9)), "only if it can use an item"),
    "a draw not earned": (mid_turn(ten(9), stage="drawing", die=1), "earned"),
    "a draw from an empty deck": (
        {
            **three(ten(9), king(1, "ghost"), queen(2, "banana")),
            "hazards": {"3": "trap", "4": "trap", "5": "trap", "6": "banana"},
            "move": {"stage": "drawing", "die": 1, "earned": True},
        },
        "empty deck",
    ),
    "a blue shell waiting on nobody": (mid_turn(ten(9), stage="to_roll", shell={"at": 12, "end": 69}), "blue shell"),
    "a blue shell that met a horse twice": (
        mid_turn(ten(9), king(12), stage="to_roll", shell={"at": 12, "end": 69, "met": [1, 1]}),
        "once at most",
    ),
    "a second item after the ghost": (moving(ten(9, "red", ghost=True)), "one item a turn"),
    "a second item after a doubling": (mid_turn(ten(9, "red"), stage="to_roll", doubled=True), "one item a turn"),
    "a mover alive on a star's square": (moving(ten(9, "red"), king(9, star=True)), "star's square"),
    "a mover that has left its inn and is in it": (moving(ten("inn1", "storm")), "on the route"),
    "the Ten passed by himself": (moving(ten(9, "red"), overtook_ten=True), "passed the Ten"),
    "the Ten passed in his inn": (moving(king(9, "red"), ten("inn1"), overtook_ten=True), "passed the Ten"),
    "the Ten passed before the die": (mid_turn(king(9), ten(5), stage="rolling", overtook_ten=True), "passed the Ten"),
}


@pytest.mark.parametrize("fault", INVALID)
def test_an_invalid_position_is_refused_with_its_cause(fault):
    position, cause = INVALID[fault]
    with pytest.raises(tablee.InvalidPosition, match=cause):
        GAME.start(position)


def test_a_horse_in_mid_move_may_share_its_square():
    assert GAME.start(moving(ten(9, "red"), king(9))).moves() == ["step", "go", "throw"]


def test_a_finished_race_with_a_kart_missing_is_refused():
    horses = [{"kart": "queen", "at": 60}, {"at": 57}, {"kart": "ten", "at": 70}]
    with pytest.raises(tablee.InvalidPosition, match=r"horses\[1\]\.kart.* is missing, but the race is over"):
        tablee.load("karts", players=3).start({"horses": horses})
