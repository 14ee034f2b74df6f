"""Each event as motion on the board, at a pace that lets its line be read."""

from tablee.core.events import Json
from tablee.display import (
    Cue,
    Point,
    appear,
    burst,
    hit,
    look,
    meanwhile,
    pause,
    pose,
    sprite,
    trace,
    travel,
    vanish,
)
from tablee.games.crusade.picture.layout import BIG, SIDE, Layout, around

STEP_MS = 110
BLIP_STEP_MS = 60
LOOK_MS = 300
FLIGHT_MS = 260
DICE_MS = 1000
DIE_GAP = 27
BREATH_MS = 200  # the longest pause that reduced motion keeps whole
GLANCE, SENTENCE, PARAGRAPH = 2, 5, 10  # in breaths
MOST_LOST = 9


def cues(layout: Layout, event: Json) -> list[Cue]:
    return _of_figures(layout, event) or _of_attacks(layout, event) or _of_aliens(layout, event)


def piece(figure: Json) -> str:
    return f"figure-{figure['id']}"


def _of_figures(layout: Layout, event: Json) -> list[Cue]:
    match event:
        case {"kind": "moved", "figure": figure, "path": path} if len(path) > 1:
            way = [layout.at(square, figure["kind"]) for square in path]
            walk = travel(
                piece(figure), [pose(at) for at in way[1:]], BLIP_STEP_MS if figure["kind"] == "blip" else STEP_MS
            )
            if figure["seat"] is not None:
                return [walk]
            return [trace(way, "c-path", 0), meanwhile(_watch(*way)), walk, *_read(GLANCE * (event["why"] == "cover"))]
        case {"kind": "opened", "door": name}:
            door = layout.ship.door_names.index(name)
            return [vanish(f"door-{door}"), burst("c-ping", layout.door_at(door), BREATH_MS)]
        case {"kind": "revealed" | "appeared", "figure": figure}:
            return [_watch(layout.of(figure)), *_arrive(layout, figure), *_read(GLANCE)]
        case {"kind": "blip_placed", "figure": figure}:
            return _arrive(layout, figure)
        case {"kind": "left" | "lost" | "blip_lifted", "figure": figure}:
            return [vanish(piece(figure)), *_read(GLANCE)]
        case {"kind": "picked_up", "figure": figure}:
            return [vanish("cargo"), burst("c-cargo", layout.of(figure))]
        case {"kind": "dropped", "figure": figure}:
            return [appear("cargo", "c-cargo", pose(layout.of(figure))), *_read(GLANCE)]
        case {"kind": "healed", "figure": figure}:
            return [burst("c-heart", layout.of(figure), 600, 2.5)]
        case {"kind": "looked", "figure": figure, "hides": kind}:
            return [burst(f"c-{kind}", layout.of(figure), 700)]
        case {"kind": "objective_met", "counts": True} | {"kind": "over" | "disarmed"}:
            return _read(SENTENCE)
    return []


def _of_attacks(layout: Layout, event: Json) -> list[Cue]:
    match event:
        case {"kind": "rolled"}:
            return [*_aim(layout, event), *_fire(layout, event), *_throw(layout, event)]
        case {"kind": "rerolled"}:
            return _throw(layout, event)
        case {"kind": "hit", "figure": figure, "lost": lost}:
            x, y = layout.of(figure)
            art = f"c-lost-{min(lost, MOST_LOST)}" if lost else "c-shield"
            rising = sprite(art, [pose((x, y - rise)) for rise in (0, 10, 14, 16)], 800, fades=True)
            outdated = [hit(), vanish(f"life-{figure['id']}")] if lost else []
            return [_ring(layout, figure, "c-prey"), *outdated, meanwhile(rising), *_read(SENTENCE - 1)]
        case {"kind": "killed", "figure": figure}:
            return [vanish(piece(figure)), burst("c-blast", layout.of(figure), 450, 1.2), *_read(1)]
    return []


def _of_aliens(layout: Layout, event: Json) -> list[Cue]:
    match event:
        case {"kind": "scanned", "board": board}:
            box = left, top, width, height = layout.board_box(board)
            sweep = burst("c-ping", (left + width / 2, top + height / 2), 800, 12)
            return [look(box, LOOK_MS), vanish(f"unscanned-{board}"), sweep, *_read(GLANCE)]
        case {"kind": "alien_phase"}:
            return _read(GLANCE)
        case {"kind": "event_card", "source": source, "applies": applies}:
            return _read(PARAGRAPH if applies or source == "deck" else SENTENCE)
        case {"kind": "event_effect"}:
            return [*_effect(layout, event), *_read(SENTENCE)]
        case {"kind": "lured", "figure": figure}:
            return [_watch(layout.of(figure)), _ring(layout, figure, "c-prey"), *_read(PARAGRAPH)]
        case {"kind": "teleported", "figures": figures}:
            swap = [cue for figure in figures for cue in _arrive(layout, figure)]
            return [_watch(*map(layout.of, figures)), *swap, *_read(SENTENCE)]
        case {"kind": "alien_plan", "figure": {"kind": "blip"} as figure}:
            return [_watch(layout.of(figure)), _ring(layout, figure, "c-actor"), *_read(1)]
        case {"kind": "alien_aimed", "why": "planned"}:
            return []
        case {"kind": "alien_plan" | "alien_aimed", "figure": figure, "target": target}:
            ends = [layout.of(figure), layout.of(target)]
            marks = [_ring(layout, figure, "c-actor"), _ring(layout, target, "c-prey"), trace(ends, "c-intent", 0)]
            attacks = event.get("attack", True)
            return [*marks, _watch(*ends if attacks else ends[:1]), *_read(PARAGRAPH if attacks else SENTENCE)]
        case {"kind": "alien_stayed", "figure": figure}:
            return [_ring(layout, figure, "c-actor"), *_read(1 if figure["kind"] == "blip" else GLANCE + 1)]
    return []


def _effect(layout: Layout, effect: Json) -> list[Cue]:
    doors = [layout.ship.door_names.index(name) for name in effect.get("doors", [])]
    if doors:
        shut = [appear(f"door-{door}", "c-door", layout.door_pose(door)) for door in doors]
        return [_watch(*map(layout.door_at, doors)), *shut]
    if not (figure := effect.get("figure")):
        return []
    marks = [_watch(layout.of(figure)), _ring(layout, figure, "c-actor")]
    if effect["card"] == "out_of_ammunition":
        marks.append(appear(piece(figure), f"c-bolter-{figure['seat']}", pose(layout.of(figure))))
    return marks


def _ends(layout: Layout, attack: Json) -> list[Point]:
    """Where an attack comes from, if anywhere, and where it lands."""
    start = [layout.of(attack["figure"])] if attack["figure"] else []
    target = attack["target"] or (attack["square"] and {"kind": "", "square": attack["square"]})
    if start and target and attack["weapon"] != "melee":
        return layout.line(attack["figure"], target)
    return [*start, layout.of(target) if target else layout.at(attack["area"][-1])]


def _aim(layout: Layout, attack: Json) -> list[Cue]:
    ends = _ends(layout, attack)
    burnt = [trace(_frame(layout.at(square), SIDE / 2), "c-burnt", 0) for square in attack["area"]]
    watch = _watch(*ends)
    by_marine = attack["figure"] and attack["figure"]["seat"] is not None
    return [*burnt, trace(ends, "c-fire", 0), *([] if by_marine else [meanwhile(watch)])]


def _fire(layout: Layout, attack: Json) -> list[Cue]:
    ends = _ends(layout, attack)
    (x, y), (to_x, to_y) = ends[0], ends[-1]
    if attack["weapon"] == "melee":
        return [travel(piece(attack["figure"]), [pose(((x + to_x) / 2, (y + to_y) / 2)), pose((x, y))], STEP_MS)]
    flight = sprite("c-bolt", [pose(ends[0]), pose(ends[-1])], FLIGHT_MS)
    return [flight, meanwhile(burst("c-blast", ends[-1], 400, 2.4 if attack["square"] else 0.6))]


def _throw(layout: Layout, attack: Json) -> list[Cue]:
    """Each side's dice land by it, on the side away from the other."""
    ends = _ends(layout, attack)
    away = -1 if ends[0][1] <= ends[-1][1] else 1
    thrown = []
    for dice, (x, y), side in ((attack["dice"], ends[0], away), (attack["defence"], ends[-1], -away)):
        for index, (die, face) in enumerate(dice):
            at = (x + DIE_GAP * (index - (len(dice) - 1) / 2), y + side * (SIDE - 6))
            poses = [f"{pose((x, y), 0.4)} rotate(-270deg)", *[f"{pose(at)} rotate(0deg)"] * 4]
            thrown.append(meanwhile(sprite(f"c-{die}-{face}", poses, DICE_MS)))
    return [*thrown, *_read(DICE_MS // BREATH_MS)]


def _arrive(layout: Layout, figure: Json) -> list[Cue]:
    at = layout.of(figure)
    return [appear(piece(figure), f"c-{figure['kind']}", pose(at)), burst("c-ping", at, BREATH_MS, 1.4)]


def _watch(*points: Point) -> Cue:
    return look(around(points, 1.5 * SIDE), LOOK_MS)


def _ring(layout: Layout, figure: Json, style: str) -> Cue:
    return trace(_frame(layout.of(figure), SIDE if figure["kind"] == BIG else SIDE / 2), style, 0)


def _frame(at: Point, half: float) -> list[Point]:
    return [(at[0] + half * x, at[1] + half * y) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1))]


def _read(breaths: int) -> list[Cue]:
    return [pause(BREATH_MS)] * breaths
