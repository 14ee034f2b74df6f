"""Renders the page templates in the visitor's language."""

from collections.abc import Iterable
from importlib.resources import files

from fastapi import Request, Response
from fastapi.responses import HTMLResponse
from markupsafe import Markup

from tablee.core.picture import strict_environment
from tablee.core.spec import implied_by
from tablee.core.texts import LANGUAGES, N_, Texts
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

templates = strict_environment("tablee.web")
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


def parts_of(template: str, names: Iterable[str], /, **context: object) -> dict[str, Markup]:
    """A template's macros, each of which fills the page's element of the same id."""
    macros = templates.get_template(template).make_module(context)
    return {name: getattr(macros, name)() for name in names}
