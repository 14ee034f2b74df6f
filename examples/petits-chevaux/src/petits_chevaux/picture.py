"""The game at the table: where things stand, what can be touched, and what is said."""

from typing import Any, cast

from markupsafe import Markup

import tablee
from petits_chevaux.rules import CUP, FOOT, MOVE, QUARTERS, SIDE, STABLE, START, TOP, Race

CELL = 40
ARM = [(column, -1) for column in range(-7, 0)] + [(-1, row) for row in range(-2, -8, -1)] + [(0, -7)]


def spot(quarter: int, step: int, horse: int = 0) -> tuple[float, float]:
    """The middle of a step of the route that starts in this quarter. The board's centre is 0, 0."""
    x: float
    y: float
    if step in (STABLE, CUP):
        x, y = -6.15 + 1.1 * horse, -3.3 if step == STABLE else -5.6
    elif step > FOOT:
        x, y = step - CUP, 0
    else:
        x, y = ARM[(step - START) % SIDE]
        quarter += (step - START) // SIDE
    for _ in range(quarter):
        x, y = -y, x
    return round(x * CELL, 1), round(y * CELL, 1)


class Board(tablee.Picture):
    def helpers(self) -> dict[str, Any]:
        return {"spot": spot, "pose": tablee.pose, "quarters": QUARTERS[self.game.players]}

    def draw(self, sight: tablee.Sight, playing: bool, focus: str = "") -> tablee.Drawing:
        race = cast(Race, sight.sample())
        movable = [action - MOVE for action in sight.actions() if playing and action >= MOVE]
        paths = {horse: race.path(race.horses[race.turn][horse]) for horse in movable}
        return tablee.Drawing(
            board=self.render("board.svg", race=race, paths=paths),
            tray=self.render("tray.html", die=race.die, rolling=playing and not paths),
            ask=self.texts("Touch a horse.") if paths else self.texts("Roll the die."),
        )

    def label(self, move: str) -> str:
        return self.texts("Roll the die.") if move == "roll" else self.texts("Move horse {number}", number=move[-1])

    def summary(self, sight: tablee.Sight) -> list[str]:
        wording = self.texts("{name} has horses at steps {steps}, out of 63.")
        teams = zip(self.names, sight.view()["horses"], strict=True)
        return [wording.format(name=name, steps=", ".join(map(str, team))) for name, team in teams]

    def line(self, event: dict[str, Any]) -> Markup | None:
        who = self.who(event["seat"])
        match event:
            case {"kind": "rolled", "die": die, "stuck": True}:
                return self.say("{who} rolls {die}, and cannot move.", who=who, die=die)
            case {"kind": "rolled", "die": die}:
                return self.say("{who} rolls {die}.", who=who, die=die)
            case {"kind": "captured", "rival": rival}:
                return self.say("{who} sends a horse of {rival} back to its stable.", who=who, rival=self.who(rival))
            case {"start": start} if start == STABLE:
                return self.say("{who} brings a horse out.", who=who)
            case {"start": start} if start == TOP:
                return self.say("{who} brings a horse to the cup!", who=who)
            case {"start": start, "path": path} if path[-1] < start + len(path):
                return self.say("{who} cannot pass, and turns back.", who=who)
        return None

    def cues(self, event: dict[str, Any], before: dict[str, Any]) -> list[dict[str, Any]]:
        if event["kind"] == "rolled":
            return [tablee.tumble("die", [f"pc-die-{face}" for face in (2, 5, 3, event["die"])], ms=450)]
        if event["kind"] not in ("moved", "captured"):
            return []
        seat, horse = event.get("rival", event["seat"]), event["horse"]
        spots = [spot(QUARTERS[self.game.players][seat], step, horse) for step in event.get("path", [STABLE])]
        return [tablee.travel(f"horse-{seat}-{horse}", [tablee.pose(at) for at in spots], ms=160)]
