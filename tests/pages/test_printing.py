"""What is printed, and where on the sheets, with no browser."""

import re
import subprocess
import sys

import pytest
from markupsafe import Markup

import tablee
from tablee.display import CutOut, PrintedBoard
from tablee.display.picture import picture_of
from tablee.pages import printing
from tablee.pages.printing import cut_outs, posters
from tablee.pages.printing.choices import PAPERS
from tests.conformance.toy import DUEL

OF_THE_SCREEN = {
    "en": r"\b(touch\w*|buttons?|click\w*|tap|screen|drag|pinch|bots?|confirm\w*|table (is opened|asks|remembers))\b",
    "fr": r"\b(touchez|boutons?|cliqu\w+|écran|pincez|robots?|confirm\w+|ouvrant une table)\b",
}


def parts(game, language="en"):
    return {part.key: part for part in printing.parts_of(picture_of(game, language))}


@pytest.mark.parametrize("language", OF_THE_SCREEN)
@pytest.mark.parametrize("game_id", tablee.game_ids())
def test_the_rules_on_paper_say_how_to_set_up_and_nothing_of_a_screen(game_id, language):
    usual = tablee.load(game_id)
    flags = {option.name: True for option in usual.spec.options if option.kind == "flag"}
    for game in (usual, tablee.load(game_id, **flags)):
        found = parts(game, language)
        words = " ".join(part.text.striptags() for part in found.values() if hasattr(part, "text"))
        assert re.findall(OF_THE_SCREEN[language], words, re.IGNORECASE) == []
        assert {"en": "Setting up", "fr": "Mise en place"}[language] in found["rules"].text
        assert len(found["reminder"].text) < len(found["rules"].text)
    on_screen = picture_of(usual, language).asset("guide.html").striptags()
    assert re.search(OF_THE_SCREEN[language], on_screen, re.IGNORECASE)


def test_only_a_round_limit_that_was_chosen_is_printed():
    assert "end of round" not in parts(tablee.load("karts"))["rules"].text
    assert "end of round 7," in parts(tablee.load("karts", max_rounds=7))["rules"].text


@pytest.mark.parametrize(("players", "items", "hazards"), [(2, 12, 4), (4, 21, 8)])
def test_karts_has_a_card_and_a_pawn_for_each_kart_and_the_items_for_its_players(players, items, hazards):
    found = parts(tablee.load("karts", players=players))
    assert (len(found["cards"].cut_outs), len(found["pieces"].cut_outs)) == (4 + items, 4 + hazards)


def test_the_reminder_of_an_advanced_race_has_its_parts_and_no_wear_points_to_spend():
    basic, advanced = (parts(tablee.load("formula", advanced=flag))["reminder"].text for flag in (False, True))
    assert ("costs a wear point" in basic, "Slipstream" in basic) == (True, False)
    assert ("costs a wear point" in advanced, "Slipstream" in advanced) == (False, True)


def test_hungry_monkey_has_no_deck():
    assert list(parts(tablee.load("monkey"))) == ["rules", "reminder"]


def test_a_game_that_lists_nothing_still_has_its_rules():
    picture = picture_of(DUEL.build({}), "en")
    assert [part.key for part in printing.parts_of(picture)] == ["rules"]
    assert DUEL.summary in printing.print_page(picture, printing.choices_asked({}))


def is_shown(poster, x, y):
    """Whether that point of the board is in sight on one of the sheets, once they are glued."""
    x, y = ((at - start) * poster.board.scale for at, start in zip((x, y), poster.board.box, strict=False))
    shares = (poster.share(*place) for place in poster.places)
    return any(left <= x <= left + width and top <= y <= top + height for left, top, width, height in shares)


@pytest.mark.parametrize("paper", PAPERS.values(), ids=PAPERS)
@pytest.mark.parametrize("options", [{"advanced": True, "laps": 2}, {"track": "race-city"}], ids=["pits", "bridge"])
def test_a_tracks_poster_shows_every_space_and_spares_the_scenery_to_save_ink(options, paper):
    game = tablee.load("formula", **options)
    layout, poster = picture_of(game, "en").layout, posters.poster_of(parts(game)["board"], paper.room, True)
    assert all(is_shown(poster, *at) for space in layout.spaces.values() for at in layout.geometry.outline(space))
    assert poster.has_gaps
    assert not posters.poster_of(poster.board, paper.room, False).has_gaps
    assert all(side < most for side, most in zip(sorted(poster.tile), paper.room, strict=True))


@pytest.mark.parametrize("mission", ["black-box", "long-walk"])
def test_a_ships_poster_shows_every_square_at_28_mm(mission):
    game = tablee.load("crusade", mission=mission, boards=4)
    board, layout, ship = parts(game)["board"], picture_of(game, "en").layout, game.settings.ship
    poster = posters.poster_of(board, PAPERS["a4"].room, False)
    assert all(is_shown(poster, *layout.middle(square)) for square in [*ship.squares.values(), *ship.exit_dock])
    assert (layout.middle(1)[0] - layout.middle(0)[0]) * board.scale == pytest.approx(28)


def test_each_sheet_of_a_very_wide_poster_has_a_name_of_its_own():
    poster = posters.poster_of(PrintedBoard("board", "", "", Markup(), (0, 0, 9000, 300), 1), PAPERS["a4"].room, False)
    assert len({poster.name(*place) for place in poster.places}) == len(poster.places) > 52


def test_a_back_is_the_same_way_up_as_its_front_when_the_cards_lie_on_their_sides():
    room = PAPERS["letter"].room
    (sheet,) = cut_outs.sheets_of([CutOut(Markup("front"), Markup("back"))] * 8, room)
    assert {(front.turn, back.turn) for front, back in zip(sheet, cut_outs.backs_of(sheet, room), strict=True)} == {
        (90, -90)
    }


def test_a_piece_larger_than_the_paper_is_refused():
    with pytest.raises(tablee.TableeError, match="too large for this paper, which takes 189 by 270 mm"):
        cut_outs.sheets_of([CutOut(Markup(), None, 200, 200)], PAPERS["a4"].room)


def test_a_table_loads_nothing_for_printing():
    code = """
import sys, tablee, tablee.routes
from tablee.pages.rendering import MODULES, template_loads
loads = [load.args[0] for game in tablee.game_ids() for load in template_loads(tablee.load(game).spec)]
print(*loads, *MODULES, *sys.modules)"""
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "guide.html" in loaded
    assert [name for name in loaded if re.search(r"^print[._]|^pagination|(pages|picture)\.printing", name)] == []
