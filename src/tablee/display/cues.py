"""Animation as data. A picture makes cues from events, and the browser plays them one after another."""

from collections.abc import Sequence

from tablee.core.events import Json

Cue = Json
Point = tuple[float, float]
Box = tuple[float, float, float, float]  # left, top, width, height


def pose(at: Point, scale: float = 1, flipped: bool = False) -> str:
    """A CSS transform, in the board's units. A piece that is to travel carries its own in `data-pose`."""
    return f"translate({at[0]:g}px, {at[1]:g}px) scale({-scale if flipped else scale:g}, {scale:g})"


def travel(piece: str, poses: Sequence[str], ms: int) -> Cue:
    """The element with that id goes through these poses, taking `ms` for each."""
    return {"do": "travel", "piece": piece, "poses": list(poses), "ms": ms * len(poses)}


def sprite(art: str, poses: Sequence[str], ms: int, fades: bool = False) -> Cue:
    """A piece of art goes through these poses in the board's `effects` layer, and is gone."""
    return {"do": "sprite", "art": art, "poses": list(poses), "ms": ms, "fades": fades}


def burst(art: str, at: Point, ms: int = 450, scale: float = 1) -> Cue:
    return sprite(art, [pose(at, 0.3 * scale), pose(at, 1.2 * scale), pose(at, 1.3 * scale)], ms, fades=True)


def toss(art: str, start: str, end: str, ms: int, size: int = 64) -> Cue:
    """A `symbol` flies over the page, `size` pixels tall, from the element with one id to the element with another."""
    return {"do": "toss", "art": art, "start": start, "end": end, "ms": ms, "size": size}


def appear(piece: str, art: str, at: str) -> Cue:
    """A new piece stands in that pose until the next drawing, and later cues can move it."""
    return {"do": "appear", "piece": piece, "art": art, "poses": [at], "ms": 0}


def trace(points: Sequence[Point], look: str, ms: int) -> Cue:
    """A line of that CSS class, such as a path or a line of fire, stays on the board until the next line of the log."""
    return {"do": "trace", "points": " ".join(f"{x:g},{y:g}" for x, y in points), "look": look, "ms": ms}


def vanish(piece: str) -> Cue:
    return {"do": "vanish", "piece": piece, "ms": 0}


def tumble(piece: str, faces: Sequence[str], ms: int) -> Cue:
    """The `use` element with that id shows each face in turn, and keeps the last."""
    return {"do": "tumble", "piece": piece, "faces": list(faces), "ms": ms}


def look(box: Box, ms: int = 400) -> Cue:
    """The board's camera glides until it shows that box."""
    return {"do": "look", "box": list(box), "ms": ms}


def hit() -> Cue:
    """The sound of a blow or a crash, where sounds are on. Dice and travelling pieces make theirs by themselves."""
    return {"do": "hit", "ms": 0, "meanwhile": True}


def pause(ms: int) -> Cue:
    return {"do": "pause", "ms": ms}


def meanwhile(cue: Cue) -> Cue:
    """The next cue starts without waiting for this one."""
    return {**cue, "meanwhile": True}


def square_around(middle: Point, side: float) -> str:
    """A square as an SVG path, such as a study's `outline`."""
    return f"M{middle[0] - side / 2:g} {middle[1] - side / 2:g}h{side:g}v{side:g}h{-side:g}z"
