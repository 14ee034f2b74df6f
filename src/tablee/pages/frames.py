"""The frames that go to a page over its socket. Each leaves out what that page has been sent already."""

from pydantic import Field

from tablee.core.events import Json
from tablee.display.markup import lines_after
from tablee.files.shapes import RequestShape
from tablee.pages.scene import LONGEST_FOCUS, PARTS, SPECTATOR, Scene
from tablee.tables.model.seats import Absence
from tablee.tables.model.table import Table


class FrameRequest(RequestShape):
    """The frame that follows `after`, as for `Scene`. `latest` is the highest seq that the page has heard of.

    With `waits`, the page has drawn all up to `after`, and wants an answer only when the table has changed.
    `lists` says whether its list of moves is open. A big screen is only `watching`, whoever has opened it.
    """

    number: int
    latest: int
    position: int
    after: int | None = None
    seat: int | None = None
    focus: str = Field("", max_length=LONGEST_FOCUS)
    guided: bool = False
    lists: bool = False
    waits: bool = False
    watching: bool = False


class FrameSender:
    """A part that has changed goes as a list of lines, where a number stands for that line of the part as last sent."""

    def __init__(self, token: str, language: str) -> None:
        self.request: FrameRequest | None = None
        self._token, self._language = token, language
        self._sent: dict[str, list[int]] = {}
        self._causes: dict[str, object] = {}

    def is_due(self, table: Table) -> bool:
        return self.request is not None and not (self.request.waits and self.request.after == table.seq)

    def answer(self, table: Table, absence: Absence) -> Json | None:
        asked = self.request
        if asked is None or not self.is_due(table):
            return None
        self.request = None
        token = SPECTATOR if asked.watching else self._token
        scene = Scene(table, token, self._language, asked.after, asked.seat, asked.focus, asked.position, absence)
        return {**scene.facts(asked.guided), "number": asked.number, "changes": self._changes(scene, asked.lists)}

    def _changes(self, scene: Scene, lists: bool) -> dict[str, list[object]]:
        before, self._causes = self._causes, scene.causes()
        changes = {}
        for name in PARTS:
            if name in before and before[name] == self._causes[name]:
                continue
            part = scene.part(name) if lists or name != "moves" else ""
            lines, self._sent[name] = lines_after(self._sent.get(name, []), str(part))
            if lines is not None:
                changes[name] = lines
        return changes
