"""Missions as files: what is accepted, and what is said of each fault."""

import codecs
import json
import random
import re
import tomllib
from pathlib import Path

import pytest

import tablee
from tablee.cli import main
from tablee.core.errors import Faults
from tablee.games.crusade import missions
from tablee.games.crusade.missions.files import mission_with_boards, our_board
from tablee.games.crusade.rules.ship.blueprint import MOST_SQUARES
from tablee.games.crusade.rules.ship.grid import FAR
from tests.games.crusade.drawings import mission, redrawn

PUMP = {"kind": "destroy", "goal": "G", "thing": "T", "board": "hold", "square": "a1", "armour": 1, "life": 1}
BOX = {"kind": "carry", "goal": "G", "thing": "T", "board": "hold", "square": "a1"}
DOCKS = ["hold west", "hold north", "hold south"]
OURS = "hold, reactor, laboratory, bridge, barracks, foundry, shrine"
SEALED_EAST = {(12, 25): "|", (14, 25): "|"}
TEXT = mission_with_boards("cold-heart")


def faults_of(content):
    with pytest.raises(Faults) as caught:
        missions.vet(content)
    return [str(fault) for fault in caught.value.faults]


def laid_out(*rows, docks=DOCKS, **more):
    return {"layouts": [{"map": list(rows), "docks": docks, **more}]}


def test_our_missions_have_four_different_objectives_on_one_to_four_boards_in_both_languages():
    ours = {name: missions.built_in(name) for name in missions.CHOICES}
    assert {content["primary"]["kind"] for content in ours.values()} == {"kill", "destroy", "carry", "cross"}
    for name, content in ours.items():
        assert (content["name"], missions.board_counts(content)) == (missions.CHOICES[name], [1, 2, 3, 4])
        for text in (content["title"], content["briefing"], content["primary"]["goal"], content["secondary"]["goal"]):
            assert missions.in_language(text, "fr") != missions.in_language(text, "en")
        assert missions.vet(json.loads(json.dumps(content))) == content
        assert missions.parse("copy.toml", mission_with_boards(name).encode()) == content


def test_a_mission_carries_those_of_our_boards_that_it_uses_unless_it_draws_its_own():
    assert list(missions.vet(mission())["boards"]) == ["hold"]
    own = redrawn("hold", SEALED_EAST)
    assert missions.vet(mission(boards=own))["boards"]["hold"]["plan"] == own["hold"]["plan"]


def test_what_is_handed_out_is_a_copy():
    for source in (lambda: missions.built_in("warlord"), lambda: missions.vet(mission())):
        source()["layouts"].clear()
        assert source()["layouts"]


def test_a_missing_language_borrows_the_other():
    content = missions.vet(mission(title={"fr": "L’essai\u00a0!"}))
    assert content["name"] == content["title"]["en"] == "L’essai\u00a0!"


def test_a_count_of_boards_with_no_layout_is_refused():
    with pytest.raises(tablee.InvalidOption, match="boards must be one of 1 for this mission, not 3"):
        missions.ship_for(missions.vet(mission()), 3)


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"briefing": None}, "briefing is missing"),
        ({"brefing": "B"}, "mission has an unknown key 'brefing'"),
        ({"title": "x" * 41}, "title must be a text of 1 to 40 printable characters"),
        ({"title": {"en": "a\x00b"}}, "title.en must be a text"),
        ({"title": "\ud800"}, "title must be a text"),
        ({"title": {"en": "T", "de": "T"}}, "title has an unknown key 'de'"),
        ({"primary": []}, "primary must be a table"),
        ({"primary": {"kind": "purge"}}, "primary.kind must be one of kill, destroy, carry, cross, not 'purge'"),
        ({"primary": {"kind": "kill", "goal": "G", "quarry": "ork"}}, "primary.quarry must be one of chaos_launcher"),
        ({"primary": PUMP | {"life": True}}, "primary.life must be a whole number from 1 to 9, not True"),
        ({"primary": PUMP | {"square": "m1"}}, "primary.square must be a square from a1 to l12, not 'm1'"),
        ({"primary": PUMP | {"square": "f6"}}, "primary.square: an object stands in a room"),
        ({"primary": PUMP | {"square": "e2"}}, "not in front of a door, unlike e2"),
        ({"primary": PUMP | {"board": "bridge"}}, "layouts[1].map lacks bridge, the board that primary.board names"),
        ({"primary": PUMP, "secondary": PUMP}, "different kinds"),
        ({"primary": PUMP, "secondary": BOX}, "different squares"),
        ({"primary": {"kind": "cross", "goal": "G", "marines": 2}}, "layouts[1] must have an exit"),
        (laid_out("hold", exit="hold east"), "layouts[1] must have an exit if the objective is to cross, and only"),
        ({"layouts": []}, "layouts must have from 1 to 4 items, not 0"),
        ({"layouts": mission()["layouts"] * 2}, "layouts[2] has as many boards as an earlier layout"),
        (
            laid_out("hold galley"),
            f"layouts[1].map[1] must be one of {OURS}, not 'galley'",
        ),
        (laid_out("hold . . . ."), "layouts[1].map[1] must name one to four boards"),
        (laid_out("hold hold"), "layouts[1].map must hold one to four boards, all different"),
        (laid_out("."), "layouts[1].map must hold one to four boards"),
        (laid_out("hold .", ". bridge"), "layouts[1].map: no opening leads from hold to bridge"),
        (laid_out("hold bridge") | {"boards": redrawn("hold", SEALED_EAST)}, "no opening leads from hold to bridge"),
        (laid_out("bridge hold"), "layouts[1].docks[1]: a board or a dock is already at hold west"),
        (laid_out("hold", docks=DOCKS[:2]), "layouts[1].docks must have 3 items, not 2"),
        (laid_out("hold", docks=[*DOCKS[:2], "hold"]), "layouts[1].docks[3] must be a board and a side"),
        (laid_out("hold", docks=[*DOCKS[:2], "hold up"]), "docks[3] must be one of north, east, south, west"),
        (laid_out("hold", docks=[*DOCKS[:2], "hold west"]), "docks[3]: a board or a dock is already at hold west"),
        (laid_out("hold", docks=[*DOCKS[:2], "bridge east"]), "docks[3]: board bridge is not on this map"),
        (laid_out("hold", docks=[*DOCKS[:2], "hold east"]) | {"boards": redrawn("hold", SEALED_EAST)}, "no opening at"),
        ({"boards": {"<b>": our_board("hold")}}, "a board’s id is a small letter"),
        ({"boards": {f"b{number}": {} for number in range(11)}}, "10 boards at most"),
        ({"boards": {"hold": {"plan": 5}}}, "boards.hold.plan must be a drawing"),
        ({"boards": {"hold": {"plan": "+-+\n|.|"}}}, "boards.hold.plan must have 25 lines, not 2"),
    ],
)
def test_a_fault_is_named_with_its_place(changes, fault):
    (found,) = faults_of(mission(**changes))
    assert fault in found


@pytest.mark.parametrize(
    ("marks", "fault"),
    [
        ({(2, 4): "x"}, ", line 2, column 4: expected one of '.', '1'"),
        ({(2, 3): "-"}, ", line 2, column 3: expected one of '|', 'D', ' ', not '-'"),
        ({(2, 25): "| |"}, ", line 2: there are over 25 characters"),
        ({(1, 2): " "}, ", a1: a side is all wall, or open at its two middle squares"),
        ({(1, 12): "D", (1, 14): "D"}, ", f1, g1: a side is all wall"),
        ({(2, 13): "|"}, ", f1, g1: an opening must lead into a corridor two squares wide"),
        ({(2, 11): " "}, ", e1, f1: two areas meet with no wall or door between them"),
        ({(6, 11): "|"}, ", e2, f2: a door must be two squares wide"),
        ({(2, 11): "D"}, ", e1, f1: a door must have a wall at each end"),
        ({(4, 5): "D", (6, 5): "D"}, ", b2, c2: a door must have a wall at each end"),
        ({(5, 10): "-"}, ", e2, f2: a wall or a door runs into the middle of this door"),
        ({(2, 2): "2", (2, 3): "|", (3, 2): "-"}, ", h1, h2, h3, h4, h5, i1, i2, i3, …: these squares are cut off"),
        ({(2, 3): "|", (4, 3): "|"}, ", a1, a2: the way is less than two squares wide"),
        ({(4, 11): "|", (6, 11): "|", (11, 4): "-", (11, 6): "-"}, ", a1: no door or passage two squares wide leads"),
    ],
)
def test_a_fault_of_a_drawing_is_named_with_its_squares(marks, fault):
    assert faults_of(mission(boards=redrawn("hold", marks)))[0].startswith(f"board hold{fault}")


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [("23", "32", "h1: rooms count clockwise from the top left, so this is room 2"), ("4", ".", "rooms, not 3")],
)
def test_there_are_four_rooms_or_more_and_they_count_clockwise(old, new, fault):
    plan = our_board("hold")["plan"].translate(str.maketrans(old, new))
    assert fault in faults_of(mission(boards={"hold": {"plan": plan}}))[0]


def test_a_board_has_twelve_doors_at_most():
    more = {(line, column): "D" for line in (2, 4, 6, 8, 10) for column in (19, 21)}
    assert "board hold has 14 doors, and may have 12" in faults_of(mission(boards=redrawn("hold", more)))


def test_faults_are_listed_together_up_to_thirty():
    assert len(faults_of(mission(title=1, primary=PUMP | {"life": 0}, boards=redrawn("hold", {(8, 7): " "})))) == 3
    scrawl = {"plan": ["?"] * 25}
    assert faults_of(mission(boards={"a": scrawl, "b": scrawl}))[30:] == ["there are more faults: mend these first"]


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
        codecs.BOM_UTF8 + TEXT.encode(),
        TEXT.encode("utf-16"),
        TEXT.encode("cp1252"),
        TEXT.replace("\n", "\r\r\n").encode(),
        TEXT.replace("\n", "\n\t").encode(),
        re.sub(r"([+|.])\n", r"\1  \n", TEXT).encode(),
    ],
    ids=["windows", "old mac", "bom", "utf-16", "old windows", "ended twice", "indented", "trailing spaces"],
)
def test_a_file_reads_the_same_however_an_editor_saved_it(saved):
    assert missions.parse("mine.toml", saved) == missions.built_in("cold-heart")


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (b" \n", "the file is empty"),
        (b"title = \n", "not valid TOML.*line 1"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "the file is not text"),
        (b"#" * 100_001, "over 100 kB"),
        (b"a = " + b"[" * 5000, "nested too deeply"),
        (b"a" + b".a" * 5000 + b" = 1", "nested too deeply"),
    ],
    ids=["empty", "syntax", "picture", "size", "lists", "keys"],
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(saved, cause):
    with pytest.raises(tablee.InvalidOption, match=cause):
        missions.parse("mine.toml", saved)


def scrambled(rng):
    """One of our missions, with a wall moved or a value replaced."""
    content = missions.built_in(rng.choice(list(missions.CHOICES)))
    content["layouts"] = [layout := rng.choice(content["layouts"][:2])]
    content["boards"] = {}
    if rng.random() < 0.5:
        line, column = rng.randrange(2, 25, 2), rng.randrange(1, 26, 2)
        marks = {(line, column): rng.choice("|| D")} if rng.random() < 0.5 else {(column, line): rng.choice("-- D")}
        content["boards"] = redrawn(rng.choice(layout["map"][0].split()), marks)
    else:
        table = rng.choice([content, content["title"], content["primary"], content["secondary"], layout])
        odd = [
            None,
            1,
            -1,
            2.0,
            True,
            "",
            "a1",
            "hold",
            "hold east",
            [],
            ["hold"],
            [[]],
            {},
            {1: 2},
            {"plan": []},
            10**5000,
        ]
        table[rng.choice(list(table))] = rng.choice(odd)
    return content


def test_whatever_passes_makes_a_ship_that_holds_together_and_can_be_played():
    rng, passed = random.Random(1), 0
    for seed in range(150):
        try:
            content = missions.vet(scrambled(rng))
        except Faults:
            continue
        passed += 1
        (boards,) = missions.board_counts(content)
        ship = missions.ship_for(content, boards)
        assert max(ship.distances(ship.floor[0])[square] for square in ship.floor) < FAR
        assert tablee.load("crusade", mission=content, boards=boards, max_rounds=2).playouts(1, seed) > 0
    assert 10 < passed < 100


@pytest.mark.parametrize("rows", [["hold reactor laboratory bridge"], ["hold reactor laboratory", ". . bridge"]])
def test_the_widest_ships_are_within_the_bound_on_squares(rows):
    docks = ["hold west", "hold north", "bridge east"]
    crossing = {"kind": "cross", "goal": "G", "marines": 1}
    ship = missions.ship_for(
        missions.vet(mission(primary=crossing, **laid_out(*rows, docks=docks, exit="bridge south"))), 4
    )
    assert ship.size <= MOST_SQUARES
    assert len(set(ship.names)) == ship.size


def test_the_command_checks_what_it_shows_and_names_each_fault(tmp_path, capsys):
    path = tmp_path / "mine.toml"
    assert not main(["mission", "show", "warlord"])
    text = capsys.readouterr().out
    path.write_text(text, encoding="utf-8")
    assert not main(["mission", "check", str(path)])
    assert capsys.readouterr().out.startswith("No fault found. The Warlord")
    path.write_text(
        text.replace('quarry = "dreadnought"', 'quarry = "ork"').replace("|1 1 1|", "|1 1 1 ", 1), encoding="utf-8"
    )
    assert main(["mission", "check", str(path)])
    heading, quarry, wall = capsys.readouterr().err.splitlines()
    assert ("mine.toml" in heading, "primary.quarry" in quarry, "board hold, c4, d4" in wall) == (True, True, True)


def test_the_example_in_the_docs_has_no_fault():
    page = (Path(__file__).parents[3] / "docs" / "missions.md").read_text(encoding="utf-8")
    example = "\n".join(re.findall(r"```toml\n(.*?)```", page, re.DOTALL))
    assert list(missions.vet(tomllib.loads(example))["boards"]) == ["galley", "reactor"]
