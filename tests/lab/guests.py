"""Bots as users write them, well and badly."""

import os
import random
import signal
import sys
from pathlib import Path

import tablee


class Chatty:
    """No base class, no seed, the global generator, and a print."""

    def __init__(self):
        print("hello from a bot")

    def choose(self, sight):
        return random.choice(sight.actions())


class Unseeded(tablee.Bot):
    def __init__(self):
        super().__init__()

    def choose(self, sight):
        return self.rng.pick(sight.actions())


class Raising(tablee.Bot):
    def choose(self, sight):
        return 1 // 0


class Exiting(tablee.Bot):
    def choose(self, sight):
        sys.exit(0)


class Illegal(tablee.Bot):
    def choose(self, sight):
        return 9999


class ByName(tablee.Bot):
    def choose(self, sight):
        return sight.moves()[0]


class Demanding(Illegal):
    def __init__(self, depth):
        self.depth = depth


class Crashing(tablee.Bot):
    def choose(self, sight):
        os._exit(3)


class Mortal(Unseeded):
    """Kills the process that plays it, in its third game there, if that process was marked for it."""

    games = 0

    def __init__(self):
        super().__init__()
        Mortal.games += 1
        if Mortal.games == 3 and os.environ.get("DOOMED"):
            os.kill(os.getpid(), signal.SIGKILL)


class Signalling(Unseeded):
    """Presses Ctrl-C, as a terminal does for the whole group, once each of JOBS processes is in its hundredth game.

    Each, since results are those of the run's first games, and the process that holds these may be the last to start.
    """

    games = 0

    def __init__(self):
        super().__init__()
        Signalling.games += 1
        if Signalling.games != 100:
            return
        Path(f"{os.getpid()}.ready").touch()
        if len(list(Path().glob("*.ready"))) == int(os.environ["JOBS"]):
            try:
                Path("pressed").mkdir()
            except FileExistsError:
                return
            os.killpg(0, signal.SIGINT)
