"""A sight as numbers: bounded, of one size, telling, and blind to secrets."""

import re
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

import tablee
from tablee.core.transcript import Transcript
from tablee.research.encoder import ViewWriter, encode_state, writer_of
from tablee.research.writer import Row, float_bits
from tests.adapters.settings import SHORT, TWINS, states_of, twins
from tests.conformance.toy import DUEL

VARIANTS = {
    "crusade": [{"players": 3, "boards": 1, "mission": "black-box", "max_rounds": 9}, {"mission": "warlord"}],
    "formula": [{"players": 1}, {"players": 2, "cars_per_seat": 2, "track": "race-city", "laps": 2, "wear": 40}],
    "advanced": [
        {"players": 3, "advanced": True, "weather": True, "build": True, "laps": 2, "max_rounds": 40},
        {"players": 2, "advanced": True, "cars_per_seat": 2, "track": "race-city", "laps": 2},
    ],
    "karts": [{}, {}, {}, {}, {"laps": 3}, {"players": 2, "queen_bonus": 3, "jack_bonus": 3, "ten_surge": 200}],
    "monkey": [{"players": 6, "beans": True, "max_rounds": 15}, {"players": 2, "monkey": "shifting"}],
    "tactik": [{"teams": True, "max_rounds": 40}, {"teams": True, "preset": "leaflet", "jokers": 4, "max_rounds": 40}],
}


def numbers(state, seat):
    return np.asarray(tablee.encoder(state.game).encode(state.sight(seat)))


def true_numbers(state, seat):
    """As the adapters make them: from the state that holds the secrets, and not from a sight's sample."""
    return np.frombuffer(encode_state(tablee.encoder(state.game), state, seat), np.float32)


def plain_encoder(game):
    """A subclass reads the view, as the encoder's own `write` says."""
    plain = type("Plain", (type(tablee.encoder(game)),), {})(game)
    assert isinstance(writer_of(plain), ViewWriter)
    assert not isinstance(writer_of(tablee.encoder(game)), ViewWriter)
    return plain


def differing_parts(encoder, found, expected):
    found, expected = encoder.split(found), encoder.split(np.frombuffer(expected, np.float32))
    return [name for name in found if found[name].tobytes() != expected[name].tobytes()]


def parts(state, seat):
    return tablee.encoder(state.game).split(numbers(state, seat))


def ones(part):
    return np.argwhere(part == 1).squeeze().tolist()


@pytest.mark.parametrize("kind", VARIANTS)
def test_numbers_are_the_plain_encoders_and_bounded_every_part_is_used_and_games_keep_their_bound_on_steps(kind):
    game_id, used = "formula" if kind == "advanced" else kind, set()
    for seed, options in enumerate([SHORT[game_id], {"max_rounds": 1}, *VARIANTS[kind]]):
        game = tablee.load(game_id, **options)
        encoder, plain, highest = tablee.encoder(game), plain_encoder(game), 0
        assert list(writer_of(encoder).shapes.items()) == list(plain.parts().items())
        for step, state in enumerate(states_of(game, seed)):
            seat = [None, *range(game.players)][step % (game.players + 1)] if step % 3 else max(state.player, 0)
            found = true_numbers(state, seat)
            assert differing_parts(plain, found, encode_state(plain, state, seat)) == []
            assert found.shape == (encoder.size,)
            assert 0 <= found.min() <= found.max() <= 1
            highest = np.maximum(highest, found)
        assert step <= encoder.step_bound
        used |= {name for name, part in encoder.split(highest).items() if part.any()}
    assert used == set(encoder.layout)


@pytest.mark.parametrize("game_id", SHORT)
def test_decisions_with_different_moves_have_different_numbers(game_id):
    game, moves_by_numbers = tablee.load(game_id, **SHORT[game_id]), {}
    for seed in range(2):
        for state in states_of(game, seed):
            if state.player >= 0:
                moves = moves_by_numbers.setdefault(numbers(state, state.player).tobytes(), state.moves())
                assert moves == state.moves()
    assert len(moves_by_numbers) > 20


def twins_told_apart(game_id, observe):
    pairs = [
        [observe(Transcript(game, None, steps).state, seat) for steps in both] for game, *both, seat in twins(game_id)
    ]
    return sum(not np.array_equal(*pair) for pair in pairs)


@pytest.mark.parametrize("game_id", TWINS)
@pytest.mark.parametrize("observe", [numbers, true_numbers])
def test_twin_games_give_the_seat_and_a_spectator_the_same_numbers(game_id, observe):
    assert twins_told_apart(game_id, observe) == 0
    assert twins_told_apart(game_id, lambda state, seat: observe(state, None)) == 0


@pytest.mark.parametrize("game_id", TWINS)
def test_a_leak_planted_in_the_view_is_caught(game_id):
    def leaking(state, seat):
        view, position, rival = state.view(seat), state.position(), (seat + 1) % state.game.players
        if game_id == "tactik":
            view["partner_holds"] = position["hands"][rival]
        elif game_id == "monkey":
            view["seats"][rival]["hand"] = position["hands"][rival]
        else:
            for shown, figure in zip(view["figures"], position["figures"], strict=True):
                shown["hides"] = figure["kind"]
        shown = SimpleNamespace(player=state.player, describe=lambda seat: view)
        plain = plain_encoder(state.game)
        row = Row(plain.size)
        ViewWriter(plain).write(shown, seat, row)
        return row.buffer

    assert twins_told_apart(game_id, leaking) > 0


def test_karts_puts_the_viewer_first_and_shows_the_way_ahead():
    horses = [{"kart": "king", "at": 12, "item": "red"}, {"kart": "ten", "at": 9}, {"kart": "jack", "at": "inn2"}]
    state = tablee.load("karts", players=3).start({"horses": horses, "hazards": {"5": "banana", "11": "trap"}})
    seen = parts(state, 1)
    assert (ones(seen["seat"]), ones(seen["to_play"])) == (1, 2)
    assert ones(seen["route"]) == [[0, 9], [1, 21], [2, 12]]
    assert ones(seen["effects"]) == [1, 0]
    assert ones(seen["hazards"]) == [[0, 11], [1, 5], [1, 65]]
    assert ones(seen["ahead"]) == [[0, 2], [1, 1]]


def test_tactik_counts_the_own_hand_and_turns_the_ring():
    position = {"horses": [[3, "h2"], [30]], "hands": [["1", "1", "swap"], ["5", "6", "7"]]}
    seen = parts(tablee.load("tactik", players=2).start(position), 1)
    assert (seen["hand"] * 4).tolist() == [0, 0, 0, 0, 1, 1, 1, 0, 0, 0, 0, 0, 0]
    assert ones(seen["places"]) == [[0, 30], [1, 3], [1, 57]]
    assert ones(seen["from_own_start"]) == [[0, 2], [1, 31], [1, 57]]


def test_monkey_remembers_the_cards_that_a_rival_picked_up():
    position = {"hands": [["4", "4", "5"], ["6", "6", "6"]], "rows": [["9"] * 4, ["10"] * 4], "pile": ["7", "monkey=7"]}
    state = tablee.load("monkey", players=2, free_take=True).start(position)
    assert ones(parts(state, 1)["pile_top"]) == [[0, 6], [0, 11], [1, 6]]
    state.play("take")
    seen = parts(state, 1)
    assert np.argwhere(seen["hand"]).tolist() == [[0, 5], [1, 6], [1, 11]]
    assert (seen["unseen"] * 6).round().tolist() == [6, 6, 6, 6, 6, 3, 5, 6, 6, 6, 6, 5]


def test_formula_marks_the_spaces_in_the_order_of_their_actions_and_counts_down_to_a_corner():
    game, distances = tablee.load("formula", players=1), []
    for state in states_of(game, 1):
        if state.player == 0 and (car := state.view(0)["cars"][0])["next_corner"] == 0 and car["lap"] == 1:
            seen = parts(state, 0)
            assert (
                state.name(game.action_bound - seen["spaces"].shape[1] + ones(seen["spaces"][0]))
                == f"to {car['space']}"
            )
            distances.append(seen["corners"][0, 0, 2:].max())
    assert distances == sorted(distances, reverse=True)
    assert distances[0] > distances[-1]


def test_crusade_draws_a_marine_on_his_square():
    state = next(state for state in states_of(tablee.load("crusade"), 0) if state.view(0)["active"])
    state.play(next(move for move in state.moves() if move.startswith("to ")))
    view = state.view(0)
    square = view["figures"][view["active"]["id"]]["square"]
    assert ones(parts(state, 0)["ship"][11]) == [int(square[1:]) - 1, ord(square[0]) - ord("a")]


def test_a_game_with_no_encoder_gets_numbers_that_follow_its_view():
    game = DUEL.build({})
    views = [game.start({"cards": cards}) for cards in ([2, 1], [2, 0], [1, 1])]
    same, hidden_change, seen_change = (numbers(state, 0) for state in views)
    assert np.array_equal(same, hidden_change)
    assert not np.array_equal(same, seen_change)


def test_a_row_holds_the_nearest_32_bit_floats_from_0_to_1():
    shares = [(some, whole) for whole in [*range(1, 80), 4000, 999_983] for some in range(-1, min(whole, 300) + 2)]
    row = Row(len(shares), 2)
    for index, (some, whole) in enumerate(shares):
        row.share(index, some, whole)
        row.put(len(shares) + index, some / whole)
    expected = np.float32([some / whole for some, whole in shares]).clip(0, 1)
    assert row.buffer == expected.tobytes() * 2


@pytest.mark.parametrize("whole", range(1, 8))
def test_a_row_takes_packed_counts_as_shares(whole):
    for shift in range(whole + 1):
        counts = [(place + shift) % (whole + 1) for place in range(15)]
        row = Row(17, 2)
        row.start = 17
        row.shares(1, sum(count << 4 * place for place, count in enumerate(counts)), whole)
        assert row.buffer == np.float32([0] * 18 + [count / whole for count in counts] + [0]).tobytes()


def test_a_row_takes_back_a_mark():
    row = Row(3)
    for index in range(3):
        row.mark(index)
    row.unmark(1)
    assert row.buffer == np.float32([1, 0, 1]).tobytes()


@pytest.mark.parametrize("value", [1e-37, 1 / 3, 0.5, 1 - 2**-25, 1 - 2**-26, 0.5 + 2**-25, 0.5 + 3 * 2**-25])
def test_the_bits_of_a_float_round_to_even_and_carry(value):
    assert float_bits(value) == np.float32(value).view(np.uint32)


def test_a_batch_splits_into_its_parts():
    encoder = tablee.encoder(tablee.load("karts", players=2))
    assert encoder.split(np.zeros((5, encoder.size)))["route"].shape == (5, 2, 71)


def test_an_encoder_refuses_a_sight_of_another_game():
    with pytest.raises(tablee.TableeError, match="made for karts under other options"):
        tablee.encoder(tablee.load("karts", players=2)).encode(tablee.load("karts").start().sight(0))


@pytest.mark.parametrize("game_id", SHORT)
def test_the_manual_gives_each_part_with_its_shape(game_id):
    page = (Path(__file__).parents[2] / "docs" / "research.md").read_text("utf-8")
    section = page.split(f"(`{game_id}`)\n")[1].split("\n#")[0]
    encoder = tablee.encoder(tablee.load(game_id))
    rows = re.findall(r"^\| `(\w+)` \| ([\d×]+) \|", section, re.MULTILINE)
    assert [(name, tuple(map(int, shape.split("×")))) for name, shape in rows] == list(encoder.parts().items())
    assert f"{encoder.size:,} numbers" in section
