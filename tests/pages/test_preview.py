"""What the preview draws of tracks and missions, and where it marks their faults."""

import math
import random
import re

import pytest
import tomli_w

import tablee
from tablee.core.errors import Faults
from tablee.games.crusade import missions
from tablee.games.crusade.missions.files import our_board
from tablee.games.crusade.picture.preview.sheet import Sheet
from tablee.games.crusade.picture.preview.sketch import Sketch
from tablee.games.formula import tracks
from tablee.games.formula.picture.layout import Layout
from tablee.pages import preview
from tests.games.crusade.drawings import mission, redrawn
from tests.games.formula.tracks.test_checks import edited

TRACK, MISSION = ("formula", "track"), ("crusade", "mission")
MONACO = Layout(tracks.built_in("monaco"))
DOCKS = ["hold west", "hold north", "hold south"]
PUMP = {"kind": "destroy", "goal": "G", "thing": "T", "board": "hold", "square": "f6", "armour": 1, "life": 1}
MARKUP = '<img id="planted"> & {0}'
ODD = ["", "x", MARKUP, "hold east", 0, -1, 2.5, 10**30, math.nan, True, [], [[]], ["x"], [{}], {}, {"en": 1}]


def faulty(kind, content, language="en"):
    return preview.drawn_faulty(*kind, language, "mine.toml", tomli_w.dumps(content).encode())


def marks(drawn):
    found = re.findall(r'class="pin fault" data-at="(\S+) (\S+)"[^>]*>(\d+)<', drawn["board"])
    return {int(number): (float(x), float(y)) for x, y, number in found}


def square_marked(drawn):
    """The first fault's column and row, from 1 on the first board that is drawn."""
    corner = re.search(r'<g transform="translate\((\S+) (\S+)\)">\s*<rect class="c-deck', drawn["board"]).groups()
    return tuple((at - float(edge)) / 40 + 0.5 for at, edge in zip(marks(drawn)[1], corner, strict=True))


def laid_out(*rows, docks=DOCKS):
    return {"layouts": [{"map": list(rows), "docks": docks}]}


@pytest.mark.parametrize(
    ("changes", "square"),
    [
        ({"boards": redrawn("hold", {(4, 6): "x"})}, (3, 2)),
        ({"boards": redrawn("hold", {(2, 11): " "})}, (5.5, 1)),
        ({"boards": redrawn("hold", {(1, 2): " "})}, (1, 1)),
        ({"boards": redrawn("hold", {(6, 25): "| |"})}, (12.5, 3)),
        ({"boards": {"hold": {"plan": our_board("hold")["plan"][:300]}}}, (6.5, 6)),
        ({"primary": PUMP}, (6, 6)),
        ({"primary": PUMP | {"square": "K2", "life": 0}}, (11, 2)),
        (laid_out("hold reactor", docks=["hold west", "hold east", "hold south"]), (14, 6.5)),
        (laid_out("hold", docks=["hold west", "hold west", "hold south"]), (-1, 6.5)),
        (laid_out("hold", "galley"), (6.5, 16.5)),
        (laid_out("hold . reactor"), (30.5, 4.5)),
    ],
)
def test_a_missions_fault_is_marked_at_its_place(changes, square):
    assert square_marked(faulty(MISSION, mission(**changes))) == square


def test_a_fault_with_no_place_is_only_listed_and_a_board_in_no_layout_is_drawn_too():
    spare = {"spare": redrawn("hold", {(2, 11): " "})["hold"]}
    drawn = faulty(MISSION, mission(briefing="", boards=spare), "fr")
    assert list(marks(drawn)) == [2, 3]
    assert "boards.spare" in drawn["board"]
    assert re.search("3 erreurs.*briefing doit.*Pas sur le plan.*deux zones se touchent", drawn["tools"], re.DOTALL)


@pytest.mark.parametrize("kind", [TRACK, MISSION])
def test_a_file_with_nothing_to_draw_still_has_its_faults_listed(kind):
    drawn = faulty(kind, {"spaces": []})
    assert not drawn["board"].strip()
    assert re.search("Too little of it can be read.*is missing", drawn["tools"], re.DOTALL)


@pytest.mark.parametrize(
    ("path", "value", "near", "within"),
    [
        ("L20.next", [], "L20", 1),
        ("L20.next", ["Z9"], "L20", 1),
        ("L20.lane", "left", "L20", 21),
        ("L20.id", "L 20", "L20", 1),
        ("Casino.stops", 0, "L40", 70),
        ("Casino.stops", 7, "L40", 70),
        ("line", [*MONACO.track["line"][:2], [1], *MONACO.track["line"][3:]], "M1", 30),
        ("grid", MONACO.track["grid"][1:], "M166", 30),
    ],
)
def test_a_tracks_fault_is_marked_at_its_place(path, value, near, within):
    assert math.dist(marks(faulty(TRACK, edited((path, value))))[1], MONACO.spots[near].at) < within


def faults_of(option, content):
    try:
        option.vet(content)
    except Faults as found:
        return found.faults
    return []


def spoilt(content, rng):
    """With an odd value somewhere in it."""
    if not isinstance(content, dict | list) or not content or rng.random() < 0.15:
        return rng.choice(ODD)
    key = rng.choice(list(content) if isinstance(content, dict) else range(len(content)))
    copy = content.copy()
    copy[key] = spoilt(content[key], rng)
    return copy


@pytest.mark.parametrize(("kind", "name", "tries"), [(TRACK, "race-city", 15), (MISSION, "long-walk", 120)])
def test_whatever_is_wrong_each_fault_is_listed_and_its_text_stays_text(kind, name, tries):
    rng, option, listed = random.Random(1), preview.previewed(*kind)[1], 0
    for _ in range(tries):
        content = spoilt(spoilt(option.built_in(name), rng), rng)
        if isinstance(content, dict) and content and (faults := faults_of(option, content)):
            drawn = faulty(kind, content)
            assert drawn["tools"].count("<li ") == len(faults)
            assert "<img" not in drawn["board"] + drawn["tools"]
            listed += 1
    assert listed > tries / 2


@pytest.mark.parametrize("boards", [1, 4])
def test_a_mission_is_drawn_as_the_ship_that_is_played(boards):
    content = missions.built_in("long-walk")
    ship = missions.ship_for(content, boards)
    sheet = Sheet(Sketch(content, "en"), [boards - 1], [])
    (panel,) = sheet.panels
    left, top = panel.middle(
        ship.board_ids[0], (-ship.columns[ship.board_corners[0]], -ship.rows[ship.board_corners[0]])
    )

    def square_at(x, y):
        return round((y - top) / 40) * ship.width + round((x - left) / 40)

    docks = [{square_at(*panel.middle(dock.board, cell)) for cell in panel.dock_cells(dock)} for dock in panel.docks]
    assert docks == [set(dock) for dock in (*ship.docks, ship.exit_dock)]
    thing = sheet.sketch.things["secondary"]
    assert square_at(*panel.middle(thing.board, thing.cell)) == ship.item_square
    drawn = preview.drawn(*MISSION, "en", "long-walk", {"boards": str(boards)})
    assert (drawn["options"], drawn["board"].count('href="#c-door"')) == ({"boards": boards}, ship.door_count)


@pytest.mark.parametrize("name", [*missions.CHOICES, missions.CAMPAIGN[-1]])
def test_a_saved_mission_reads_back_the_same(name):
    content = missions.built_in(name)
    saved = preview.written(*MISSION, "fr", content)
    assert missions.parse(saved["name"], saved["text"].encode()) == content
    assert content["boards"][min(content["boards"])]["plan"][1] in saved["text"].splitlines()


def test_a_saved_file_is_named_for_what_it_holds():
    assert preview.written(*TRACK, "en", MONACO.track | {"name": "../Côte d’Or"})["name"] == "côte-d-or.toml"
    assert preview.written(*TRACK, "en", MONACO.track | {"name": "?"})["name"] == "track.toml"


@pytest.mark.parametrize(("name", "words"), [("monaco", "Clockwise"), ("polder", "A figure of eight")])
def test_the_direction_is_said(name, words):
    assert f"<b>{words}</b>" in preview.drawn(*TRACK, "en", name, {})["tools"]


def test_a_touch_moves_the_finish_line_only_if_it_is_by_the_road():
    x, y = MONACO.spots["R90"].at
    moved = preview.edited(*TRACK, "fr", "monaco", "finish", f"{x} {y} 1")
    assert (moved["label"], math.dist(moved["document"]["line"][0], (x, y)) < 40) == ("Monaco (modifié)", True)
    assert "document" not in preview.edited(*TRACK, "en", moved["document"], "finish", f"{x} {y} 1")
    with pytest.raises(tablee.InvalidOption, match="touch the road"):
        preview.edited(*TRACK, "en", "monaco", "finish", "-500 -500 1")
