"""Renders the page templates in the visitor's language."""

from functools import cache
from importlib.resources import files
from typing import Any

from fastapi import Request, Response
from fastapi.responses import HTMLResponse

from tablee.core.messages import N_
from tablee.core.spec import implied_by
from tablee.display.picture import Picture
from tablee.display.templating import Templates
from tablee.display.texts import LANGUAGES, Texts
from tablee.tables import limits
from tablee.web.notices import TIMERS, timer_label
from tablee.web.visitor import language_of, remember

BOT_LABELS = {
    "easy": N_("Easy bot"),
    "normal": N_("Bot"),
    "strong": N_("Strong bot"),
    "random": N_("Bot, at random"),
}
# Named in the page, a table's modules load side by side, and not import after import.
OTHER_PAGES = ("lobby.js", "replay.js", "setup.js")
MODULES = sorted(file.name for file in (files("tablee.web") / "static/js").iterdir() if file.name not in OTHER_PAGES)

templates = Templates("tablee.web")
templates.globals.update(
    implied_by=implied_by,
    languages=LANGUAGES,
    bot_labels=BOT_LABELS,
    limits=limits,
    modules=MODULES,
    timers=TIMERS,
    timer_label=timer_label,
)


def page(request: Request, template: str, status: int = 200, /, **context: object) -> Response:
    html = templates.get_template(template).render({"_": Texts(language_of(request)), **context})
    return remember(request, HTMLResponse(html, status))


def macros_of(template: str, picture: Picture) -> Any:
    """A template's macros, in the picture's language. Each fills the page's element of the same id."""
    return _macros(template, picture.texts.language, picture.game.spec.package)


@cache
def _macros(template: str, language: str, package: str | None) -> Any:
    return templates.macros(template, {"_": Texts(language, package)})
