"""Each event as motion on the board. A car's number and its bubble of news go with it, and stay upright."""

from tablee.core.events import Json
from tablee.display import Cue, appear, burst, hit, look, meanwhile, pause, travel, tumble, vanish
from tablee.games.formula.picture import framing
from tablee.games.formula.picture.layout import Layout
from tablee.games.formula.picture.shapes import upright
from tablee.games.formula.rules.pieces import BLACK, FACES

SPACE_MS = 110
LONGEST_DRIVE_MS = 1300
ROLL_MS = 420
TEST_MS = 280
NEWS_MS = 200
READ_MS = 400
UNHURRIED_CARS = 4
TUMBLING = (-1, 1, -2, 0)
MOST_LOST = 40


def cues(layout: Layout, event: Json, before: Json) -> list[Cue]:
    """In a large field each car is quicker, so that the wait for one's turn grows less than the field does."""
    pace = min(1, UNHURRIED_CARS / len(before["cars"])) ** (2 / 3)
    return [{**cue, "ms": round(cue["ms"] * pace)} for cue in _unhurried(layout, event, before)]


def _unhurried(layout: Layout, event: Json, before: Json) -> list[Cue]:
    car: int = event.get("car", 0)
    match event:
        case {"kind": "rolled", "gear": gear, "die": die}:
            rolled = framing.watching(layout, {**before, "roll": die})
            return [meanwhile(look(rolled)), *_roll(car, gear, die, ROLL_MS), pause(READ_MS)]
        case {"kind": "started" | "tested" | "quick_stop", "die": die}:
            return [*_roll(car, BLACK, die, TEST_MS), *([hit()] if event.get("hit") else []), pause(NEWS_MS)]
        case {"kind": "moved" | "drove", "start": start, "path": path} if path:
            return _drive(layout, car, start, path)
        case {"kind": "stopped"}:
            return [tumble(f"news-{car}", ["f-stops"], 0), pause(READ_MS)]
        case {"kind": "overshot"}:
            return [pause(READ_MS)]
        case {"kind": "worn", "lost": lost, "part": part}:
            return _news(car, f"f-lose-{part}-{lost}")
        case {"kind": "worn", "lost": lost} if lost <= MOST_LOST:
            return _news(car, f"f-lose-{lost}")
        case {"kind": "lap" | "rewarded", "recovered": recovered} if recovered:
            return _news(car, f"f-gain-{recovered}")
        case {"kind": "nitro" | "clocked" as kind}:
            return _news(car, "f-nitro" if kind == "nitro" else "f-police")
        case {"kind": "finished"}:
            return [*_news(car, "f-flag"), *_leave(car)]
        case {"kind": "out", "space": space}:
            at = layout.spots[space].at
            return [hit(), burst("f-crash", at, 450, 1.3), *_leave(car), burst("f-smoke", at, 500, 1.5)]
        case {"kind": "over"}:
            return [pause(500)]
    return _advanced(layout, car, event)


def _advanced(layout: Layout, car: int, event: Json) -> list[Cue]:
    match event:
        case {"kind": "marked", "space": space}:
            return [appear(f"debris-{space}", "f-debris", upright(layout.spots[space].at))]
        case {"kind": "spun", "space": space}:
            turns = [layout.spots[space].moved(0, turn=turn).transform() for turn in range(90, 541, 90)]
            return [
                hit(),
                meanwhile(tumble(f"news-{car}", ["f-spin"], 0)),
                travel(f"car-{car}", turns, SPACE_MS),
                pause(READ_MS),
            ]
        case {"kind": "repaired" | "renewed"}:
            return _news(car, f"f-mend-{event.get('part', 'tyres')}")
        case {"kind": "sky", "die": die}:
            return [tumble("die", [f"f-die-{BLACK}-{die}"], TEST_MS), pause(READ_MS)]
    return []


def _roll(car: int, solid: int, die: int, ms: int) -> list[Cue]:
    faces = [f"f-die-{solid}-{face}" for face in (*(FACES[solid][index] for index in TUMBLING), die)]
    return [meanwhile(tumble("die", faces, ms)), tumble(f"news-{car}", faces, ms)]


def _news(car: int, art: str) -> list[Cue]:
    return [tumble(f"news-{car}", [art], NEWS_MS), pause(READ_MS)]


def _drive(layout: Layout, car: int, start: str, path: list[str]) -> list[Cue]:
    spots, ms = [layout.spots[space] for space in path], min(SPACE_MS, LONGEST_DRIVE_MS // len(path))
    places = [upright(spot.at) for spot in spots]
    return [
        meanwhile(look(framing.around([layout.spots[start].at, *(spot.at for spot in spots)]))),
        meanwhile(travel(f"number-{car}", places, ms)),
        meanwhile(travel(f"bubble-{car}", places, ms)),
        travel(f"car-{car}", [layout.car_pose(space) for space in path], ms),
    ]


def _leave(car: int) -> list[Cue]:
    return [vanish(f"{part}-{car}") for part in ("car", "number", "bubble")]
