"""Parses the TOML of a track or a mission and the JSON of a record, and says in both languages what is wrong."""

import json
import re
import tomllib
from typing import Any

from tablee.core.errors import InvalidOption, InvalidRecord, TableeError
from tablee.core.events import Json
from tablee.core.messages import N_

NOT_JSON = N_("the file is not valid JSON at line {line}, column {column}: {cause}")
CUT = N_("it ends too soon, and may have been cut")
OPEN_QUOTE = N_("a quotation mark is left open")
BAD_ESCAPE = N_("a backslash in a text must be doubled")
BAD_CHARACTER = N_("an invisible character is not allowed there")
NO_BREAK = N_("a no-break space stands there: type a plain one")
NO_COMMA = N_("a comma or a closing bracket is missing")
NO_VALUE = N_("a value is missing or misspelt; a text needs straight quotation marks")
UNEXPECTED = N_("what is written there is not expected")

# By the words of the parsers' messages. The first that matches is taken.
JSON_CAUSES = {
    r"/$": N_("JSON allows no comments"),
    r"[\xa0\u202f]$": NO_BREAK,
    r"control character.*\n$": OPEN_QUOTE,
    r"control character": BAD_CHARACTER,
    r"escape": BAD_ESCAPE,
    r"trailing comma|Expecting value\]$": N_("there is a comma too many"),
    r"property name": N_("a key in straight double quotation marks is expected, or there is a comma too many"),
    r"':' delimiter": N_("a colon is missing"),
    r"',' delimiter": NO_COMMA,
    r"Expecting value": NO_VALUE,
    r"Extra data": N_("something follows its end"),
}
TOML_CAUSES = {
    r"^Cannot|^Duplicate": N_("a key or a [section] is given twice"),
    r"character '\\n'|^Unterminated|^Expected [\"']{3}": OPEN_QUOTE,
    r"^Illegal character|^Found invalid character": BAD_CHARACTER,
    r"^Unescaped|^Escaped|^Invalid hex": BAD_ESCAPE,
    r"^Unclosed|^Expected '\]": NO_COMMA,
    r"^Invalid value|^Invalid date": NO_VALUE,
    r"^Expected newline": N_("the line should end there"),
    r"^Expected '='|^Invalid statement|^Invalid initial": N_("key = value, or a [section], is expected"),
}
TOML_PLACE = re.compile(r"\(at line (\d+), column (\d+)\)$")
# `tomllib` takes memory by the square of a dotted key's length.
LONG_DOTTED_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){32}""")
# Each dot or bracket may open a table, which takes it 1 kB. The largest track has a third as many.
MOST_TABLES = 60_000
MOST_BRACKETS = 100_000  # each takes a hundred bytes of memory or more, and the largest track has under 10,000


def _record_fault(error: json.JSONDecodeError) -> InvalidRecord:
    if not error.doc.strip():
        return InvalidRecord(N_("the file is not valid JSON: it is empty"))
    if not error.doc.lstrip().startswith(("{", "[")):
        return InvalidRecord(N_("the file is not valid JSON: a saved game is a .json file that begins with a brace"))
    return InvalidRecord(NOT_JSON, line=error.lineno, column=error.colno, cause=json_cause(error))


def json_cause(error: json.JSONDecodeError) -> TableeError:
    rest = error.doc[error.pos :]
    # The parser points at the start of a text or a word that the file ends in.
    is_cut = error.msg.startswith("Unterminated") or (re.fullmatch(r"[\w.-]*\s*", rest) and error.msg != "Extra data")
    return TableeError(CUT) if is_cut else _cause(error.msg + rest[:1].replace("\r", "\n"), JSON_CAUSES)


def _toml_fault(error: tomllib.TOMLDecodeError, text: str) -> InvalidOption:
    cause = _cause(str(error), TOML_CAUSES)
    if place := TOML_PLACE.search(str(error)):
        line, column = map(int, place.groups())
        if text.split("\n", line)[line - 1][column - 1 : column] in ("\xa0", "\u202f"):
            cause = TableeError(NO_BREAK)
    else:
        line, column = text.count("\n") + 1, len(text) - text.rfind("\n")
        cause = TableeError(CUT) if cause.wording in (NO_VALUE, UNEXPECTED) else cause
    wording = N_("the file is not valid TOML: {cause} (line {line}, column {column})")
    return InvalidOption(wording, line=line, column=column, cause=cause)


def _cause(message: str, causes: dict[str, str]) -> TableeError:
    return TableeError(next((cause for words, cause in causes.items() if re.search(words, message)), UNEXPECTED))


def parse_toml(text: str) -> Json:
    try:
        if sum(map(text.count, ".[{")) <= MOST_TABLES and not LONG_DOTTED_KEY.search(text):
            return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise _toml_fault(error, text) from None
    except (RecursionError, ValueError):
        pass
    raise too_deep()


def too_deep() -> InvalidOption:
    return InvalidOption(N_("the file holds values that are nested too deeply, or too large"))


def parse_record(content: bytes) -> Any:
    """A file's JSON. From bytes, `json` finds the encoding by itself, byte-order marks and UTF-16 included."""
    too_large = InvalidRecord(N_("the file holds JSON that is too deep or too large for a record"))
    if content.count(b"[") + content.count(b"{") > MOST_BRACKETS:
        raise too_large
    try:
        return json.loads(content)
    except UnicodeDecodeError:
        raise InvalidRecord(N_("the file is not UTF-8 text")) from None
    except json.JSONDecodeError as error:
        raise _record_fault(error) from None
    except (RecursionError, ValueError):
        raise too_large from None
