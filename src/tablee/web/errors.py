"""Answers all that the server refuses: in a programmer's words for the API, and in the visitor's for a page."""

from collections.abc import Mapping, Sequence
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from tablee.core.errors import TableeError
from tablee.core.messages import N_, quote
from tablee.display.texts import Texts
from tablee.routes.errors import MISUNDERSTOOD, NOTHING_HERE, answer_to, in_words, refusal_page
from tablee.tables.live.repeats import sending
from tablee.tables.model import refusals
from tablee.web.requests import response_to
from tablee.web.visitor import is_api, language_of, language_of_refusals

HTTP_CODES = {
    400: "malformed",
    404: "not_found",
    405: "wrong_method",
    408: "too_slow",
    413: "too_large",
    422: "malformed",
    429: "too_many",
}
# What a page says, where the API gives a programmer the details.
HTTP_WORDINGS = {
    404: NOTHING_HERE,
    405: N_("this address cannot be used in that way"),
    408: N_("sending took too long: check the connection, and try again"),
    413: N_("that is too large to be sent to the server"),
    429: N_("the server is busy reading other files: try again in a moment"),
}
FAULTS_NAMED = 3


def install(app: FastAPI) -> None:
    app.exception_handler(TableeError)(_refused)
    app.exception_handler(RequestValidationError)(_malformed)
    app.exception_handler(HTTPException)(_unserved)


def describe_faults(faults: Sequence[Mapping[str, Any]]) -> str:
    return "; ".join(_describe(fault) for fault in faults[:FAULTS_NAMED])


def _describe(fault: Mapping[str, Any]) -> str:
    if fault["type"] == "json_invalid":
        return f"the body is not valid JSON: {fault['ctx']['error']}"
    if tuple(fault["loc"]) == ("body",):
        return "the body must be a JSON object, sent with Content-Type: application/json"
    where = ".".join(quote(part).strip("'") for part in fault["loc"])
    return f"{where}: {fault['msg']}" if where else str(fault["msg"])


async def _refused(request: Request, error: TableeError) -> Response:
    if isinstance(error, refusals.StorageFailure | refusals.TooMany):
        is_in_doubt = (this := sending.get()) and this.keep_if_in_doubt()
        if is_in_doubt and isinstance(error, refusals.StorageFailure):  # a repeat cannot say that nothing was changed
            error = refusals.maybe_stored(error.facts["cause"])
    message = str(error) if is_api(request) else in_words(error, language_of(request))
    return _answer(request, *answer_to(error), message)


async def _malformed(request: Request, error: RequestValidationError) -> Response:
    return _answer(request, 422, "malformed", describe_faults(error.errors()))


async def _unserved(request: Request, error: HTTPException) -> Response:
    message = error.detail
    if error.status_code == 404 or not is_api(request):
        message = _texts(request)(HTTP_WORDINGS.get(error.status_code, MISUNDERSTOOD))
    elif error.status_code == 400:
        message = "the body cannot be read as JSON"
    response = _answer(request, error.status_code, HTTP_CODES.get(error.status_code, "refused"), message)
    response.headers.update(error.headers or {})
    return response


def _texts(request: Request) -> Texts:
    return Texts(language_of_refusals(request))


def _answer(request: Request, status: int, code: str, message: str) -> Response:
    if not is_api(request) and "text/html" in request.headers.get("accept", ""):
        table_id = request.path_params.get("table_id")
        return response_to(request, refusal_page(status, code, message, language_of(request), table_id))
    return JSONResponse({"code": code, "message": message}, status)
