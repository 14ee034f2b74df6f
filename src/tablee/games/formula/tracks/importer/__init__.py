"""Turns a real circuit's centre line into a track."""

from tablee.core.errors import Faults, InvalidOption
from tablee.core.events import Json
from tablee.core.messages import N_, Note
from tablee.core.options import Noted
from tablee.games.formula.tracks.builder import Corner, build
from tablee.games.formula.tracks.checks import check
from tablee.games.formula.tracks.geometry import GRID_PLACES, LEFT, RIGHT, ROAD_WIDTH, SPACE_LENGTH
from tablee.games.formula.tracks.importer.bends import Bend, find_corners
from tablee.games.formula.tracks.importer.curves import Curve, apart, as_loop, close_pairs, length_of, smoothed
from tablee.games.formula.tracks.importer.easing import CROSSING_STEPS, STEP, eased, fitted
from tablee.games.formula.tracks.importer.survey import survey
from tablee.games.formula.tracks.readers import Circuit

# Monaco's length, and then longer ones for a circuit too intricate to fit in it.
LAP_LENGTHS = (166 * SPACE_LENGTH, 200 * SPACE_LENGTH, 250 * SPACE_LENGTH)
BEHIND_THE_LINE = (GRID_PLACES + 1.5) * SPACE_LENGTH
BEYOND_THE_LINE = 4 * SPACE_LENGTH
MARGIN = 100
RAMP = 2 * STEP

Stretch = tuple[float, float]


def import_circuit(circuit: Circuit, *, reverse: bool = False) -> Noted:
    notes = list(circuit.notes)
    outline = survey(circuit.places, notes)
    if reverse:
        outline = outline[:1] + outline[:0:-1]
    for length in LAP_LENGTHS:
        if curve := eased(fitted(outline, length)):
            layout, remarks = _laid_out(_on_the_board(smoothed(curve, 1)))
            try:
                return Noted(check({"name": circuit.name, **layout}), notes + remarks)
            except Faults:
                continue
    raise InvalidOption(N_("the line is too tangled for three lanes: its stretches cannot be eased apart"))


def _on_the_board(curve: Curve) -> Curve:
    corner = complex(min(point.real for point in curve) - MARGIN, min(point.imag for point in curve) - MARGIN)
    return [point - corner for point in curve]


def _laid_out(curve: Curve) -> tuple[Json, list[Note]]:
    lap = length_of(curve)
    bends = find_corners(curve)
    under, over = _crossing_stretches(curve)
    finish = _finish_line(bends, under + over, lap)
    kept = [
        bend.moved((bend.start - finish) % lap + finish - bend.start)
        for bend in bends
        if not _in_the_way((bend.start, bend.end), finish, lap)
    ]
    corners = [
        Corner(
            name=f"T{number}",
            stops=bend.stops,
            start=bend.start,
            end=bend.end,
            first_inside=RIGHT if bend.first_right else LEFT,
            last_inside=RIGHT if bend.last_right else LEFT,
        )
        for number, bend in enumerate(sorted(kept, key=lambda bend: bend.start), 1)
    ]
    notes = []
    if (moved := round(apart(finish, 0, lap) / SPACE_LENGTH)) > 1:
        after = N_("The finish line is {count} spaces after the first point, where the grid fits.")
        before = N_("The finish line is {count} spaces before the first point, where the grid fits.")
        notes.append(Note(after if finish < lap / 2 else before, count=moved))
    if len(kept) < len(bends):
        wording = N_("No straight is long enough for the grid: the bends that it lies on do not count as corners.")
        notes.append(Note(wording))
    if over:
        notes.append(Note(N_("Where the line crosses itself, the later stretch takes the bridge.")))
    return build(as_loop(curve), corners, finish, over), notes


def _crossing_stretches(curve: Curve) -> tuple[list[Stretch], list[Stretch]]:
    """Those that pass under, and those that pass over."""
    count = len(curve)
    step = length_of(curve) / count
    pairs = [pair for pair in close_pairs(curve, ROAD_WIDTH + STEP / 2) if apart(*pair, count) > CROSSING_STEPS]
    involved = {index for pair in pairs for index in pair}
    origin = next(index for index in range(count) if all(apart(index, other, count) > 3 for other in involved))
    pairs_in_order = [sorted((index - origin) % count + origin for index in pair) for pair in pairs]
    under, over = (_stretches({pair[level] * step for pair in pairs_in_order}) for level in (0, 1))
    return under, over


def _stretches(marks: set[float]) -> list[Stretch]:
    stretches: list[Stretch] = []
    for mark in sorted(marks):
        start = stretches.pop()[0] if stretches and mark - RAMP <= stretches[-1][1] + STEP else mark - RAMP
        stretches.append((start, mark + RAMP))
    return stretches


def _finish_line(bends: list[Bend], crossings: list[Stretch], lap: float) -> float:
    """As near the first point as the grid allows."""

    def harm(finish: float) -> tuple[int, float, float]:
        return (
            sum(_in_the_way(stretch, finish, lap) for stretch in crossings),
            sum(bend.severity for bend in bends if _in_the_way((bend.start, bend.end), finish, lap)),
            apart(finish, 0, lap),
        )

    return min((index * STEP for index in range(int(lap / STEP))), key=harm)


def _in_the_way(stretch: Stretch, finish: float, lap: float) -> bool:
    start, end = stretch
    return (finish + BEYOND_THE_LINE - start) % lap < end - start + BEHIND_THE_LINE + BEYOND_THE_LINE
