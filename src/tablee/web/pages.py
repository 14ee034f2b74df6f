"""Renders the page templates in the visitor's language."""

from fastapi import Request, Response
from fastapi.responses import HTMLResponse

from tablee.core.picture import strict_environment
from tablee.core.texts import LANGUAGES, N_, Texts
from tablee.web.visitor import language_of, remember

BOT_LABELS = {"normal": N_("Bot"), "random": N_("Bot, at random")}

templates = strict_environment("tablee.web")
templates.globals.update(languages=LANGUAGES, bot_labels=BOT_LABELS)


def page(request: Request, template: str, status: int = 200, **context: object) -> Response:
    html = templates.get_template(template).render({"_": Texts(language_of(request)), **context})
    return remember(request, HTMLResponse(html, status))
