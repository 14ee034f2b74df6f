"""Turns a refusal into `{code, message}`, or into a page for someone who was browsing."""

from tablee.core.errors import IllegalMove, InvalidOption, InvalidRecord, TableeError
from tablee.core.messages import N_
from tablee.core.registry import UnknownGame
from tablee.display.editing import GameFault
from tablee.display.texts import Texts
from tablee.pages.rendering import render
from tablee.routes.visit import Answer, data, page
from tablee.tables.model import refusals

MISUNDERSTOOD = N_("the server did not understand: reload the page, and try again")
NOTHING_HERE = N_("there is nothing at this address")


class Malformed(TableeError):
    """A request's body or address has the wrong shape."""


ANSWERS: dict[type, tuple[int, str]] = {
    refusals.NoSuchTable: (404, "unknown_table"),
    refusals.NoSuchRun: (404, "unknown_run"),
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
    GameFault: (500, "broken_game"),
    IllegalMove: (422, "illegal_move"),
    UnknownGame: (422, "unknown_game"),
    InvalidOption: (422, "invalid_option"),
    InvalidRecord: (422, "invalid_record"),
    Malformed: (422, "malformed"),
    TableeError: (422, "invalid"),
}


def answer_to(error: TableeError) -> tuple[int, str]:
    return next(ANSWERS[kind] for kind in type(error).__mro__ if kind in ANSWERS)


def in_words(error: TableeError, language: str) -> str:
    """As a page says it, with seats counted from 1."""
    seats = {key: fact + 1 for key, fact in error.facts.items() if isinstance(fact, refusals.SeatNumber)}
    return Texts(language).error(TableeError(error.wording, **error.facts | seats) if seats else error)


def refusal(status: int, code: str, message: str) -> Answer:
    return data({"code": code, "message": message}, status)


def refusal_page(status: int, code: str, message: str, language: str, table_id: str | None) -> Answer:
    return page(render("error.html", Texts(language), code=code, message=message, table_id=table_id), status)
