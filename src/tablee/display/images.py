"""Drawings as SVG images that need nothing else: they keep clear of a page's styles, and can be saved."""

import base64
import html
import re
from functools import cache
from importlib.resources import files

from markupsafe import Markup

from tablee.core.state import Sight
from tablee.display.picture import Picture, picture_of

DOCUMENT = Markup('<svg xmlns="http://www.w3.org/2000/svg" viewBox="{}" class="{}"><style>{}</style>{}</svg>')
BOARD = Markup('<svg viewBox="{}"><image href="{}" x="{}" y="{}" width="{}" height="{}"/>{}</svg>')
# Takes the colour out of a board, so that the only colour left is that of the marks.
VEIL = Markup(
    '<rect x="-9000" y="-9000" width="99000" height="99000" fill="#888" opacity=".85" '
    'style="mix-blend-mode:saturation"/>'
)
OPENING = re.compile(r'<svg\b[^>]*\bviewBox="([^"]+)"[^>]*>')
WORLD = re.compile(r'data-world="([^"]+)"')
TAG = re.compile(r"""(<[a-zA-Z][\w:-]*)((?:[^<>"']|"[^"]*"|'[^']*')*?)(/?>)""")
ATTRIBUTE = re.compile(r"""([^\s=]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?""")


def board_image(sight: Sight, language: str, marks: Markup, style: str) -> Markup:
    """The whole board in grey, under SVG `marks` in its units. `style` is more CSS. Empty if the board is no SVG."""
    picture = picture_of(sight.game, language)
    board = str(picture.draw(sight, playing=False).board)
    openings = list(OPENING.finditer(board))
    if not openings:
        return Markup()
    opening = next((each for each in reversed(openings) if 'role="group"' in each[0]), openings[0])
    box = (WORLD.search(opening[0]) or opening)[1]
    left, top, width, height = box.replace(",", " ").split()
    placed = f'x="{left}" y="{top}" width="{width}" height="{height}" viewBox="{box}"'
    drawn = re.sub(r'\s(width|height)="[^"]*"', "", opening[0]).replace(f'viewBox="{opening[1]}"', placed)
    drawn += board[opening.end() : board.rindex("</svg>")] + "</svg>"
    art = picture.asset("art.svg") + picture.asset("scenery.svg")
    body = art + Markup('<g id="board" class="board">{}</g>').format(Markup(drawn)) + VEIL
    return BOARD.format(
        box, image_address(picture, box, body, styles_of(picture) + style), left, top, width, height, marks
    )


def image_address(picture: Picture, box: str, body: Markup, style: str = "", page_class: str = "") -> str:
    document = DOCUMENT.format(box, f"game-{picture.game.id} {page_class}", style, Markup(_as_xml(str(body))))
    return f"data:image/svg+xml;base64,{base64.b64encode(document.encode(errors='replace')).decode()}"


@cache
def shared_style(name: str) -> Markup:
    """One of the shared sheets, after the base that it builds on."""
    sheets = files("tablee.display") / "static" / "css"
    return Markup("\n".join((sheets / each).read_text("utf-8") for each in ("base.css", name)))


def styles_of(picture: Picture) -> str:
    return "\n".join([shared_style("table.css"), picture.asset("style.css"), ""])


def _as_xml(markup: str) -> str:
    """Pictures are written for HTML, which lets an attribute go without quotes or a value, and has more entities."""

    def quoted(tag: re.Match[str]) -> str:
        pairs = {name: "".join(value).replace('"', "&quot;") for name, *value in reversed(ATTRIBUTE.findall(tag[2]))}
        return tag[1] + "".join(f' {name.removeprefix("xlink:")}="{value}"' for name, value in pairs.items()) + tag[3]

    return re.sub(r"&(?:#?\w+;)?", lambda entity: html.escape(html.unescape(entity[0])), TAG.sub(quoted, markup))
