"""What our own pictures do, beyond all that `check_game` asks of any."""

import dataclasses
import json
import re
from functools import cache
from html.parser import HTMLParser
from importlib.resources import files
from itertools import cycle
from pathlib import Path

import pytest

import tablee
from tablee.core.match import transcript_of
from tablee.display.picture import Picture, picture_of
from tablee.display.texts import LANGUAGES, Texts
from tablee.testing.picture_checks import NONSENSE
from tablee.testing.touchables import Touchables
from tests.conformance.toy import DUEL

MOMENTS_DRAWN = 40
FEWEST_LESSONS = 6
OF_THE_PAGE = {
    *("table", "replay", "animating", "prompt", "caption", "stage", "board", "tray", "zoom", "playback", "log"),
    *("seats", "seat", "seat-9", "sit", "sitter", "chip", "button", "buttons", "primary", "danger", "icon", "legend"),
    *("screen", "result", "previewing"),
}


class Names(HTMLParser):
    """Each labelled button, with the text that it shows."""

    def __init__(self, drawing):
        super().__init__()
        self.open, self.buttons = [], []
        self.feed(drawing.board + drawing.tray + "".join(drawing.badges))

    def handle_starttag(self, tag, attributes):
        if tag != "br":
            self.open.append((tag, dict(attributes), []))

    def handle_endtag(self, tag):
        _, found, shown = self.open.pop()
        if found.get("role") == "button" and "aria-label" in found:
            self.buttons.append((found["aria-label"], " ".join(shown)))

    def handle_data(self, data):
        for _, _, shown in self.open if self.open and self.open[-1][0] != "title" else ():
            shown.append(data)


def words_of(text):
    """What is in brackets is not spoken."""
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"\(.*?\)", "", text.lower())))


def moments(game, seed):
    """Each state at which a seat is to play, with the events that follow its move."""
    match, rng = tablee.Match(game, seed=seed), tablee.Rng(seed)
    while match.moves():
        state, told = match.state.copy(), len(transcript_of(match).history)
        action = state.random_action(rng) if rng.below(4) == 0 else game.heuristic(state.copy(), rng)
        match.play(state.name(action))
        yield state, transcript_of(match).history[told:]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game_id", tablee.game_ids())
def test_every_event_is_told_and_animated(game_id, language):
    game = tablee.load(game_id)
    picture = picture_of(game, language)
    for seed in range(6):
        for state, events in moments(game, seed):
            for seat in (None, state.player):
                view = state.view(seat)
                for event in (event.seen_by(seat) for event in events):
                    line = picture.narrate(event) or ""
                    assert "{" not in line
                    assert "None" not in line
                    json.dumps(picture.cues(event, view))


@cache
def turns(game_id):
    """States of a few games, each with the moves that its seat went on to make before any chance or other seat."""
    game, found = tablee.load(game_id), []
    for seed in range(3):
        match, rng, run = tablee.Match(game, seed=seed), tablee.Rng(seed), []
        while match.moves():
            state = match.state.copy()
            move = state.name(game.heuristic(state.copy(), rng))
            run.append((state, []))
            for _, moves in run:
                moves.append(move)
            after = state.copy()
            after.play(move)
            match.play(move)
            if after.player != state.player:
                found, run = found + run, []
    return found


def spread(turns_made):
    """Each kind of move at least once, and a few more from all through the games."""
    by_verb = {(moves[0].split()[0], moves[-1].split()[0]): (state, moves) for state, moves in turns_made}
    return [*by_verb.values(), *turns_made[:: len(turns_made) // MOMENTS_DRAWN * 2]]


@cache
def on_the_way(game_id):
    """Each of those turns drawn as it opens, and as it stands before its last touch."""
    picture, found = picture_of(tablee.load(game_id), "fr"), []
    for state, moves in spread(turns(game_id)):
        sight = state.sight(state.player)
        found += [(sight, focus, picture.draw(sight, True, focus)) for focus in {"", picture.focus_for(sight, *moves)}]
    return found


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game_id", tablee.game_ids())
def test_the_guide_is_illustrated_from_the_art_and_sets_our_rulings_apart(game_id, language):
    picture = picture_of(tablee.load(game_id), language)
    guide, art = picture.asset("guide.html"), picture.asset("art.svg")
    assert set(re.findall('href="#([^"]+)"', guide)) <= set(re.findall('id="([^"]+)"', art))
    assert guide.count("<figure>") >= 3
    assert guide.count('<section class="rulings">') == 1


@pytest.mark.parametrize("game_id", tablee.game_ids())
def test_a_hint_can_be_shown_on_the_thing_to_touch(game_id):
    picture = picture_of(tablee.load(game_id), "en")
    for state, moves in spread(turns(game_id)):
        sight = state.sight(state.player)
        plans = Touchables(picture.draw(sight, True, picture.focus_for(sight, *moves))).plans
        assert any(plan[: len(moves)] == moves[: len(plan)] for plan in plans), moves


@pytest.mark.parametrize("game_id", tablee.game_ids())
def test_a_focus_that_makes_no_sense_changes_nothing(game_id):
    picture = picture_of(tablee.load(game_id), "fr")
    openings = [(sight, drawing) for sight, focus, drawing in on_the_way(game_id) if not focus]
    for (sight, drawing), focus in zip(openings, cycle(NONSENSE)):
        assert picture.draw(sight, True, focus) == drawing


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game_id", tablee.game_ids())
def test_no_two_moves_have_one_label(game_id, language):
    picture = picture_of(tablee.load(game_id), language)
    for state, _ in spread(turns(game_id)):
        assert len({picture.label(move) for move in state.moves()}) == len(state.moves())


@pytest.mark.parametrize("game_id", tablee.game_ids())
def test_a_button_is_named_by_what_it_shows(game_id):
    for _, _, drawing in on_the_way(game_id):
        for label, shown in Names(drawing).buttons:
            assert label.strip()
            assert words_of(shown) in words_of(label)


@pytest.mark.parametrize("game_id", tablee.game_ids())
def test_lessons_point_at_things_that_are_drawn(game_id):
    picture, taught = picture_of(tablee.load(game_id), "fr"), set()
    for sight, focus, drawing in on_the_way(game_id):
        drawn = Touchables(drawing)
        for lesson in picture.lessons(sight, True, focus):
            taught.add(lesson.key)
            assert set(re.findall(r"#([\w-]+)", lesson.points_at)) <= set(drawn.ids), lesson
            assert set(re.findall(r"\.([\w-]+)", lesson.points_at)) <= drawn.classes, lesson
    assert len(taught) >= FEWEST_LESSONS


@pytest.mark.parametrize("game_id", tablee.game_ids())
def test_any_step_is_drawn_and_summed_up_even_a_chance_or_the_end(game_id):
    game, rng = tablee.load(game_id), tablee.Rng(1)
    picture, state, states = picture_of(game, "fr"), game.start(), []
    while state.player != tablee.OVER:
        states.append(state.copy())
        state.apply(state.random_action(rng) if state.player == tablee.CHANCE else game.heuristic(state.copy(), rng))
    for each in [*states[:3], *states[:: len(states) // MOMENTS_DRAWN * 2 + 1], state]:
        opened = Touchables(picture.draw_open(each))
        assert opened.plans == opened.foci == []
        assert picture.draw(each.sight(0), False).board
        for sentence in picture.summary(each.sight(0)):
            assert not re.search("[{<]|None", sentence)


@pytest.mark.parametrize("game_id", ["crusade", "monkey", "tactik"])
def test_a_replay_shows_what_the_seats_could_not_know(game_id):
    picture = picture_of(tablee.load(game_id), "en")
    state = next(state for state, _ in turns(game_id) if state.view().get("blips", True))
    twin = state.sight(None).sample(1)
    assert picture.draw(twin.sight(None), False) == picture.draw(state.sight(None), False)
    assert picture.draw_open(twin).board != picture.draw_open(state).board


def classes_styled_by(sheet):
    return set(re.findall(r"\.([a-z][\w-]*)", re.sub(r"/\*.*?\*/|\{[^{}]*\}", "", sheet, flags=re.DOTALL)))


@pytest.mark.parametrize("game_id", tablee.game_ids())
def test_a_game_and_the_page_share_a_class_only_on_purpose(game_id):
    sheets = [
        sheet
        for package in ("display", "pages")
        for sheet in (files("tablee") / package / "static/css").iterdir()
        if sheet.name != "lobby.css"
    ]
    page = classes_styled_by("".join(sheet.read_text("utf-8") for sheet in sheets))
    assert page & classes_styled_by(picture_of(tablee.load(game_id), "en").asset("style.css")) <= OF_THE_PAGE


def test_a_game_with_no_picture_is_shown_plainly_and_keeps_its_secrets():
    state = DUEL.build({}).start({"cards": [2, 1]})
    picture = Picture(state.game, Texts("en"), ["Ann", "Bob"])
    assert json.loads(picture.draw(state.sight(0), True).board.striptags()) == {"cards": [2, None], "bets": []}
    assert picture.narrate({"kind": "bet", "seat": 0}) == "bet: seat 0"
    assert picture.summary(state.sight(0)) == ["cards: [2, null]", "bets: []"]
    assert json.loads(picture.draw_open(state).board.striptags())["cards"] == [2, 1]


@pytest.mark.parametrize("game_id", tablee.game_ids())
def test_a_new_house_rule_is_on_the_rules_page_with_no_edit_to_it(game_id):
    spec = tablee.load(game_id).spec
    rule = tablee.Flag(name="hats", label="Hats", help="Everyone wears one.")
    grown = dataclasses.replace(spec, options=[*spec.options, rule]).build({"hats": True})
    assert "Hats" not in picture_of(spec.build({}), "en").asset("guide.html")
    assert "Hats: in force.</b> Everyone wears one." in picture_of(grown, "en").asset("guide.html")


@pytest.mark.parametrize("game_id", tablee.game_ids())
def test_every_id_that_a_game_styles_is_drawn_by_something(game_id):
    own = Path(files(tablee.load(game_id).spec.package)) / "picture"
    folders = [own, *(Path(files("tablee")) / name / "templates" for name in ("display", "pages"))]
    drawn = [path for folder in folders for path in folder.rglob("*") if path.suffix in (".html", ".svg", ".py")]
    sources = "".join(path.read_text("utf-8") for path in [*drawn, Path(files("tablee.display")) / "controls.py"])
    selectors = " ".join(re.findall(r"([^{};]*)\{", (own / "templates" / "style.css").read_text("utf-8")))
    assert [name for name in set(re.findall(r'(?<!")#([a-z][\w-]*)', selectors)) if f'"{name}"' not in sources] == []
