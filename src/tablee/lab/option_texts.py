"""Options as the command line writes them. What cannot be read is passed on, for the option itself to refuse."""

import re
from collections.abc import Sequence

from tablee.core.errors import InvalidOption
from tablee.core.events import Json
from tablee.core.messages import quote
from tablee.core.options import BY_LOT, Flag, SeatChoice
from tablee.core.spec import GameSpec
from tablee.lab.experiment import NO_PRESET

FLAGS = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(("false", "no", "off", "0"), False)


def read_settings(spec: GameSpec, settings: Sequence[str]) -> Json:
    """From KEY=VALUE."""
    options: Json = {}
    for setting in settings:
        name, text = _split("--set", "KEY=VALUE", setting)
        value = _value(spec, name, text)
        if options.setdefault(name, value) != value:
            raise InvalidOption(f"option {name} is set twice, to {quote(options[name])} and to {quote(value)}")
    return options


def read_comparison(spec: GameSpec, comparison: str, players: object) -> dict[str, list[object]]:
    """From KEY=V1,V2. Lists for each seat are parted by "/", or else after every `players` names."""
    name, text = _split("--compare", "KEY=V1,V2", comparison)
    texts = [each.strip() for each in text.split(",")]
    if any(isinstance(option, SeatChoice) and option.name == name for option in spec.options):
        texts = text.split("/") if "/" in text else _grouped(name, texts, players)
    return {name: [_value(spec, name, each) for each in texts]}


def _grouped(name: str, names: list[str], players: object) -> list[str]:
    if not isinstance(players, int) or players < 1:
        return names
    if len(names) % players:
        example = f"{name}={BY_LOT}/{','.join('ABCDEFGHIJ'[:players])}"
        raise InvalidOption(f"each value of {name} names {players} seats; part the values with '/', as in {example}")
    return [",".join(names[first : first + players]) for first in range(0, len(names), players)]


def _split(flag: str, form: str, text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not (name.strip() and equals):
        raise InvalidOption(f"{flag} takes {form}, not {quote(text)}")
    return name.strip(), value.strip()


def _value(spec: GameSpec, name: str, text: str) -> object:
    if name == "preset":
        return None if text in (NO_PRESET, "default") and text not in spec.presets else text
    option = next((option for option in spec.options if option.name == name), None)
    if isinstance(option, Flag):
        return FLAGS.get(text.lower(), text)
    if option and isinstance(option.default, int) and re.fullmatch(r"[+-]?[0-9]{1,30}", text):
        return int(text)
    return text
