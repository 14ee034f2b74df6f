import pytest

from tests.games.tactik.tables import after, horses, offered, start


@pytest.mark.parametrize(("players", "starts"), [(2, [0, 28]), (3, [0, 14, 28]), (4, [0, 14, 28, 42])])
def test_each_colour_starts_on_its_own_square(players, starts):
    state = start([[]] * players, "", ["play 1 start"] * players, position={"hands": [["1", "2"]] * players})
    assert horses(state) == [[square] for square in starts]


def test_only_a_1_or_a_10_starts_a_horse():
    assert offered(start([[], []], "1 5 10 -4")) == ["play 1 start", "play 10 start"]


def test_nothing_starts_from_an_empty_reserve():
    assert "play 1 start" not in start([[1, 3, 5, "h1"], []], "1").moves()


def test_a_start_lands_even_on_a_horse_of_its_own_colour():
    assert horses(start([[0, 9], []], "10", ["play 10 start"])) == [[0, 9], []]
    assert horses(start([[], [0]], "10", ["play 10 start"])) == [[0], []]


@pytest.mark.parametrize("card", [1, 2, 3, 5, 6, 8, 9, 10, 12])
def test_a_number_goes_forward_in_full(card):
    assert horses(start([[20], []], str(card), [f"play {card} on 20"])) == [[20 + card], []]


def test_a_horse_passes_others_freely():
    assert horses(start([[3, 4], [5]], "5", ["play 5 on 3"])) == [[4, 8], [5]]


def test_landing_sends_a_horse_back_whoever_owns_it():
    assert horses(start([[3], [8]], "5", ["play 5 on 3"])) == [[8], []]
    assert horses(start([[3, 8], []], "5", ["play 5 on 3"])) == [[8], []]


def test_back_four_captures_and_never_enters_the_home():
    assert horses(start([[2], [54]], "-4", ["play -4 on 2"])) == [[54], []]
    assert offered(start([["h6"], []], "-4")) == []


def test_after_going_back_a_horse_enters_without_a_lap():
    assert horses(start([[0], []], "-4 5", ["play -4 on 0", "discard 2", "play 5 on 52"])) == [["h2"], []]


@pytest.mark.parametrize(
    ("at", "card", "at_home", "size", "to"),
    [
        (55, 1, [], 6, "h1"),
        (55, 6, [], 6, "h6"),
        (55, 6, [], 5, 5),
        (55, 5, [], 4, 4),
        (53, 2, [], 6, 55),
        (53, 5, ["h4"], 6, "h3"),
        (53, 5, ["h3"], 6, 2),
        (53, 5, ["h1"], 6, 2),
    ],
)
def test_a_horse_turns_in_when_the_rest_fits_over_free_squares(at, card, at_home, size, to):
    state = start([[at, *at_home], []], str(card), [f"play {card} on {at}"], home=size)
    assert horses(state) == [[to, *at_home], []]


def test_a_horse_enters_no_home_but_its_own():
    assert horses(
        start([[27], [26]], "2", ["play 2 on 27", "play 3 on 26"], position={"hands": [["2"], ["3", "5"]]})
    ) == [
        [29],
        ["h2"],
    ]


def test_at_home_a_horse_goes_neither_onto_nor_past_another_nor_the_end():
    assert offered(start([["h1", "h3"], []], "1 2 3 5")) == [
        "play 1 on h1",
        "play 1 on h3",
        "play 1 start",
        "play 2 on h3",
        "play 3 on h3",
    ]


def test_homes_are_apart():
    assert horses(start([[55], ["h1"]], "1", ["play 1 on 55"])) == [["h1"], ["h1"]]


def test_a_seven_is_shared_in_any_order_and_every_step_lands():
    steps = ["step 3", "step 20", "step 4", "step h1", "step 21", "step 5", "step h2"]
    state = start([[3, 6, 20, "h1"], [4, 22, 30]], "7", ["play 7", *steps])
    assert (horses(state), state.player) == ([[6, 22, "h3"], [30]], 1)


def test_each_step_of_a_seven_turns_in_if_it_can():
    assert horses(start([[55, 9], []], "7", ["play 7", "step 55"])) == [[9, "h1"], []]
    assert horses(start([[55, "h1"], []], "7", ["play 7", "step 55"])) == [[0, "h1"], []]


def test_a_seven_is_offered_only_if_all_seven_steps_can_be_made():
    assert offered(start([[55], []], "7")) == []
    assert offered(start([[54], []], "7")) == ["play 7"]


def test_a_step_is_offered_only_if_the_rest_can_follow():
    assert offered(start([[55, "h1"], []], "7", ["play 7"], home=4)) == ["step 55"]
    assert offered(start([[54, 55], []], "7", ["play 7"], home=4)) == ["step 55"]


def test_the_swap_takes_an_own_horse_and_one_of_another_colour_on_the_ring():
    state = start([[3, 9, "h1"], [40, "h2"]], "swap")
    assert offered(state) == ["play swap on 3 with 40", "play swap on 9 with 40"]
    assert horses(after(state, "play swap on 3 with 40")) == [[9, 40, "h1"], [3, "h2"]]


def test_the_joker_is_offered_as_each_card_that_has_a_play():
    assert offered(start([["h4"], []], "joker")) == ["joker as 1", "joker as 2", "joker as 10"]


def test_it_is_the_joker_that_is_discarded():
    state = start([[3], []], "joker 5", ["joker as 5"])
    assert state.moves() == ["play 5 on 3"]
    position = after(state, "play 5 on 3").position()
    assert (position["hands"][0], position["discards"]) == (["5"], ["joker"])


def with_pieu(placed, hand, pieus, moves=()):
    return start(placed, hand, moves, position={"pieus": pieus}, pieu=True)


def test_a_horse_just_started_is_a_pieu_only_with_that_option():
    assert start([[], []], "1", ["play 1 start"], pieu=True).position()["pieus"] == [0]
    assert start([[], []], "1", ["play 1 start"]).position()["pieus"] == []


def test_a_pieu_cannot_be_passed_landed_on_or_swapped():
    assert offered(with_pieu([[26], [28]], "1 2 5 swap", [1]), ("play 1 on", "play 2", "play 5", "play s")) == [
        "play 1 on 26"
    ]
    assert offered(with_pieu([[30, 32, 33], [28]], "-4", [1])) == ["play -4 on 33"]
    assert offered(with_pieu([[21], [28]], "7", [1])) == []


def test_a_pieu_bars_its_own_colour_but_not_the_way_home():
    assert offered(with_pieu([[0, 54], []], "1 3 12", [0])) == [
        *("play 1 on 0", "play 1 on 54", "play 3 on 0", "play 3 on 54", "play 12 on 0")
    ]


@pytest.mark.parametrize("move", ["play 5 on 0", "play -4 on 0", "play swap on 0 with 9"])
def test_a_pieu_ends_when_it_moves_or_its_owner_swaps_it(move):
    assert with_pieu([[0], [9]], "5 -4 swap", [0], [move]).position()["pieus"] == []
