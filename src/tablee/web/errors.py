"""Turns every refusal into `{code, message}`, or into a page for someone who was browsing."""

from collections.abc import Mapping, Sequence
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from tablee.core.errors import IllegalMove, InvalidOption, InvalidRecord, TableeError
from tablee.core.messages import N_, quote
from tablee.core.registry import UnknownGame
from tablee.display.texts import Texts
from tablee.pages.rendering import render
from tablee.tables.live.repeats import sending
from tablee.tables.model import refusals
from tablee.web.requests import page
from tablee.web.visitor import is_api, language_of, language_of_refusals

ANSWERS: dict[type, tuple[int, str]] = {
    refusals.NoSuchTable: (404, "unknown_table"),
    refusals.NoSuchSeat: (404, "unknown_seat"),
    refusals.SeatTaken: (409, "seat_taken"),
    refusals.StaleMove: (409, "stale"),
    refusals.NotYourTurn: (403, "not_your_turn"),
    refusals.NotYourSeat: (403, "not_your_seat"),
    refusals.NotTheHost: (403, "not_the_host"),
    refusals.NotNow: (409, "not_now"),
    refusals.TooMany: (429, "too_many"),
    refusals.InvalidMessage: (422, "invalid_message"),
    refusals.StillSecret: (403, "still_secret"),
    refusals.InvalidName: (422, "invalid_name"),
    refusals.BrokenTable: (410, "broken_table"),
    refusals.StorageFailure: (503, "storage_failure"),
    refusals.MaybeStored: (503, "maybe_stored"),
    IllegalMove: (422, "illegal_move"),
    UnknownGame: (422, "unknown_game"),
    InvalidOption: (422, "invalid_option"),
    InvalidRecord: (422, "invalid_record"),
    TableeError: (422, "invalid"),
}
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
    404: N_("there is nothing at this address"),
    405: N_("this address cannot be used in that way"),
    408: N_("sending took too long: check the connection, and try again"),
    413: N_("that is too large to be sent to the server"),
    429: N_("the server is busy reading other files: try again in a moment"),
}
MISUNDERSTOOD = N_("the server did not understand: reload the page, and try again")
FAULTS_NAMED = 3


def install(app: FastAPI) -> None:
    app.exception_handler(TableeError)(_refused)
    app.exception_handler(RequestValidationError)(_malformed)
    app.exception_handler(HTTPException)(_unserved)


def answer_to(error: TableeError) -> tuple[int, str]:
    return next(ANSWERS[kind] for kind in type(error).__mro__ if kind in ANSWERS)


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
    message = str(error) if is_api(request) else _texts(request).error(_with_seats_from_one(error))
    return _answer(request, *answer_to(error), message)


def _with_seats_from_one(error: TableeError) -> TableeError:
    seats = {key: fact + 1 for key, fact in error.facts.items() if isinstance(fact, refusals.SeatNumber)}
    return TableeError(error.wording, **error.facts | seats) if seats else error


async def _malformed(request: Request, error: RequestValidationError) -> Response:
    place = error.errors()[0]["loc"]
    if is_api(request):
        message = describe_faults(error.errors())
    elif place[0] == "body":
        message = _texts(request)(MISUNDERSTOOD)
    else:
        message = _texts(request)(N_("in this address, {name} is missing or has a wrong value"), name=quote(place[-1]))
    return _answer(request, 422, "malformed", message)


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
        facts = {"code": code, "message": message, "table_id": request.path_params.get("table_id")}
        return page(request, render("error.html", Texts(language_of(request)), **facts), status)
    return JSONResponse({"code": code, "message": message}, status)
