"""Where the lines and marks of a review's graph go."""

from collections.abc import Mapping, Sequence

WIDTH = 600
HEIGHT = 200


class Graph:
    width, height = WIDTH, HEIGHT

    def __init__(self, chances: Mapping[int, Sequence[float]], last_stop: int) -> None:
        self._chances = sorted(chances.items())
        self._last_stop = max(last_stop, 1)

    def lines(self) -> list[tuple[list[int], str]]:
        """Each line's seats and points. Partners have the same chances, and so one line."""
        seats_by_line: dict[str, list[int]] = {}
        for seat in range(len(self._chances[0][1])):
            points = " ".join(f"{self.x(stop):.1f},{self.y(chances[seat]):.1f}" for stop, chances in self._chances)
            seats_by_line.setdefault(points, []).append(seat)
        return [(seats, points) for points, seats in seats_by_line.items()]

    def mark(self, stop: int, seat: int) -> tuple[float, float]:
        """On that seat's line, at its nearest point."""
        nearest, chances = min(self._chances, key=lambda point: abs(point[0] - stop))
        return round(self.x(nearest), 1), round(self.y(chances[seat]), 1)

    def x(self, stop: int) -> float:
        return WIDTH * stop / self._last_stop

    def y(self, chance: float) -> float:
        return HEIGHT * (1 - chance)
