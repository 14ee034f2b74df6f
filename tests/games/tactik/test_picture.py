"""The picture's SVG against a geometry of the test's own, and its touches against the rules."""

import json
import random
import re
from html.parser import HTMLParser

import pytest

import tablee
from tablee.core.match import transcript_of
from tablee.display.picture import picture_of, tried
from tests.games.tactik.tables import start

# The way round, from square 0 on the left arm. Then, for each start square, the way from its entrance into the home.
RIGHT, UP, DOWN, LEFT = (40, 0), (0, -40), (0, 40), (-40, 0)
LEGS = [(RIGHT, 6), (UP, 6), (RIGHT, 2), (DOWN, 6), (RIGHT, 6), (DOWN, 2), (LEFT, 6), (DOWN, 6), (LEFT, 2), (UP, 6)]
RING = [(20, 260)]
for (across, down), squares in [*LEGS, (LEFT, 6), (UP, 1)]:
    RING += [(RING[-1][0] + across * step, RING[-1][1] + down * step) for step in range(1, squares + 1)]
INWARDS = {0: RIGHT, 14: DOWN, 28: LEFT, 42: UP}
STARTS = {2: [0, 28], 3: [0, 14, 28], 4: [0, 14, 28, 42]}


def point(players, seat, where):
    if isinstance(where, int):
        return RING[where]
    first = STARTS[players][seat]
    return tuple(entrance + way * int(where[1]) for entrance, way in zip(RING[first - 1], INWARDS[first], strict=True))


def translation(transform):
    return tuple(map(float, re.findall(r"[-\d.]+", transform)[:2]))


class Page(HTMLParser):
    def __init__(self, state, focus="", playing=True):
        super().__init__()
        self.by_id = {}
        seat = state.player if state.player >= 0 else None
        self.drawing = picture_of(state.game, "en").draw(state.sight(seat), playing and seat is not None, focus)
        self.feed(self.drawing.board + self.drawing.tray)

    def handle_starttag(self, tag, attributes):
        if "id" in (found := dict(attributes)):
            self.by_id[found["id"]] = found

    def points(self, prefix):
        return {name: translation(found["transform"]) for name, found in self.by_id.items() if name.startswith(prefix)}

    def plan(self, name):
        return json.loads(self.by_id[name]["data-play"])

    def touchable(self, key):
        return [found[key] for found in self.by_id.values() if key in found]


def by_seat(points):
    return sorted((name.split("-")[1], at) for name, at in points.items())


def require_horses_in_place(points, state):
    players = state.game.players
    for seat, horses in enumerate(state.position()["horses"]):
        drawn = [at for name, at in points.items() if name.startswith(f"horse-{seat}")]
        on_course = [at for at in drawn if any(240 < each < 360 for each in at)]
        assert len(set(drawn)) == 4
        assert sorted(on_course) == sorted(point(players, seat, where) for where in horses)


def late_position(players, size, rng):
    """Horses crowd round the entrances, with a hand that is sure to bring them there."""
    taken, horses = set(), []
    for first in STARTS[players]:
        near = [square % 56 for square in range(first - 6, first + 3)] + [f"h{n + 1}" for n in range(size)]
        horses.append(rng.sample([where for where in near if where not in taken], 3))
        taken |= {where for where in horses[-1] if isinstance(where, int)}
    hands = [["7", "-4", "swap", rng.choice(["1", "2", "3", "5", "6", "10"])] for _ in horses]
    return {"horses": horses, "hands": hands}


@pytest.mark.parametrize("size", [4, 5, 6])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_horse_is_drawn_and_animated_where_the_rules_have_it(players, size):
    game, rng = tablee.load("tactik", players=players, home=size), random.Random(players * 10 + size)
    squares = {f"square-{number}": at for number, at in enumerate(RING)}
    homes = {f"home-{s}-h{n}": point(players, s, f"h{n}") for s in range(players) for n in range(1, size + 1)}
    for seed in range(3):
        match = tablee.Match(game, seed, late_position(players, size, rng))
        page = Page(match.state, playing=False)
        page.feed(picture_of(game, "en").asset("art.svg"))
        assert (page.points("square-"), page.points("home-")) == (squares, homes)
        while match.moves() and match.state.position()["turns"] < 4 * players:
            before, told, turns = match.state.view(), len(transcript_of(match).history), match.state.position()["turns"]
            while match.state.position()["turns"] == turns:
                match.play(rng.choice([move for move in match.moves() if "discard" not in move] or match.moves()))
            points = animated(page.points("horse-"), picture_of(game, "en"), match.events(None, told), before)
            page = Page(match.state, playing=False)
            require_horses_in_place(page.points("horse-"), match.state)
            assert by_seat(points) == by_seat(page.points("horse-"))


def animated(points, picture, events, before):
    for event in events:
        for cue in picture.cues(event, before):
            for pose in cue["poses"] if cue["do"] == "travel" else []:
                (x, y), to = points[cue["piece"]], translation(pose)
                assert event["kind"] != "moved" or abs(to[0] - x) + abs(to[1] - y) == 40
                points[cue["piece"]] = to
    return points


def test_a_card_lights_its_horses_and_shows_where_each_lands_and_whom_it_sends_back():
    page = Page(start([[3, 53, "h6"], [8]], "5"), "5")
    assert page.points("to-") == {"to-8": RING[8], "to-h3": point(2, 0, "h3")}
    assert page.plan("horse-0-3") == page.plan("to-8") == ["play 5 on 3"]
    assert page.by_id["to-8"]["aria-label"] == "From square 3 to square 8, sending back: Player 2"
    assert "data-play" not in page.by_id["horse-0-h6"]


def test_nothing_is_played_discarded_or_given_at_the_first_touch():
    assert Page(start([[3], [], [], []], "1 5", teams=True)).touchable("data-play") == []


def test_a_draft_that_would_end_the_turn_is_no_focus():
    state = start([[3], []], "", position={"hands": [["7"], []]})
    assert Page(state, "7|3>10").drawing == Page(state).drawing
    assert Page(state, "7|3>9").plan("to-10") == ["play 7", *[f"step {square}" for square in range(3, 10)]]


def test_a_seven_shows_one_horse_at_a_time_and_a_touch_on_another_picks_it_and_never_sends_it_back():
    page = Page(start([[3, 5], []], "7"), "7@3")
    assert page.points("to-") == {f"to-{square}": RING[square] for square in (4, 6, 7, 8, 9, 10)}
    assert page.by_id["draft-5"]["data-focus"] == "7@5"
    assert page.by_id["stride-2"]["aria-label"] == "+2. From square 3 to square 5, sending back: Player 1"
    assert "own side" in page.drawing.ask


def test_a_number_of_steps_that_cannot_be_taken_says_why():
    buttons = Page(start([[3, "h4"], []], "7"), "7|3>6@h4").by_id
    assert buttons["stride-3"]["data-explain"] == "This horse cannot go so far."
    assert buttons["stride-5"]["data-explain"] == "Only 4 steps are left."


def test_a_horse_that_would_go_round_again_is_pointed_out():
    page = Page(start([[54, "h1"], []], "3"), "3")
    assert page.by_id["to-1"]["aria-label"] == "From square 54 to square 1, past its home"
    assert "miss its home" in page.drawing.ask


def test_the_only_horse_that_can_be_swapped_needs_no_touch():
    assert Page(start([[3, "h1"], [40]], "swap"), "swap").plan("horse-1-40") == ["play swap on 3 with 40"]


def test_the_summary_gives_the_partner_and_how_far_each_horse_is_from_home():
    state = start([[53, "h2"], [8], [], []], "5", teams=True)
    summary = " ".join(picture_of(state.game, "en").summary(state.sight(0)))
    assert "Your partner is Player 3." in summary
    assert "Horses out: square 53, 3 steps from home; home square 2." in summary


@pytest.mark.parametrize(
    ("placed", "card", "reason"),
    [
        ([[], [28]], "5", "no horse out"),
        ([[26], [28]], "5", "A pieu bars the way"),
        ([[26], [28]], "swap", "A pieu cannot be swapped"),
        ([[26], []], "swap", "No horse of another colour"),
        ([["h1"], [28]], "-4", "no horse on the ring"),
        ([["h1"], [28]], "7", "all seven steps"),
        ([["h1"], [28]], "8", "no room"),
    ],
)
def test_a_card_that_cannot_be_played_says_why(placed, card, reason):
    state = start(placed, card, pieu=True, position={"pieus": [1] if placed[1] else []})
    assert reason in Page(state, card).drawing.ask


def reachable(state):
    """The first move of every plan that can be sent. A seven is shared out in two runs at most."""
    seen, waiting, plans = {""}, [""], []
    while waiting:
        page = Page(state, focus := waiting.pop())
        plans += map(json.loads, page.touchable("data-play"))
        fresh = set() if ">" in focus else set(page.touchable("data-focus")) - seen
        seen |= fresh
        waiting += fresh
    return {plan[0] for plan in plans}


@pytest.mark.parametrize(
    "moves", [[], ["give 1"], ["joker as swap"], ["joker as 7"], ["joker as 1"], ["play 7", "step 3"]]
)
def test_every_legal_move_can_be_reached_by_touch(moves):
    state = start([[3, 55, "h1"], [8], [30], []], "1 7 swap joker", moves, teams=True)
    assert reachable(state) == set(state.moves())


def test_partners_are_the_seats_that_face_each_other():
    assert picture_of(tablee.load("tactik", teams=True), "en").partners() == [[0, 2], [1, 3]]
    assert picture_of(tablee.load("tactik"), "en").partners() == []


def test_a_horse_that_is_sent_back_is_heard_and_is_news_to_its_owner_alone():
    state = start([[3], [8]], "5")
    picture, before = picture_of(state.game, "en"), state.view()
    events = tried(state, "play 5 on 3")
    news = [[line.striptags() for event in events if (line := picture.news(event, [seat]))] for seat in (0, 1)]
    assert news == [[], ["Player 1 lands on Player 2’s horse, which goes back to the reserve."]]
    assert [cue["do"] for event in events for cue in picture.cues(event, before)].count("hit") == 1


def test_a_seat_that_plays_for_its_partner_is_told_of_its_partners_horses():
    state = start([["h3", "h4", "h5", "h6"], [], [], []], "5", teams=True)
    assert Page(state, "5").drawing.ask.startswith("Your partner has no horse out.")


def test_escape_takes_back_one_run_of_a_seven():
    assert Page(start([[3, 20], []], "7"), "7|3>5|20>22").drawing.on_escape == "7|3>5"


def test_teams_of_two_players_are_refused_in_plain_french():
    with pytest.raises(tablee.InvalidOption) as refusal:
        tablee.load("tactik", players=2, teams=True)
    said = picture_of(tablee.load("tactik"), "fr").texts.error(refusal.value)
    assert said == "l’option «\u00a0Équipes\u00a0» demande 4 joueurs, et non 2"
