"""Whole games written out as text, so that a rule cannot drift unseen.

A playthrough begins with three lines that a person writes, and `record_playthrough` writes the rest:

    game: karts
    options: {"players": 2}
    seed: 1
"""

import difflib
import json
from itertools import islice, takewhile
from os import PathLike
from pathlib import Path

from tablee.core.errors import InvalidRecord, TableeError
from tablee.core.events import Event, Json
from tablee.core.game import Game
from tablee.core.registry import spec_of
from tablee.core.rng import Rng
from tablee.core.spec import GameSpec
from tablee.core.state import CHANCE, OVER, State
from tablee.core.transcript import Transcript
from tablee.testing.evidence import fair_action
from tablee.testing.trial import short_options

HEAD = ("game", "options", "seed")
STEP = "> "
LONGEST_DIFF = 60


def check_playthrough(path: str | PathLike[str], spec: GameSpec | None = None) -> None:
    """Replay the file's steps, and raise AssertionError with a diff if anything in it now comes out otherwise.

    `spec` is for a game that no entry point registers.
    """
    recorded = Path(path).read_text(encoding="utf-8").splitlines()
    replayed = _rewritten(recorded, spec, lists_new_options=False)
    if replayed != recorded:
        diff = difflib.unified_diff(recorded, replayed, "recorded", "now", n=6, lineterm="")
        advice = f"If the change is meant, record it again: python -m tablee.testing {path}"
        raise AssertionError("\n".join([f"the rules have drifted from {path}", *islice(diff, LONGEST_DIFF), advice]))


def record_playthrough(path: str | PathLike[str], spec: GameSpec | None = None) -> None:
    """Write the file anew. Its steps are kept while they are legal, and from there its seed plays to the end."""
    lines = _rewritten(Path(path).read_text(encoding="utf-8").splitlines(), spec)
    Path(path).write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")


def _rewritten(recorded: list[str], spec: GameSpec | None, lists_new_options: bool = True) -> list[str]:
    """An option that was added since the recording is no drift, so long as the game goes as it did."""
    game, rng = _read_head(recorded, spec)
    listed = {line.strip().partition("=")[0] for line in takewhile(bool, recorded[len(HEAD) + 1 :])}
    options = {name: value for name, value in short_options(game).items() if lists_new_options or name in listed}
    steps = (line.removeprefix(STEP) for line in recorded if line.startswith(STEP))
    transcript = Transcript(game)
    state = transcript.state
    lines = [
        *recorded[: len(HEAD)],
        "",
        *_table("settled options", options),
        *_table("start", state.position()),
    ]
    following = True
    while state.player != OVER:
        step, told = next(steps, ""), len(transcript.history)
        following = following and step in state.moves()
        if not following:
            step = state.name(fair_action(state, rng))
        lines += [_offer(state), STEP + step]
        transcript.play(step)
        lines += [_event(event) for event in transcript.history[told:]]
    return [*lines, "", *_table("end", state.position()), *_table("outcome", dict(state.outcome()))][:-1]


def _read_head(lines: list[str], spec: GameSpec | None) -> tuple[Game, Rng]:
    head = dict(line.partition(": ")[::2] for line in lines[: len(HEAD)])
    try:
        game_id, options, seed = head["game"], dict(json.loads(head["options"])), int(head["seed"])
    except (KeyError, TypeError, ValueError):
        raise InvalidRecord("a playthrough begins with the lines 'game: ID', 'options: {…}' and 'seed: N'") from None
    if spec is not None and spec.id != game_id:
        raise TableeError(f"the playthrough is of {game_id}, not of {spec.id}")
    return (spec or spec_of(game_id)).build(options), Rng(seed)


def _offer(state: State) -> str:
    if state.player == CHANCE:
        odds = [state.name(action) + (f" ×{weight}" if weight > 1 else "") for action, weight in state.chances()]
        return "chance: " + " | ".join(odds)
    return f"seat {state.player}: " + " | ".join(state.moves())


def _event(event: Event) -> str:
    secret = [] if event.secret is None else [f"only for {list(event.witnesses)}:", *_pairs(event.secret)]
    return "    " + " ".join([event.kind, *_pairs(event.facts), *secret])


def _table(title: str, data: Json) -> list[str]:
    return [title, *(f"    {pair}" for pair in _pairs(data)), ""]


def _pairs(data: Json) -> list[str]:
    return [f"{key}={json.dumps(value, separators=(',', ':'))}" for key, value in data.items()]
