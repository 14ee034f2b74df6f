"""Reads TOML: a user's file, and the missions and boards that come with the game."""

import tomllib
from importlib.resources import files

from tablee.core.errors import InvalidOption
from tablee.core.events import Json
from tablee.core.messages import N_
from tablee.files.parsing import parse_toml
from tablee.files.text import Text

OUR_BOARDS = ("hold", "reactor", "laboratory", "bridge", "barracks", "foundry", "shrine")
LARGEST_MISSION = 100_000


def our_mission(name: str) -> Json:
    return tomllib.loads(_our_text(name))


def our_board(name: str) -> Json:
    board: Json = tomllib.loads(_our_text("boards", name))["boards"][name]
    return board


def mission_with_boards(name: str) -> str:
    used = {board for layout in our_mission(name)["layouts"] for row in layout["map"] for board in row.split()}
    return "\n".join([_our_text(name), *(_our_text("boards", board) for board in OUR_BOARDS if board in used)])


def _our_text(*path: str) -> str:
    return (files(__package__) / "data" / f"{'/'.join(path)}.toml").read_text(encoding="utf-8")


def read_toml(content: bytes) -> Json:
    if len(content) > LARGEST_MISSION:
        raise InvalidOption(N_("a mission may not be over {size} kB"), size=LARGEST_MISSION // 1000)
    return parse_toml(Text(content).start(LARGEST_MISSION))
