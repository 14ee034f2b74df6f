"""The coach's plans and figures as a page shows them, in hints and in the review."""

from collections.abc import Mapping, Sequence

from tablee.bots.coach import Hint, Regret
from tablee.bots.review import Blunder, added_risk, lost_chance
from tablee.core.events import Json
from tablee.core.state import Sight
from tablee.display.picture import Picture
from tablee.display.texts import Texts

HINTS_SHOWN = 3
ABOUT_NIL = 0.015
BEHIND = 1.5  # a likely place: partners who are losing together are behind nobody


def shown_plan(picture: Picture, sight: Sight, plan: Sequence[str]) -> Json:
    return {"plan": plan, "label": picture.plan_label(sight, plan), "focus": picture.focus_for(sight, *plan)}


def shown_hints(picture: Picture, sight: Sight, hints: Sequence[Hint]) -> Json:
    """After the first, a plan is left out if it reads like another, or if the table would warn against it."""
    texts, best = picture.texts.common, hints[0].prospect
    for_a_place = best.chance < ABOUT_NIL and best.place >= BEHIND
    warned = picture.draw(sight, True).questions
    lines: dict[str, Json] = {}
    for plan, prospect in hints:
        if len(lines) < HINTS_SHOWN and not (lines and plan[0] in warned):
            line = shown_plan(picture, sight, plan)
            figure = picture.place(round(prospect.place)) if for_a_place else _percent(texts, prospect.chance)
            lines.setdefault(line["label"], {**line, "figure": figure})
    if for_a_place:
        return {"heading": texts("A win is unlikely. Your likely place:"), "hints": list(lines.values())}
    return {"heading": texts("Best moves, and your chance to win:"), "hints": list(lines.values())}


def shown_blunder(picture: Picture, sight: Sight, blunder: Blunder) -> Json:
    """`plans` are the one made, then the better one if there is any."""
    plans = [shown_plan(picture, sight, plan) for plan in (blunder.made, blunder.better) if plan]
    if len({each["label"] for each in plans}) < len(plans):
        for each in plans:
            each["label"] = f"{picture.label(each['plan'][0])} → {each['label']}"
    why = _why(picture.texts.common, blunder.regret, blunder.fatal)
    return {"stop": blunder.stop, "seat": blunder.seat, "name": picture.who(blunder.seat), "plans": plans, "why": why}


def _why(texts: Texts, regret: Regret | None, fatal: bool) -> str:
    if regret is None:
        return texts("The last choice before going out. The coach finds nothing clearly better.")
    got, missed = regret.got, regret.missed
    if added_risk(regret):
        risks = {"got": _percent(texts, got.risk), "missed": _percent(texts, missed.risk)}
        if fatal:
            return texts("It led to going out: the risk was {got}, against {missed}.", **risks)
        return texts("Risk of going out: {got} instead of {missed}.", **risks)
    if lost_chance(regret):
        chances = {"got": _percent(texts, got.chance), "missed": _percent(texts, missed.chance)}
        return texts("Chance of winning: {got} instead of {missed}.", **chances)
    places = {"got": _tenths(texts, got.place), "missed": _tenths(texts, missed.place)}
    return texts("Average place at the end: {got} instead of {missed}.", **places)


def _percent(texts: Texts, share: float) -> str:
    return texts("{percent}%", percent=round(100 * share))


def _tenths(texts: Texts, number: float) -> str:
    whole, tenths = divmod(round(10 * number), 10)
    return texts("{whole}.{tenths}", whole=whole, tenths=tenths)


class Graph:
    """Where the lines and marks of a review's graph go."""

    width, height = 600, 200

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
        return self.width * stop / self._last_stop

    def y(self, chance: float) -> float:
        return self.height * (1 - chance)
