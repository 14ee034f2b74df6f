"""A sight drawn away from the table, for a notebook or a report: still, and complete in itself."""

import re
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

import jinja2
from markupsafe import Markup

from tablee.core.events import Json
from tablee.core.state import OVER, Sight
from tablee.display.picture import picture_of
from tablee.display.templating import Templates

LINES_IN_LOG = 12
MAP = re.compile(r'(<svg [^>]*)viewBox="[^"]*"( data-world="([^"]*)"[^>]*>)')
WHOLE_MAP = r'\1viewBox="\3"\2'
MAP_WITH_ZOOM = r'\g<0><set attributeName="viewBox" to="\3" begin="far.click" end="near.click"/>'  # needs no script


def snapshot(sight: Sight, language: str = "en", events: Sequence[Json] = ()) -> Markup:
    """The board, the seats, what the sight's seat holds, and the last of `events` in words."""
    return _framed(snapshot_page(sight, language, events), sight, language, "max-width:60rem;height:38rem")


def snapshot_page(sight: Sight, language: str = "en", events: Sequence[Json] = ()) -> str:
    """The same, as a page of its own."""
    picture = picture_of(sight.game, language)
    drawing = picture.draw(sight, playing=False)
    lines = [line for event in events if (line := picture.narrate(event))][-LINES_IN_LOG:]
    outcome = sight.sample(0).outcome() if sight.player == OVER else None
    board, zooms = MAP.subn(MAP_WITH_ZOOM, str(drawing.board))
    side = {"sight": sight, "drawing": drawing, "lines": lines, "outcome": outcome, "zooms": zooms}
    return _template().render(picture=picture, board=Markup(board), more_style="", side=side)


def board_snapshot(sight: Sight, language: str = "en", marks: str = "", style: str = "") -> Markup:
    """The whole board and nothing else. `marks` is SVG markup laid over it, in its units, and `style` is more CSS."""
    picture = picture_of(sight.game, language)
    board = MAP.sub(WHOLE_MAP, str(picture.draw(sight, playing=False).board))
    before, end, after = board.rpartition("</svg>")
    marked = Markup(before + str(Markup.escape(marks)) + end + after if end else board)
    page = _template().render(picture=picture, board=marked, more_style=Markup(style), side=None)
    return _framed(page, sight, language, f"aspect-ratio:{_shape(board)}")


def _shape(board: str) -> str:
    """Width over height, of a board that ends with its map."""
    box = re.search(r'<svg[^>]* viewBox="\S+ \S+ (\S+) ([^"]+)"[^>]* role="group"', board)
    return f"{box[1]}/{box[2]}" if box else "1"


def _framed(page: str, sight: Sight, language: str, size: str) -> Markup:
    """Only a frame keeps ids, styles and media queries apart from the page around it, and with no script."""
    title = picture_of(sight.game, language).texts(sight.game.spec.title)
    frame = Markup('<iframe title="{}" sandbox style="display:block;width:100%;border:0;{}" srcdoc="{}"></iframe>')
    return frame.format(title, size, str(page))


@cache
def _template() -> jinja2.Template:
    sheets = files("tablee.display") / "static" / "css"
    look = Markup("\n".join((sheets / name).read_text("utf-8") for name in ("base.css", "table.css")))
    return Templates("tablee.display").get_template("snapshot.html", globals={"table_style": look})
