"""Small missions to start from, and a slow model of a ship: walls as segments, in exact arithmetic."""

from fractions import Fraction
from itertools import product

from tablee.games.crusade import missions
from tablee.games.crusade.missions.files import our_board

HALF = Fraction(1, 2)


def mission(**changes):
    return {
        "title": "Trial",
        "briefing": "Go in, and come out.",
        "primary": {"kind": "kill", "goal": "Kill it", "quarry": "chaos_commander"},
        "secondary": {"kind": "purge", "goal": "Kill more", "aliens": 3},
        "layouts": [{"map": ["hold"], "docks": ["hold west", "hold north", "hold south"]}],
    } | changes


def redrawn(board, marks):
    """One of our boards, with other marks at some lines and columns, counted from 1."""
    lines = [list(line.ljust(25)) for line in our_board(board)["plan"].splitlines()]
    for (line, column), mark in marks.items():
        lines[line - 1][column - 1] = mark
    return {board: {"plan": ["".join(line) for line in lines]}}


def our_ships():
    return [(name, boards) for name in missions.CHOICES for boards in (1, 2, 3, 4)]


class Model:
    """Reads the drawings for itself, and takes from the ship only where each board lies and how doors are numbered."""

    def __init__(self, ship, boards):
        self.ship = ship
        self.cells, self.walls, self.doors, gates = set(), [], [], []
        for name, corner in zip(ship.board_ids, ship.board_corners, strict=True):
            left, top = self.cell(corner)
            self.cells |= set(product(range(left, left + 12), range(top, top + 12)))
            for y, x in product(range(25), repeat=2):
                if (x + y) % 2:
                    mark = boards[name]["plan"][y][x]
                    segment = (left + x // 2, top + y // 2, left + (x + 1) // 2, top + (y + 1) // 2)
                    if mark == "D":
                        self.doors.append(segment)
                    elif mark != " ":
                        self.walls.append(segment)
                    elif {x, y} & {0, 24}:
                        gates.append(segment)
        self.walls += [gate for gate in gates if gates.count(gate) == 1]

    def cell(self, square):
        return square % self.ship.width, square // self.ship.width

    def centre(self, square):
        return tuple(value + HALF for value in self.cell(square))

    def door_line(self, door):
        x, y = self.cell(self.ship.door_fronts[door][0])
        return (x + 1, y, x + 1, y + 2) if self.ship.door_upright[door] else (x, y + 1, x + 2, y + 1)

    def barriers(self, doors):
        opened = [self.door_line(door) for door in range(self.ship.door_count) if doors >> door & 1]
        return self.walls + [half for half in self.doors if not any(_within(half, door) for door in opened)]

    def clear(self, start, end, barriers):
        """Whether the line between two centres has no point in common with any barrier, not even its very end."""
        (x1, y1), (x2, y2) = self.cell(start), self.cell(end)
        left, right, top, bottom = min(x1, x2), max(x1, x2), min(y1, y2), max(y1, y2)
        near = [b for b in barriers if b[2] > left and b[0] <= right and b[3] > top and b[1] <= bottom]
        return all(span(self.centre(start), self.centre(end), barrier) is None for barrier in near)

    def crossing(self, start, end, square):
        """The part of the line that lies on a square: a stretch, a single point, or None."""
        x, y = self.cell(square)
        return span(self.centre(start), self.centre(end), (x, y, x + 1, y + 1))

    def holds_a_big_figure(self, corner, barriers):
        x, y = self.cell(corner)
        inner = {(x + 1, y, x + 1, y + 1), (x + 1, y + 1, x + 1, y + 2)}
        inner |= {(x, y + 1, x + 1, y + 1), (x + 1, y + 1, x + 2, y + 1)}
        return set(product((x, x + 1), (y, y + 1))) <= self.cells and inner.isdisjoint(barriers)


def span(start, end, box):
    """From where to where, as shares of its length, a line lies in a closed box, which may be flat."""
    first, last = Fraction(0), Fraction(1)
    for origin, goal, low, high in zip(start, end, box[:2], box[2:], strict=True):
        if origin != goal:
            shares = sorted((bound - origin) / (goal - origin) for bound in (low, high))
            first, last = max(first, shares[0]), min(last, shares[1])
        elif not low <= origin <= high:
            return None
    return (first, last) if first <= last else None


def _within(inner, outer):
    return outer[0] <= inner[0] and outer[1] <= inner[1] and inner[2] <= outer[2] and inner[3] <= outer[3]
