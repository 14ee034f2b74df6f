"""A sample keeps all that a seat knows, and fixes nothing else."""

import random
from collections import Counter

import pytest

import tablee
from tablee.core.transcript import Transcript
from tests.games.tactik.model import CARDS, deck
from tests.games.tactik.pasts import Pasts, as_seen, last_deal, replayed
from tests.games.tactik.tables import after, any_options, start
from tests.games.tactik.twins import some_past

NOBODY_OUT = [[], [], [], []]


def guesses(state, seat, holder, count=120):
    sight = state.sight(seat)
    return [sight.sample(seed).position()["hands"][holder] for seed in range(count)]


def how_often(card, hands):
    return {card in hand for hand in hands}


ALWAYS, NEVER, SOMETIMES = {True}, {False}, {True, False}


def test_a_card_given_is_known_to_be_in_the_partners_hand():
    state = start(NOBODY_OUT, "5 10", ["give 5", "give 6"], teams=True)
    assert how_often("5", guesses(state, 0, 2)) == ALWAYS
    assert how_often("6", guesses(state, 2, 0)) == ALWAYS
    assert how_often("5", guesses(state, 1, 2)) == SOMETIMES
    assert [state.view(seat)["partner_holds"] for seat in (0, 1, 2, None)] == [["5"], [], ["6"], []]


@pytest.mark.parametrize(
    ("moves", "held"),
    [(["discard 8"], ALWAYS), (["discard 5"], SOMETIMES), (["give 5", "give 10"], SOMETIMES), (["give 5"], ALWAYS)],
)
def test_a_card_given_is_known_until_it_may_have_left(moves, held):
    state = start(NOBODY_OUT, "5 10", ["give 5", "give 6", "discard 6", "discard 2", *moves], teams=True)
    assert how_often("5", guesses(state, 0, 2)) == held
    assert state.view(0)["partner_holds"].count("5") == (held == ALWAYS)


def test_a_gift_not_yet_handed_over_is_known_to_its_giver_alone():
    state = start(NOBODY_OUT, "5 10", ["give 5"], teams=True)

    def gifts(seat):
        return {state.sight(seat).sample(seed).position()["move"]["gifts"][0] for seed in range(200)}

    assert gifts(0) == {"5"}
    assert gifts(2) == set(CARDS)


def test_a_reshuffle_in_mid_deal_tells_where_the_last_of_the_stock_went():
    discards = list((deck(2) - Counter(["joker", "joker", "5"])).elements())
    state = tablee.load("tactik").start({"discards": discards})
    after(state, "card 5", "card joker", "card joker", *[f"card {card}" for card in CARDS[:12]], "card 1")
    assert how_often("joker", guesses(state, 0, 1)) == how_often("joker", guesses(state, 0, 2)) == ALWAYS
    assert how_often("joker", guesses(state, 0, 3)) == how_often("joker", guesses(state, None, 3)) == NEVER
    assert how_often("joker", guesses(state, 3, 0)) == SOMETIMES
    assert max(hand.count("joker") for hand in guesses(state, 3, 0)) == 1


def test_a_forced_discard_shows_that_the_hand_had_no_play():
    state = start([[], []], "5 8 9", ["discard 5"], forced_play=True)
    assert {card for hand in guesses(state, 1, 0) for card in hand} == set(CARDS) - {"1", "10", "joker"}


def test_a_card_in_play_is_public():
    state = start([[3], []], "joker 5", ["joker as 7", "play 7", "step 3"], jokers=1)
    sample = state.sight(1).sample(0).position()
    assert (sample["move"], sample["discards"]) == ({"stage": "seven", "steps": 6, "colour": 0}, ["joker"])
    assert how_often("joker", guesses(state, 1, 0)) == NEVER


def test_unseen_cards_are_guessed_by_their_number():
    state = start([[], []], "5 5 5", position={"hands": [["5"] * 3, ["2"] * 4]})
    seen = Counter(card for hand in guesses(state, 0, 1, 1500) for card in hand)
    assert [seen[card] for card in ("5", "joker", "8")] == pytest.approx([128, 255, 511], rel=0.2)


def cases(count):
    for seed in range(count):
        rng = random.Random(seed)
        options = any_options(rng)
        steps, _ = some_past(options, rng, in_exchange=seed % 4 == 0)
        yield options, steps, rng.choice([None, *range(options["players"])])


def past_of(options, steps, position):
    """The past that a sample's position tells of: its hands, with every step of the deal taken back."""
    _, actors = replayed(options, steps)
    hands, steps, first = [list(hand) for hand in position["hands"]], steps.copy(), last_deal(steps)
    gifts = [(seat, gift) for seat, gift in enumerate(position.get("move", {}).get("gifts", [])) if gift]
    pending, trades = dict(gifts), [note for note in position.get("notes", []) if "back" in note]
    owed = {}
    for index in range(len(steps) - 1, first - 1, -1):
        seat, words = actors[index], steps[index].split()
        if words[0] == "give":
            if seat not in pending and seat not in owed:
                trade = trades.pop()
                owed |= {trade["seat"]: trade["card"], (trade["seat"] + 2) % 4: trade["back"]}
                for giver in (trade["seat"], (trade["seat"] + 2) % 4):
                    hands[(giver + 2) % 4].remove(owed[giver])
                    hands[giver].append(owed[giver])
            steps[index] = f"give {pending.pop(seat) if seat in pending else owed.pop(seat)}"
        elif words[0] in ("joker", "discard") or (words[0] == "play" and not steps[index - 1].startswith("joker")):
            hands[seat].append("joker" if words[0] == "joker" else words[1])
    leftovers = position.get("leftovers") or [[] for _ in hands]
    dealt = [old + list((Counter(hand) - Counter(old)).elements()) for hand, old in zip(hands, leftovers, strict=True)]
    for index in range(first, first + 4 * len(hands)):
        steps[index] = f"card {dealt[actors[index]].pop(0)}"
    return steps


def without_own_order(seen, first):
    return seen[:first], sorted(seen[first : first + 16]), [name for name in seen[first:] if name[:4] != "card"]


def test_nothing_known_is_lost():
    """Every sample is the end of a legal past that would have looked the same to the seat."""
    for options, steps, seat in cases(24):
        sight = Transcript(tablee.load("tactik", **options), None, steps).state.sight(seat)
        _, actors = replayed(options, steps)
        first = last_deal(steps)
        for seed in range(5):
            position = sight.sample(seed).position()
            past = past_of(options, steps, position)
            found = replayed(options, past)
            assert found, (options, past)
            assert list(map(sorted, found[0].hands)) == list(map(sorted, position["hands"]))
            guessed, true = (as_seen(options, each, actors, seat) for each in (past, steps))
            assert without_own_order(guessed, first) == without_own_order(true, first)


def facts(hands):
    return {(seat, card, card in hand) for seat, hand in enumerate(hands) for card in CARDS}


def test_nothing_unknown_is_fixed():
    """Whether a hand holds a card or lacks it in some past that looks the same, so it does in some sample."""
    for number, (options, steps, seat) in enumerate(cases(12)):
        pasts = Pasts(options, steps, seat, number)
        possible = facts(pasts.model.hands)
        for _ in range(80):
            pasts.wander()
            possible |= facts(pasts.model.hands)
        sight = Transcript(tablee.load("tactik", **options), None, steps).state.sight(seat)
        for seed in range(5000):
            possible -= facts(sight.sample(seed).position()["hands"])
            if not possible:
                break
        assert not possible, (options, steps, seat)
