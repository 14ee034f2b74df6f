"""Reads a saved game's file."""

import json
from typing import Any

from tablee.core.errors import InvalidRecord
from tablee.core.messages import N_
from tablee.files.syntax import json_fault

MOST_BRACKETS = 100_000  # each takes a hundred bytes of memory or more, and the largest track has under 10,000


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
        raise json_fault(error) from None
    except (RecursionError, ValueError):
        raise too_large from None
