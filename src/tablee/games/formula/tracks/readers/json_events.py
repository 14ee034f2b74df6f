"""JSON as a stream of ijson's events, such as ("start_map", None) and ("number", 7)."""

import json
import re
from collections.abc import Container, Iterator
from contextlib import suppress
from itertools import chain
from typing import Any

import ijson

from tablee.core.errors import InvalidOption, TableeError
from tablee.files.parsing import CUT, NOT_JSON, UNEXPECTED, json_cause, too_deep
from tablee.files.text import PIECE, Text

DEEPEST = 64
LONGEST_VALUE = 2_000_000
LARGEST_EXPLAINED = 1_000_000
STEPS = {"start_map": 1, "start_array": 1, "end_map": -1, "end_array": -1}
# Python and pandas write this for a missing property, though it is not JSON.
NOT_A_NUMBER = re.compile(r'(?<!\\)("\s?:\s?)NaN')

Event = tuple[str, Any]


def events_of(text: Text) -> Iterator[Event]:
    found = ijson.sendable_list()
    parser = ijson.basic_parse_coro(found)
    depth = unfinished = sound = 0
    piece: str | None = ""
    try:
        for piece in chain(_pieces(text), [None]):
            parser.close() if piece is None else parser.send(piece.encode())
            sound += len(piece or "")
            unfinished = 0 if found else unfinished + len(piece or "")
            if unfinished > LONGEST_VALUE:
                raise too_deep()
            for event in found:
                depth += STEPS.get(event[0], 0)
                if depth > DEEPEST:
                    raise too_deep()
                yield event
            found.clear()
    except InvalidOption:
        raise
    except (ijson.JSONError, UnicodeDecodeError):
        raise _fault(text, sound, is_cut=piece is None) from None
    except (ValueError, ArithmeticError, SystemError):  # a number of thousands of digits
        raise too_deep() from None


def skip(events: Iterator[Event], first: Event) -> None:
    """Read to the end of the value that begins so."""
    depth = STEPS.get(first[0], 0)
    while depth:
        depth += STEPS.get(next(events)[0], 0)


def items(events: Iterator[Event]) -> Iterator[Event]:
    """The first event of each item of the list that has begun. The caller reads the rest of each."""
    while (event := next(events))[0] != "end_array":
        yield event


def entries(events: Iterator[Event]) -> Iterator[tuple[str, Event]]:
    """Likewise for an object, with each key."""
    while (event := next(events))[0] != "end_map":
        yield event[1], next(events)


def objects(events: Iterator[Event], first: Event) -> Iterator[Event]:
    """The first event of each object in the list that begins so. Anything else is passed over."""
    for item in items(events) if first[0] == "start_array" else [first]:
        if item[0] == "start_map":
            yield item
        else:
            skip(events, item)


def plain_values(events: Iterator[Event], first: Event, keys: Container[str], longest: int) -> dict[str, str]:
    """The texts and numbers under these keys, in the object that begins so."""
    if first[0] != "start_map":
        skip(events, first)
        return {}
    values = {}
    for key, value in entries(events):
        skip(events, value)
        if key in keys and value[1] is not None:
            values[key] = str(value[1])[:longest]
    return values


def _pieces(text: Text) -> Iterator[str]:
    """Each ends at a comma where it can, so that none ends inside a NaN. None is empty, which would end the parse."""
    held = ""
    for more in text.pieces():
        piece = held + more
        cut = piece.rfind(",") + 1 or (len(piece) if len(piece) > PIECE else 0)
        held = piece[cut:]
        if cut:
            yield NOT_A_NUMBER.sub(r"\1[ ]", piece[:cut])
    if held:
        yield NOT_A_NUMBER.sub(r"\1[ ]", held)


def _fault(text: Text, sound: int, is_cut: bool) -> InvalidOption:
    """Python's own parser tells the causes apart, but holds all that it reads, so a large file is not given to it."""
    try:
        if len(whole := text.start(LARGEST_EXPLAINED)) < LARGEST_EXPLAINED:
            json.loads(whole, parse_int=float)
    except json.JSONDecodeError as error:
        return InvalidOption(NOT_JSON, line=error.lineno, column=error.colno, cause=json_cause(error))
    except RecursionError:
        return too_deep()
    line, column = _place_of_fault(text, sound)
    return InvalidOption(NOT_JSON, line=line, column=column, cause=TableeError(CUT if is_cut else UNEXPECTED))


def _place_of_fault(text: Text, sound: int) -> tuple[int, int]:
    """The parser does not say. So it is given again the characters known to be `sound`, then ever fewer at a time."""
    line = column = 1
    for stride in (256, 1):
        found = ijson.sendable_list()
        parser, read, line, column = ijson.basic_parse_coro(found), 0, 1, 1
        with suppress(ijson.JSONError, UnicodeDecodeError):
            for part in _parts(text, sound, stride):
                parser.send(part.encode())
                found.clear()
                read, line = read + len(part), line + part.count("\n")
                column = len(part) - part.rfind("\n") if "\n" in part else column + len(part)
        sound = read
    return line, column


def _parts(text: Text, sound: int, stride: int) -> Iterator[str]:
    for piece in _pieces(text):
        if sound > 0:
            yield piece[:sound]
        yield from (piece[at : at + stride] for at in range(max(0, sound), len(piece), stride))
        sound -= len(piece)
