"""A game's options as OpenSpiel's parameters."""

from itertools import pairwise

from tablee.core.events import Json
from tablee.core.options import SeatChoice
from tablee.core.spec import GameSpec


def declared(spec: GameSpec) -> Json:
    """Each parameter's default, which is also how OpenSpiel learns its type."""
    return {option.name: option.default for option in spec.options} | ({"preset": ""} if spec.presets else {})


def given(spec: GameSpec, parameters: Json) -> Json:
    """What the caller asked for, so that a preset or a track may settle the rest.

    OpenSpiel hands over the caller's parameters sorted, then the other defaults sorted. Where the two cannot be told
    apart, a parameter at its default counts as left out.
    """
    defaults, names = declared(spec), list(parameters)
    asked = next((names[:at] for at, (last, name) in enumerate(pairwise(names), 1) if name < last), [])
    chosen = {name: value for name, value in parameters.items() if name in asked or value != defaults.get(name)}
    return _with_separator(spec, chosen, ",", "+")


def as_options(spec: GameSpec, parameters: Json) -> Json:
    options = _with_separator(spec, parameters, "+", ",")
    return {name: value for name, value in options.items() if (name, value) != ("preset", "")}


def _with_separator(spec: GameSpec, values: Json, old: str, new: str) -> Json:
    """A comma would end the parameter in a game's string, so the seats' choices are joined by a plus sign there."""
    lists = [option.name for option in spec.options if isinstance(option, SeatChoice)]
    return {name: value.replace(old, new) if name in lists else value for name, value in values.items()}
