"""The lab on a mock of Windows, where one wait takes 61 processes at most."""

import multiprocessing
import threading
from contextlib import suppress
from types import SimpleNamespace

from tablee import lab
from tablee.lab import crews
from tablee.lab.batches import play_batch


class Worker(threading.Thread):
    """In place of a process, since 61 of those take long to start."""

    def __init__(self, target, args, name):
        super().__init__(name=name, daemon=True)
        self.line = args[0]
        self.close, self.line.close = self.line.close, lambda: None

    def run(self):
        with suppress(EOFError, OSError):
            plan = self.line.recv()
            while True:
                self.line.send(play_batch(plan, self.line.recv()))
        self.close()

    def kill(self):
        """It ends when its line is closed."""

    join = kill


def test_64_jobs_play_the_same_games_as_one(monkeypatch):
    def wait(lines):
        if len(lines) > 61:
            raise ValueError(f"need at most 63 handles, got a sequence of length {len(lines)}")
        return multiprocessing.connection.wait(lines)

    context = SimpleNamespace(Pipe=multiprocessing.Pipe, Process=Worker)
    monkeypatch.setattr(crews, "sys", SimpleNamespace(platform="win32", modules=crews.sys.modules))
    monkeypatch.setattr(crews, "multiprocessing", SimpleNamespace(get_context=lambda method: context))
    monkeypatch.setattr(crews, "wait", wait)
    one, many = (lab.run("karts", games=70, options={"max_rounds": 2}, seed=1, jobs=jobs).json() for jobs in (1, 64))
    assert many == one
