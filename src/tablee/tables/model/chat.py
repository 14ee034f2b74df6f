"""What people say at a table. It is no change of the table, so it makes no move stale."""

from dataclasses import dataclass

from tablee.core.messages import N_
from tablee.files.printable import is_printable, is_visible, trimmed
from tablee.tables.model.limits import LONGEST_MESSAGE
from tablee.tables.model.refusals import InvalidMessage
from tablee.tables.model.table import Table


@dataclass(frozen=True, slots=True)
class Message:
    """`seat` is None for a spectator. Messages are numbered from 1 as they are stored."""

    seat: int | None
    name: str | None
    text: str
    number: int = 0


def message_from(table: Table, token: str, text: str) -> Message:
    text = trimmed(text)
    if len(text) > LONGEST_MESSAGE or not is_visible(text) or not is_printable(text):
        raise InvalidMessage(N_("a message is one line of 1 to {most} characters"), most=LONGEST_MESSAGE)
    seat = next(iter(table.held_by(token)), None)
    return Message(seat, None if seat is None else table.seats[seat].name, text)
