"""Each event as motion on the board."""

from tablee.core.events import Json
from tablee.display import Cue, Point, burst, hit, meanwhile, pause, pose, sprite, travel, tumble, vanish
from tablee.games.cross import MIDDLE
from tablee.games.karts.picture.layout import Layout

HOP_MS = 115
FLIGHT_MS = 55
LONGEST_FLIGHT_MS = 1100
ROLL_MS = 380
TUMBLING = (5, 2, 6, 3)


def cues(layout: Layout, event: Json, before: Json, options: Json) -> list[Cue]:
    kart_pose, point, spot = layout.kart_pose, layout.point, layout.spot
    seat: int = event.get("seat", 0)
    horse = before["horses"][seat]
    kart, shrunk = f"kart-{seat}", horse["shrunk_by"] is not None
    match event:
        case {"kind": "rolled" | "dodge", "die": die}:
            return _roll(die, spot(horse["at"], seat))
        case {"kind": "moved", "path": path}:
            return [travel(kart, [kart_pose(at, seat, shrunk) for at in path], HOP_MS)]
        case {"kind": "died", "at": at, "to": to}:
            return [hit(), burst("k-crash", point(at), 420), travel(kart, [kart_pose(to, seat, shrunk)], 640)]
        case {"kind": "flew", "item": item, "path": path}:
            return [
                sprite(
                    f"k-{item}", [pose(point(at)) for at in path], min(FLIGHT_MS * len(path) + 120, LONGEST_FLIGHT_MS)
                )
            ]
        case {"kind": "cleared", "square": square, "cause": cause}:
            return [
                vanish(f"hazard-{square}"),
                *([] if cause == "landing" else [hit(), burst("k-puff", point(square))]),
            ]
        case {"kind": "dropped", "item": item, "at": at, "square": square}:
            landed = pose(point(square), 0.85)
            return [vanish(f"held-{seat}"), sprite(f"k-{item}", [pose(spot(at, seat), 1.5), landed, landed], 560)]
        case {"kind": "used", "item": item, "at": at}:
            storm = burst("k-storm", (MIDDLE, MIDDLE), 900, 6)
            return [vanish(f"held-{seat}"), storm if item == "storm" else burst(f"k-{item}", spot(at, seat), 380, 2)]
        case {"kind": "shrunk", "at": at}:
            return [travel(kart, [kart_pose(at, seat, shrunk=True)], 220)]
        case {"kind": "drew", "item": item, "at": at}:
            return [meanwhile(_rise(f"k-{item}", spot(at, seat), 800)), pause(480)]
        case {"kind": "stole", "item": item, "at": at, "to": to, "victim": victim}:
            thief, robbed = pose(spot(to, seat)), pose(spot(at, victim))
            return [sprite("k-ghost", [thief, robbed], 500), sprite(f"k-{item or 'ghost'}", [robbed, thief], 500)]
        case {"kind": "bonus" | "toll" | "surged" | "missed" | "spared" | "lap", "at": at}:
            return [meanwhile(_rise(_sign(event, options), point(at), 800)), pause(240)]
        case {"kind": "blocked" | "over"}:
            return [pause(500)]
    return []


def _sign(event: Json, options: Json) -> str:
    match event:
        case {"kind": "bonus", "kart": kart}:
            return f"k-plus-{options[f'{kart}_bonus']}"
        case {"kind": "toll"}:
            return f"k-toll-{options['king_toll']}"
        case {"kind": "lap"}:
            return "k-flag"
    return "k-dash" if event["kind"] == "surged" else "k-puff"


def _roll(die: int, kart: Point) -> list[Cue]:
    rolling = tumble("die", [f"k-die-{face}" for face in (*TUMBLING, die)], ROLL_MS)
    return [rolling, meanwhile(_rise(f"k-die-{die}", kart, 1000, 0.8)), pause(160)]


def _rise(art: str, at: Point, ms: int, scale: float = 1.1) -> Cue:
    above = (at[0], max(at[1] - 42, 0))
    return sprite(art, [pose(at, 0.3), *[pose(above, scale)] * 4], ms, fades=True)
