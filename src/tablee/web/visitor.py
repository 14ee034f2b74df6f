"""Who is browsing: their language, and the cookie that holds their seats."""

import re

from fastapi import Request, Response
from starlette.requests import HTTPConnection

from tablee.display.texts import LANGUAGES
from tablee.tables.model.seats import new_token

TOKEN_COOKIE = "tablee_visitor"
LANGUAGE_COOKIE = "tablee_language"
COOKIE_SECONDS = 400 * 24 * 3600
TOKEN = re.compile(r"[\w-]{32}", re.ASCII)
ACCEPTED = re.compile(r"\s*([a-z]{2})(?:-[a-z0-9-]+)?\s*(?:;\s*q=([01](?:\.\d*)?))?\s*")


def token_of(request: HTTPConnection) -> str:
    """The visitor's token, or a new one that `remember` will hand them."""
    if not hasattr(request.state, "token"):
        token = request.cookies.get(TOKEN_COOKIE, "")
        request.state.token = token if TOKEN.fullmatch(token) else new_token()
    return str(request.state.token)


def language_of(request: HTTPConnection) -> str:
    for chosen in (request.query_params.get("lang"), request.cookies.get(LANGUAGE_COOKIE)):
        if chosen in LANGUAGES:
            return chosen
    wishes = [ACCEPTED.fullmatch(part) for part in request.headers.get("accept-language", "").lower().split(",")]
    spoken = [(wish[1], float(wish[2] or 1)) for wish in wishes if wish and wish[1] in LANGUAGES]
    return max(spoken, key=lambda wish: wish[1], default=("en", 0))[0]


def is_api(request: HTTPConnection) -> bool:
    return bool(request.scope["path"].startswith("/api/"))


def language_of_refusals(request: HTTPConnection) -> str:
    return "en" if is_api(request) else language_of(request)


def remember(request: Request, response: Response) -> Response:
    secure = request.url.scheme == "https"
    response.set_cookie(TOKEN_COOKIE, token_of(request), COOKIE_SECONDS, httponly=True, secure=secure)
    if request.query_params.get("lang") in LANGUAGES:
        # Pages read this one, to learn that the language has changed since they were drawn.
        response.set_cookie(LANGUAGE_COOKIE, language_of(request), COOKIE_SECONDS, secure=secure)
    return response
