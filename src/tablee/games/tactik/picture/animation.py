"""Each event as motion on the board."""

from tablee.core.events import Json
from tablee.display import Cue, burst, hit, meanwhile, pause, toss, travel
from tablee.games.cross import MIDDLE
from tablee.games.tactik.picture.layout import Layout, Where
from tablee.games.tactik.rules.board import HORSES

HOP_MS = 120
LEAP_MS = 520
DEAL_MS = 70
CARD_MS = 620
READ_MS = 350  # a capture is told in a long line


class Animator:
    """Follows the events of one change.

    A horse's element is named for where the page shows it. A seven moves the same horse again and again before the
    page is redrawn, so `moved` keeps which element now stands where.
    """

    def __init__(self, layout: Layout, before: Json) -> None:
        self.layout = layout
        self.before = before
        self.stalled = [HORSES - len(horses) for horses in before["horses"]]
        self.moved: dict[tuple[int, Where], list[str]] = {}

    def cues(self, event: Json) -> list[Cue]:
        match event:
            case {"kind": "started", "colour": colour, "to": to}:
                self.stalled[colour] -= 1
                return [self.go(f"horse-{colour}-stall-{self.stalled[colour]}", colour, [to], LEAP_MS)]
            case {"kind": "moved", "colour": colour, "at": at, "path": path}:
                return [self.go(self.take(colour, at), colour, path, HOP_MS), *self.cheer(event)]
            case {"kind": "swapped", "colour": colour, "at": at, "other": other, "to": to}:
                own, theirs = self.take(colour, at), self.take(other, to)
                return [meanwhile(self.go(own, colour, [to], LEAP_MS)), self.go(theirs, other, [at], LEAP_MS)]
            case {"kind": "captured", "victim": victim, "at": at}:
                stall = self.layout.stall_pose(victim, self.stalled[victim])
                self.stalled[victim] += 1
                kick = burst("t-kick", self.layout.point(victim, at))
                return [hit(), meanwhile(kick), travel(self.take(victim, at), [stall], LEAP_MS), pause(READ_MS)]
        return card_cues(event)

    def go(self, horse: str, colour: int, path: list[Where], ms: int) -> Cue:
        there = (colour, path[-1])
        if path[-1] in self.before["horses"][colour]:
            self.moved.setdefault(there, [f"horse-{colour}-{path[-1]}"])
        self.moved.setdefault(there, []).append(horse)
        return travel(horse, [self.layout.pose(colour, where) for where in path], ms)

    def take(self, colour: int, where: Where) -> str:
        """The element of the horse that has stood there longest."""
        standing = self.moved.setdefault((colour, where), [])
        return standing.pop(0) if standing else f"horse-{colour}-{where}"

    def cheer(self, move: Json) -> list[Cue]:
        at = self.layout.point(move["colour"], move["path"][-1])
        return [meanwhile(burst("t-cheer", at, 600))] if move["entered"] else []


def card_cues(event: Json) -> list[Cue]:
    match event:
        case {"kind": "dealt", "seat": seat}:
            return [meanwhile(toss("t-card-back", "stock", f"hand-{seat}", 5 * DEAL_MS, 48)), pause(DEAL_MS)]
        case {"kind": "played", "seat": seat, "card": card}:
            return [toss(f"t-card-{card}", f"hand-{seat}", "middle", CARD_MS, 110)]
        case {"kind": "discarded", "seat": seat, "card": card}:
            return [toss(f"t-card-{card}", f"hand-{seat}", "pile", CARD_MS, 72)]
        case {"kind": "exchanged", "seat": seat, "to": to}:
            there = toss(f"t-card-{event.get('card', 'back')}", f"hand-{seat}", f"hand-{to}", CARD_MS, 72)
            return [
                meanwhile(there),
                toss(f"t-card-{event.get('back', 'back')}", f"hand-{to}", f"hand-{seat}", CARD_MS, 72),
            ]
        case {"kind": "reshuffled"}:
            return [toss("t-card-back", "pile", "stock", CARD_MS, 72)]
        case {"kind": "all_home" | "over"}:
            return [burst("t-cheer", (MIDDLE, MIDDLE), 700, 4)]
    return []
