"""Chooses the lines of a file that make its lap, joins them, and says what is left out."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import accumulate, pairwise
from typing import NamedTuple

from tablee.core.errors import InvalidOption
from tablee.core.messages import N_, Note, listing, quote
from tablee.games.formula.tracks.readers.circuit import Circuit, Line, metres, no_fix_notes, tidy_name
from tablee.games.formula.tracks.readers.network import TOO_MANY_LAPS, WIDEST_JOIN, Leg, Network, TooManyLaps
from tablee.games.formula.tracks.readers.ways import Kind, Way

MOST_LINES = 500
MOST_UNMARKED_LAPS = 200  # more are a town's streets
# Shares of the length of the likeliest lines: the least that a lap takes, and that makes one line the circuit.
LEAST_SHARE, MOST_OF_IT = 0.15, 0.7
DETOUR_COST = 0.1
NAMES_SHOWN = 5


class Piece(NamedTuple):
    """What is used of a way. `step` is -1 if the lap takes it backwards."""

    way: Way
    line: Line
    step: int = 1


def circuit_from(ways: Sequence[Way], file_name: str = "", *, recorded: bool = False, unread: int = 0) -> Circuit:
    """`recorded` lines may be the laps or the outings of one day. `unread` more were seen to be of no use."""
    ways, without_fix = _usable(ways)
    notes = no_fix_notes(without_fix)
    _set_outlines_aside(ways)
    pieces = _in_direction(_chosen(ways, recorded, notes), notes)
    places = Line()
    for piece in pieces:
        places.extend(piece.line, piece.step)
    points_used: Counter[int] = Counter()
    for piece in pieces:
        points_used[id(piece.way)] += len(piece.line)
    left_out = [way for way in ways if not points_used[id(way)]]
    if pieces[0].way.kind < Kind.PLAIN:
        places = _from_the_pits(places, [way.line for way in left_out if way.is_pit_lane], notes)
    notes += _left_out_notes(left_out, unread)
    if in_part := sum(0 < points_used[id(way)] < len(way.line) for way in ways):
        notes.append(Note(N_("Lines of which only a part is on the lap: {count}."), count=in_part))
    is_whole = not left_out and ways[0].kind >= Kind.PLAIN
    return Circuit((ways[0].name if is_whole else _main_name(pieces)) or file_name, places, notes)


def _usable(ways: Sequence[Way]) -> tuple[list[Way], int]:
    """Each line once, and how many points had no fix."""
    different: dict[bytes, Way] = {}
    points_before = without_fix = 0
    for way in ways:
        line = way.line.checked(points_before).located()
        points_before += len(way.line)
        without_fix += len(way.line) - len(line)
        key = min((line.latitudes[::step] + line.longitudes[::step]).tobytes() for step in (1, -1))
        if key in different:
            _merge(different[key], replace(way, line=line))
        elif line:
            different[key] = replace(way, line=line)
    if not different:
        raise no_fix() if without_fix else InvalidOption(N_("the file holds no line of points"))
    return list(different.values()), without_fix


def _merge(way: Way, again: Way) -> None:
    """A line may come twice: once in its relation, and once with tags of its own."""
    is_beside = Kind.SIDE_ROAD in (way.kind, again.kind)
    way.kind = Kind.SIDE_ROAD if is_beside else min(way.kind, again.kind)
    way.is_pit_lane |= again.is_pit_lane
    way.name, way.circuits = way.name or again.name, way.circuits or again.circuits
    way.direction = way.direction or again.direction * (1 if again.line.latitudes == way.line.latitudes else -1)


def _set_outlines_aside(ways: list[Way]) -> None:
    """Beside paths that are long enough to be the lap, a bare polygon is the outline of the grounds."""
    polygons = [way for way in ways if way.kind == Kind.PLAIN and way.is_polygon]
    paths = (way.line.length() for way in ways if way.kind == Kind.PLAIN and not way.is_polygon)
    if polygons and sum(paths) > max(way.line.length() for way in polygons) / 2:
        for way in polygons:
            way.kind = Kind.NOT_A_ROAD


def no_fix() -> InvalidOption:
    return InvalidOption(N_("no point of the file has a GPS fix"))


def _chosen(ways: list[Way], recorded: bool, notes: list[Note]) -> list[Piece]:
    best = min(way.kind for way in ways)
    likely = [way for way in ways if way.kind == best]
    if len(ways) == 1 or (len(likely) == 1 and best >= Kind.PLAIN and recorded):
        return [Piece(likely[0], likely[0].line)]
    wording = N_("the file holds {count} lines that do not join end to end: keep only the circuit’s centre line")
    apart = InvalidOption(wording, count=len(likely))
    if len(likely) > MOST_LINES:
        raise apart
    if recorded and all(metres(one.line[-1], other.line[0]) <= WIDEST_JOIN for one, other in pairwise(likely)):
        return [Piece(way, way.line) for way in likely]
    if _is_figure_of_eight(likely) and (pieces := _chain(likely)):
        return pieces
    lengths = [way.line.length() for way in likely]
    longest = likely[lengths.index(max(lengths))]
    # A line that comes back towards its start may hold laps itself, and a small loop beside it is not the circuit.
    comes_back = metres(longest.line[0], longest.line[-1]) < max(lengths) / 3
    least = max(LEAST_SHARE * sum(lengths), max(lengths) / 2 if comes_back else 0)
    if pieces := _best_lap(likely, best, least, notes) or _completed_lap(ways, best, least, notes):
        return pieces
    if pieces := _chain(likely):
        return pieces
    if recorded or max(lengths) > MOST_OF_IT * sum(lengths):
        return [Piece(longest, longest.line)]
    raise apart


def _completed_lap(ways: list[Way], best: Kind, least: float, notes: list[Note]) -> list[Piece]:
    """Where the raceways alone do not close, a public road may be part of the lap. A whole town is no help."""
    with suppress(TooManyLaps):
        for worst in sorted({way.kind for way in ways if best < way.kind < Kind.NOT_A_ROAD}):
            allowed = [way for way in ways if way.kind <= worst]
            if len(allowed) <= MOST_LINES and (pieces := _best_lap(allowed, best, least, notes)):
                wording = N_("The circuit’s own lines do not close: other roads of the file complete the lap.")
                notes.append(Note(wording))
                return pieces
    return []


def _is_figure_of_eight(ways: list[Way]) -> bool:
    """Whether the lines meet in twos, but for four at the crossing."""
    meetings = Counter(way.line[end] for way in ways for end in (0, -1))
    return [count for count in meetings.values() if count != 2] == [4]


def _best_lap(ways: list[Way], kind: Kind, least: float, notes: list[Note]) -> list[Piece]:
    """The longest and smoothest that has at least so many metres of lines of this kind."""
    network = Network(ways)
    best: list[Leg] = []
    best_score, count = 0.0, 0
    for lap in network.laps():
        length = sum(leg.length for leg in lap)
        own = sum(leg.length for leg in lap if ways[leg.way].kind == kind)
        if own < least:
            continue
        count += 1
        if kind >= Kind.PLAIN and count > MOST_UNMARKED_LAPS:
            raise TooManyLaps(TOO_MANY_LAPS)
        wrong_way = min(
            sum(leg.length for leg in lap if ways[leg.way].direction == leg.step * sign) for sign in (1, -1)
        )
        score = (own - DETOUR_COST * (length - own)) * network.smoothness(lap) / (2 if wrong_way else 1)
        if set.intersection(*(set(ways[leg.way].circuits) for leg in lap)):  # a real layout, not a mix of two
            score *= 2
        if score > best_score:
            best, best_score = lap, score
    if best and count > 1:
        wording = N_("The lines make {count} possible laps: the longest that flows well is used, of {metres} m.")
        notes.append(Note(wording, count=count, metres=round(sum(leg.length for leg in best))))
    spans = ((ways[leg.way], sorted((leg.first, leg.last)), leg.step) for leg in best)
    return [Piece(way, way.line.part(first, last + 1), step) for way, (first, last), step in spans]


def _chain(ways: list[Way]) -> list[Piece]:
    """All of them end to end, in any order, though they do not close. Nothing if they do not meet."""
    first, *rest = ways
    pieces = [Piece(first, first.line)]
    for side in (1, -1):  # onwards from the first, then back from it
        tip = first.line[-1 if side == 1 else 0]
        while rest:
            gap, backwards, index = min(
                (metres(tip, way.line[-backwards]), backwards, index)
                for index, way in enumerate(rest)
                for backwards in (0, 1)
            )
            if gap > WIDEST_JOIN:
                break
            way = rest.pop(index)
            pieces.insert(len(pieces) if side == 1 else 0, Piece(way, way.line, -side if backwards else side))
            tip = way.line[backwards - 1]
    return [] if rest else pieces


def _in_direction(pieces: list[Piece], notes: list[Note]) -> list[Piece]:
    votes = sum(piece.way.direction * piece.step * len(piece.line) for piece in pieces)
    if votes < 0:
        return [piece._replace(step=-piece.step) for piece in reversed(pieces)]
    if not votes and any(piece.step < 0 for piece in pieces):
        notes.append(Note(N_("The lines are not all drawn the same way round: the first gives the race’s direction.")))
    return pieces


def _from_the_pits(lap: Line, pit_lanes: list[Line], notes: list[Note]) -> Line:
    """A map's ways come in no order, so its first point says nothing of where the race starts."""
    if not pit_lanes or lap[0] != lap[-1]:
        return lap
    pits = max(pit_lanes, key=Line.length)
    length = pits.length()
    along = accumulate((metres(*step) for step in pairwise(pits)), initial=0.0)
    middle = min(zip(along, pits, strict=True), key=lambda pair: abs(pair[0] - length / 2))[1]
    start = min(range(len(lap)), key=lambda index: metres(lap[index], middle))
    is_another_circuits = metres(lap[start], middle) > length / 2
    if is_another_circuits or metres(lap[0], middle) < length:
        return lap
    notes.append(Note(N_("The lap’s first point is taken beside the pit lane.")))
    turned = lap.part(start, len(lap))
    turned.extend(lap.part(0, start + 1))
    return turned


def _main_name(pieces: list[Piece]) -> str:
    """That of most of the lap. On a map, a short way is named after its corner."""
    lengths: Counter[str] = Counter()
    total = 0
    for piece in pieces:
        total += (length := round(piece.line.length()))
        lengths.update(dict.fromkeys(piece.way.circuits or [piece.way.name], length))
    [(name, length)] = lengths.most_common(1)
    return name if 2 * length >= total else ""


def _left_out_notes(ways: list[Way], unread: int) -> list[Note]:
    side_roads = [way for way in ways if way.kind == Kind.SIDE_ROAD]
    others = [way for way in ways if way.kind != Kind.SIDE_ROAD]
    notes = []
    for wording, group, count in (
        (N_("Pit lanes and side roads left out: {count}{names}."), side_roads, len(side_roads)),
        (N_("Lines left out because they are not on the lap: {count}{names}."), others, len(others) + unread),
    ):
        names = [quote(name) for name in dict.fromkeys(tidy_name(way.name) for way in group) if name]
        if count:
            notes.append(Note(wording, count=count, names=f" ({listing(names, NAMES_SHOWN)})" if names else ""))
    return notes
