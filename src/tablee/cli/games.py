"""`tablee games`."""

import argparse
import json
import textwrap
from collections.abc import Callable

from tablee.core.registry import game_ids, game_named
from tablee.core.spec import GameSpec

WIDTH = 120


def add_to(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    parser = add_parser("games", help="list the games, or one game's options and presets")
    parser.add_argument("game", nargs="?", metavar="GAME")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    if arguments.game is not None:
        _describe(game_named(arguments.game))
        return
    width = 1 + max(map(len, game_ids()))
    for spec in map(game_named, game_ids()):
        print(f"{spec.id:<{width}}  {spec.title}, {spec.players.values()} players")
        lines = [spec.summary, f"Options: {', '.join(option.name for option in spec.options)}"]
        for line in [*lines, f"Presets: {', '.join(spec.presets)}"] if spec.presets else lines:
            print(textwrap.fill(line, WIDTH, initial_indent=" " * (width + 2), subsequent_indent=" " * (width + 4)))
    print("\n`tablee games GAME` explains a game's options and presets.")


def _describe(spec: GameSpec) -> None:
    print(f"{spec.title} ({spec.id})\n{spec.summary}\n{spec.credit}\n\nOptions")
    width = max(len(option.name) for option in spec.options) + 1
    for option in spec.options:
        default = "follows from the options above" if option.default_from else _text(option.default)
        print(f"  {option.name:<{width}} {option.help}\n  {'':<{width}} {option.values()} (default: {default})")
    if spec.presets:
        print("\nPresets")
    for name, preset in spec.presets.items():
        print(f"  {name:<{width}} {', '.join(f'{key}={_text(value)}' for key, value in preset.options.items())}")


def _text(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value)
