"""The bots that someone names: ours by name, and a user's by its class."""

import importlib
import inspect
import operator
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any

from tablee.bots import BOTS, Bot, bot
from tablee.bots.players import Guest, NormalPlayer, Player, RandomPlayer
from tablee.core.errors import InvalidOption, TableeError
from tablee.core.messages import listing, quote
from tablee.core.rng import Rng
from tablee.core.state import Sight, State

INSTANT = {"random": RandomPlayer, "normal": NormalPlayer}


class BotFailed(TableeError):
    """A bot raised an error, or chose what it could not."""


@dataclass(frozen=True)
class Entrant:
    """`own` is the class of a user's bot."""

    name: str
    own: type | None = None

    @property
    def searches(self) -> bool:
        return self.own is None and self.name not in INSTANT

    @property
    def reference(self) -> str:
        """As the command line names it."""
        return f"{self.own.__module__}:{self.own.__qualname__}" if self.own and ":" not in self.name else self.name

    def seated(self, seed: int, playouts: int) -> Player:
        """A new bot for each seat of each game, so that no game depends on which came before it."""
        if self.name in INSTANT and self.own is None:
            return INSTANT[self.name](seed)
        return Guest(partial(self._ask_at, self._bot(seed, playouts)))

    def choose(self, sight: Sight) -> int:
        """One move by a new bot, as at a table, where any worker may be asked for the next."""
        return self._ask(self._bot(int(Rng().word()), None), sight)

    def _bot(self, seed: int, playouts: int | None) -> Any:
        with _blamed(f"bot {self.name} could not be made:", BotFailed):
            return bot(self.name, seed, playouts=playouts) if self.own is None else _made(self.own, seed)

    def _ask_at(self, made: Bot, state: State) -> int:
        return self._ask(made, state.sight(state.player))

    def _ask(self, made: Bot, sight: Sight) -> int:
        with _blamed(f"bot {self.name} raised", BotFailed):
            choice: Any = made.choose(sight)
        legal = sight.actions()
        if hasattr(choice, "__index__") and not isinstance(choice, bool):
            with _blamed(f"bot {self.name} chose {quote(choice)}:", BotFailed):
                if (action := operator.index(choice)) in legal:
                    return action
        offered = listing(f"{action} ({sight.name(action)})" for action in legal)
        raise BotFailed(
            f"bot {self.name} made an illegal move: it chose {quote(choice)}, and the actions were {offered}"
        )


def entrant(named: object) -> Entrant:
    """From one of our names, "module:Class", or a class."""
    if isinstance(named, type):
        return _own(named.__name__, named)
    if not isinstance(named, str):
        raise InvalidOption(f"a bot is a name, 'module:Class' or a class, not {quote(named)}")
    if named in BOTS:
        return Entrant(named)
    module, _, name = named.partition(":")
    if not name or not all(part.isidentifier() for part in module.replace("-", "_").split(".")):
        raise InvalidOption(f"there is no bot {quote(named)}; the bots are {listing(BOTS)}, or yours as module:Class")
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))  # and left there: worker processes inherit it
    importlib.invalidate_caches()
    with _blamed(f"bot {named} could not be imported:", InvalidOption):
        found = operator.attrgetter(name)(importlib.import_module(module.removesuffix(".py")))
    return _own(named, found)


def _own(name: str, found: object) -> Entrant:
    if not isinstance(found, type) or getattr(found, "choose", Bot.choose) is Bot.choose:
        raise InvalidOption(f"bot {name} must be a class with a method choose(sight)")
    return Entrant(name, found)


def _made(own: type, seed: int) -> Any:
    if _takes_a_seed(own):
        return own(seed=seed)
    made = own()
    if isinstance(getattr(made, "rng", None), Rng):
        made.rng = Rng(seed)
    return made


@cache
def _takes_a_seed(own: type) -> bool:
    return "seed" in inspect.signature(own).parameters


@contextmanager
def _blamed(preamble: str, as_error: type[TableeError]) -> Iterator[None]:
    """Turns whatever a user's code raises into one line, which says where."""
    try:
        yield
    except (Exception, SystemExit) as error:
        said = f"{type(error).__name__}: {error}" if str(error) else type(error).__name__
        raise as_error(f"{preamble} {said}{_place_of(error)}") from error


def _place_of(error: BaseException) -> str:
    """The last line that it passed in the first of the user's files."""
    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if frame.filename not in (__file__, importlib.__file__) and Path(frame.filename).is_absolute()
    ]
    lines = [frame.lineno for frame in frames if frame.filename == frames[0].filename]
    return f" ({Path(frames[0].filename).name}, line {lines[-1]})" if lines else ""
