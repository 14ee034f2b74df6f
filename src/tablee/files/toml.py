"""Reads the TOML of a user's file, such as a track or a mission."""

import re
import tomllib

from tablee.core.errors import InvalidOption
from tablee.core.events import Json
from tablee.core.messages import N_
from tablee.files.syntax import toml_fault

# `tomllib` takes memory by the square of a dotted key's length.
LONG_DOTTED_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){32}""")
# Each dot or bracket may open a table, which takes it 1 kB. The largest track has a third as many.
MOST_TABLES = 60_000


def parse_toml(text: str) -> Json:
    try:
        if sum(map(text.count, ".[{")) <= MOST_TABLES and not LONG_DOTTED_KEY.search(text):
            return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise toml_fault(error, text) from None
    except (RecursionError, ValueError):
        pass
    raise too_deep()


def too_deep() -> InvalidOption:
    return InvalidOption(N_("the file holds values that are nested too deeply, or too large"))
