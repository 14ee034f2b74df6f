"""A sight drawn away from the table, for a notebook or a report: still, and complete in itself."""

import re
from collections.abc import Sequence
from functools import cache

import jinja2
from markupsafe import Markup

from tablee.core.events import Json
from tablee.core.state import OVER, Sight
from tablee.display.images import shared_style
from tablee.display.picture import picture_of
from tablee.display.templating import Templates

LINES_IN_LOG = 12
FRAME = Markup(
    '<iframe title="{}" sandbox srcdoc="{}" '
    'style="display:block;width:100%;border:0;max-width:60rem;height:38rem"></iframe>'
)
MAP = re.compile(r'(<svg [^>]*)viewBox="[^"]*"( data-world="([^"]*)"[^>]*>)')
MAP_WITH_ZOOM = r'\g<0><set attributeName="viewBox" to="\3" begin="far.click" end="near.click"/>'  # needs no script


def snapshot(sight: Sight, language: str = "en", events: Sequence[Json] = ()) -> Markup:
    """The board, the seats, what the sight's seat holds, and the last of `events` in words.

    Only a frame keeps ids, styles and media queries apart from the page around it, and with no script.
    """
    title = picture_of(sight.game, language).texts(sight.game.spec.title)
    return FRAME.format(title, str(snapshot_page(sight, language, events)))


def snapshot_page(sight: Sight, language: str = "en", events: Sequence[Json] = ()) -> str:
    """The same, as a page of its own."""
    picture = picture_of(sight.game, language)
    drawing = picture.draw(sight, playing=False)
    lines = [line for event in events if (line := picture.narrate(event))][-LINES_IN_LOG:]
    outcome = sight.sample(0).outcome() if sight.player == OVER else None
    board, zooms = MAP.subn(MAP_WITH_ZOOM, str(drawing.board))
    side = {"sight": sight, "drawing": drawing, "lines": lines, "outcome": outcome, "zooms": zooms}
    return _template().render(picture=picture, board=Markup(board), side=side)


@cache
def _template() -> jinja2.Template:
    return Templates("tablee.display").get_template("snapshot.html", globals={"table_style": shared_style("table.css")})
