"""A page that is sent only what has changed, from pieces that were drawn before, shows just what a new page would."""

import json
from contextlib import contextmanager

import jinja2
import markupsafe
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.sync.client import connect

import tablee
from tablee.core.suggestion import suggested
from tablee.display.markup import NEW_BEFORE_FORGETTING, Recall, escaped, filled
from tablee.display.picture import picture_of
from tablee.display.templating import Pieces, Templates
from tests.servers import PATIENCE

DECISIONS = 60
NAMES = [("<i>Zoé</i>", None), (None, "normal"), ("Max", None)]


class Page:
    """What the browser code does with a socket."""

    def __init__(self, caller, socket):
        self.caller, self.socket, self.lines, self.number = caller, socket, {}, 0

    def ask(self, **wish):
        self.number += 1
        self.socket.send(json.dumps({"number": self.number, "latest": 0, "position": 0, "lists": True, **wish}))

    def hear(self):
        while not (frame := json.loads(text := self.socket.recv(PATIENCE))["frame"]):
            pass
        self.size, self.changed = len(text), set(frame["changes"])
        for part, lines in frame.pop("changes").items():
            self.lines[part] = [self.lines[part][line] if isinstance(line, int) else line for line in lines]
        assert frame.pop("number") == self.number
        return {**frame, "parts": {part: "\n".join(lines) for part, lines in self.lines.items()}}

    def check(self):
        self.ask()
        assert self.hear() == self.caller.page("/scene").json()


@contextmanager
def page_of(caller):
    url = f"{caller.server.url.replace('http', 'ws')}/t/{caller.id}/live"
    with connect(url, proxy=None, additional_headers={"Cookie": f"tablee_visitor={caller.token}"}) as socket:
        yield Page(caller, socket)


def test_a_page_is_right_through_all_that_can_happen_at_a_table(server):
    host = server.create(["me", "open", "open"], "monkey", max_rounds=3)
    guest = host.guest(1)

    def move():
        caller = guest if guest.table()["moves"] else host
        return caller.move(caller.turn()["moves"][0])

    with page_of(host) as hosts, page_of(guest) as guests:
        for happen in (
            lambda: host.page("/seats/2", {"name": "Second"}),
            lambda: guest.page("/seats/1/name", {"name": "Maxime"}),
            lambda: host.page("/settings", {"timer": 0, "hints": False}),
            move,
            lambda: host.page("/seats/2/free", {}),
            lambda: guest.page("/seats/2", {"name": "Third"}),
            move,
            lambda: host.page("/undo", {"seq": host.table()["seq"]}),
            *[move] * 40,
        ):
            hosts.check()
            guests.check()
            if host.table()["over"]:
                break
            happen().raise_for_status()
        assert host.table()["over"]


def test_a_waiting_page_gets_the_next_change_and_little_else(server):
    me = server.create()
    with page_of(me) as page:
        page.check()
        whole = page.size
        page.ask(after=0, waits=True)
        me.move("roll")
        assert page.hear() == me.page("/scene", after=0).json()
        assert "company" not in page.changed
        page.check()
        assert page.changed == set()
        page.ask(lists=False)
        assert page.hear()["parts"]["moves"] == ""
        assert page.size < whole / 5


def test_a_malformed_request_for_a_frame_is_refused(server):
    with page_of(server.create()) as page:
        page.ask(focus=3)
        while "code" not in (answer := json.loads(page.socket.recv(PATIENCE))):
            pass
        assert (answer["code"], "focus" in answer["message"]) == ("malformed", True)


@pytest.mark.parametrize("game_id", tablee.game_ids())
def test_a_picture_that_has_drawn_for_other_seats_and_moves_draws_what_a_new_one_would(game_id):
    match = tablee.Match(tablee.load(game_id, players=3), seed=2)
    kept = picture_of(match.game, "fr", NAMES)
    for _ in range(DECISIONS):
        player = match.state.player
        plan = suggested(match.state.sight(player))
        focus = kept.focus_for(match.state.sight(player), *plan)
        for seat, chosen in ((player, ""), (player, focus), ((player + 1) % 3, ""), (None, "")):
            sight, new = match.state.sight(seat), picture_of(match.game, "fr", NAMES)
            assert kept.draw(sight, seat == player, chosen) == new.draw(sight, seat == player, chosen)
            assert kept.summary(sight) == new.summary(sight)
        for move in plan:
            match.play(move)
        if match.state.player == tablee.OVER:
            break


def test_a_piece_is_drawn_again_only_from_new_plain_data():
    drawn = []
    source = "{% macro card(face) %}{{ note(face) or '' }}{{ face.name }}{% endmacro %}"
    pieces = Pieces(Templates().from_string(source).make_module({"note": drawn.append}), Recall())
    assert [pieces.card({"name": name}) for name in "<b<"] == ["&lt;", "b", "&lt;"]
    assert len(drawn) == 2
    with pytest.raises(TypeError, match="not from Rng"):
        pieces.card(tablee.Rng(1))


def test_what_stays_in_use_is_recalled_and_the_rest_is_forgotten():
    made, recall = [], Recall()

    def make(thing):
        made.append(thing)
        return str(thing)

    for number in range(3 * NEW_BEFORE_FORGETTING):
        assert (recall(make, "board"), recall(make, number)) == ("board", str(number))
    recall(make, 0)
    assert (made.count("board"), made.count(0)) == (1, 2)


@settings(derandomize=True)
@given(st.text("<>&'\"a é") | st.integers() | st.floats() | st.none() | st.text("<a").map(markupsafe.Markup))
def test_values_are_escaped_as_jinja_would(value):
    assert escaped(value) == markupsafe.escape(value)
    assert filled("<b>{}</b>{name}", value, name=value) == markupsafe.Markup("<b>{0}</b>{0}").format(value)


def test_templates_mean_what_they_would_in_plain_jinja():
    source = """{% macro twice(word, end="!") %}{{ word }}{{ caller() if caller is defined }}{{ end }}{% endmacro %}
    {{ twice(view.name, end="<") }}{% call twice(*view.words) %}{{ view.items() | list }}{% endcall %}
    {{ view.absent is defined }}{{ view.name.absent is defined }}{{ dict(class=1) }}{{ known() }}
    {% macro plain(word, end=word * 2) %}<{{ word }}{{ end if end }}{{ 1 if not end else 2 if not word }}{% endmacro %}
    {{ plain("<") }}{{ plain("a", "") }}{{ plain(end="b", word="") }}{{ plain("a") ~ "<" }}
    {{ (1 if false) is defined }}"""
    names = {"view": {"name": "<", "words": "ab", "items": 1}, "known": jinja2.pass_context(lambda c: c["view"])}
    plain = jinja2.Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True)
    assert Templates().from_string(source).render(names) == plain.from_string(source).render(names)
