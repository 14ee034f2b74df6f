"""Reads TOML: a user's file, and the missions and boards that come with the game."""

import codecs
import re
import tomllib
from importlib.resources import files

from tablee.core.errors import InvalidOption
from tablee.core.events import Json
from tablee.core.messages import N_
from tablee.files.toml import parse_toml

OUR_BOARDS = ("hold", "reactor", "laboratory", "bridge")
LARGEST_MISSION = 100_000


def our_mission(name: str) -> Json:
    return tomllib.loads(_our_text(name))


def our_board(name: str) -> Json:
    board: Json = tomllib.loads(_our_text("boards", name))["boards"][name]
    return board


def mission_with_boards(name: str) -> str:
    return "\n".join([_our_text(name), *(_our_text("boards", board) for board in OUR_BOARDS)])


def _our_text(*path: str) -> str:
    return (files(__package__) / "data" / f"{'/'.join(path)}.toml").read_text(encoding="utf-8")


def read_toml(content: bytes) -> Json:
    if len(content) > LARGEST_MISSION:
        raise InvalidOption(N_("a mission may not be over {size} kB"), size=LARGEST_MISSION // 1000)
    text = re.sub(r"\r{0,2}\n|\r", "\n", _decode(content))
    if not text.strip():
        raise InvalidOption(N_("the file is empty"))
    return parse_toml(text)


def _decode(content: bytes) -> str:
    """UTF-8, or the UTF-16 that Windows writes. An older encoding is refused, since a guess would garble accents."""
    try:
        return content.decode("utf-16" if content.startswith((codecs.BOM_LE, codecs.BOM_BE)) else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise InvalidOption(N_("line {line} is not text in UTF-8: save the file in that encoding"), line=line) from None
