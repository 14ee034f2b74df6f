"""The same road and the same spaces, driven the other way."""

from tablee.core.events import Json
from tablee.games.formula.tracks.arrows import Cell, draw_arrows, paths_through
from tablee.games.formula.tracks.checks.drawing import ROUNDING
from tablee.games.formula.tracks.checks.network import Network
from tablee.games.formula.tracks.geometry import LEFT, RIGHT, Geometry


def turned_round(track: Json) -> Json:
    """Its grid and its pit lane are still to be laid, on the other side of the finish line."""
    length = Geometry(track).length
    network = Network(track, length)
    behind = {space["next"][0]: space["id"] for space in track["spaces"]}
    turned = track | {
        "line": track["line"][:1] + track["line"][:0:-1],
        "spaces": [_mirrored(space, length) for space in track["spaces"]],
        "corners": [corner | {"inside": LEFT + RIGHT - corner["inside"]} for corner in track["corners"]],
        "police": [behind[name] for name in track["police"]],
        "bridges": [[length - end, length - start] for start, end in track["bridges"]],
    }
    _redraw_arrows(Network(turned, length), _paths(network)[::-1])
    return turned


def _mirrored(space: Json, length: float) -> Json:
    lap = 0 if space["from"] < -ROUNDING else length
    return space | {"lane": LEFT + RIGHT - space["lane"], "from": lap - space["to"], "to": lap - space["from"]}


def _cells(network: Network) -> dict[str, Cell]:
    sections = network.sections()
    return {
        space["id"]: Cell(space["lane"], space["from"], space["to"], sections[space["id"]] % (2 * len(network.corners)))
        for space in network.racing_order
    }


def _paths(network: Network) -> list[tuple[int, int]]:
    """The shortest and the longest through each corner."""
    cells = _cells(network)
    for space, target in network.steps:
        cells[space["id"]].next.append(cells[target["id"]])
    return [paths_through([*cells.values()], 2 * number + 1) for number in range(len(network.corners))]


def _redraw_arrows(network: Network, paths: list[tuple[int, int]]) -> None:
    """They cannot just be turned round: in a bend, two spaces of the outer lane lead to one of the inner."""
    cells = _cells(network)
    lanes = [[cells[space["id"]] for space in lane] for lane in network.lanes]
    draw_arrows(lanes, network.length, {2 * number + 1: limits for number, limits in enumerate(paths)})
    names = {cell: name for name, cell in cells.items()}
    for name, cell in cells.items():
        network.spaces[name]["next"] = [names[target] for target in cell.next]
