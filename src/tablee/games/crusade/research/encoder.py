"""A mission as numbers: the ship as planes, and a row for each figure, since actions name figures by their ids."""

from array import array
from collections.abc import Sequence
from functools import cached_property
from typing import cast

from tablee.core.events import Json
from tablee.games.crusade.game import Crusade
from tablee.games.crusade.research.writer import CrusadeWriter
from tablee.games.crusade.rules.cards import CHAPTERS, EQUIPMENT, EVENTS, ORDERS, SQUAD_SIZE
from tablee.games.crusade.rules.figures import BLIP_COUNT, DICE, KINDS, WEAPONS, named
from tablee.games.crusade.rules.pieces import STATUSES
from tablee.games.crusade.rules.settings import Settings
from tablee.games.crusade.rules.ship.blueprint import BLOCKED
from tablee.games.crusade.rules.ship.grid import Ship
from tablee.games.crusade.rules.steps import MOST_DICE
from tablee.research.encoder import Parts, Shapes, TwinEncoder

GROUND = ("floor", "wall_east", "wall_south", "way_out")
PLANES = (*GROUND, "closed_door", "unscanned", "own", "marine", "alien", "object", "blip", "active", "item", "struck")
PLANE = {name: number for number, name in enumerate(PLANES)}
GAUGES = ("column", "row", "life", "armour", "acted", "boosted", "active", "bearer", "attacker", "target", "hits")
ASKINGS = (
    *("sergeant", "marine", "equipment", "order", "select", "act", "melta"),
    *("reroll", "share", "look", "gain", "board", "chance", "nothing"),
)
HINDRANCES = ("jammed", "silenced", "reporting", "blinded")
FLAGS = ("announced", "primary_met", "secondary_met", "won")

# What stands for 1 in each gauge.
MOST_LIFE = MOST_ARMOUR = MOST_HITS = 6
MOST_STEPS = 12
MOST_SHOTS = 2
HIGHEST_FACE = 3
MOST_POINTS = 300

OTHER_FIGURES = BLIP_COUNT + 8  # every blip, the mission's object, and what events bring aboard


class CrusadeEncoder(TwinEncoder):
    _writer_class = CrusadeWriter

    @property
    def _settings(self) -> Settings:
        return cast(Crusade, self.game).settings

    @property
    def _figures(self) -> int:
        return SQUAD_SIZE * self.game.players + OTHER_FIGURES

    def parts(self) -> Shapes:
        ship, players = self._settings.ship, self.game.players
        return {
            "ship": (len(PLANES), ship.height, ship.width),
            "kind": (self._figures, len(KINDS)),
            "status": (self._figures, len(STATUSES)),
            "squad": (self._figures, players),
            "gauges": (self._figures, len(GAUGES)),
            "chapter": (players, len(CHAPTERS)),
            "orders": (players, len(ORDERS)),
            "equipment": (players, len(EQUIPMENT)),
            "hindrances": (players, len(HINDRANCES)),
            "asking": (len(ASKINGS),),
            "order": (len(ORDERS),),
            "allowance": (4,),
            "weapon": (len(WEAPONS),),
            "dice": (2, MOST_DICE, len(DICE) + 1),
            "events": (3, len(EVENTS)),
            "mission": (len(FLAGS) + 4,),
            "clock": (1,),
        }

    def write(self, view: Json, rows: Sequence[int], parts: Parts) -> None:
        self._write_ship(view, parts)
        for figure in view["figures"]:
            self._write_square(figure, view, rows, parts)
        for figure in view["figures"][: self._figures]:
            self._write_figure(figure, view, rows, parts)
        for row, squad in zip(rows, view["squads"], strict=True):
            write_squad(squad, row, parts)
        write_turn(view, parts)
        self._write_mission(view, parts)

    @cached_property
    def _ground(self) -> "array[float]":
        ship = self._settings.ship
        floor = set(ship.squares.values())
        ways_out = set(self._settings.ways_out)
        east, south = (
            walled(ship, edges, floor, step) for edges, step in [(ship.east_edges, 1), (ship.south_edges, ship.width)]
        )
        return array("f", [square in plane for plane in (floor, east, south, ways_out) for square in range(ship.size)])

    def _write_ship(self, view: Json, parts: Parts) -> None:
        ship = self._settings.ship
        parts["ship"].cast("B").cast("f")[: len(self._ground)] = self._ground
        for name, fronts in zip(ship.door_names, ship.door_fronts, strict=True):
            if name not in view["doors"]:
                mark(ship, "closed_door", fronts, parts)
        for board, areas in enumerate(ship.areas):
            if board not in view["scanned"]:
                mark(ship, "unscanned", [square for area in areas for square in area], parts)
        if view["item"]:
            mark(ship, "item", [ship.squares[view["item"]]], parts)
        if view["attack"]:
            mark(ship, "struck", [ship.squares[name] for name in view["attack"]["area"]], parts)

    def _write_square(self, figure: Json, view: Json, rows: Sequence[int], parts: Parts) -> None:
        if figure["square"] is None:
            return
        ship = self._settings.ship
        squares = [ship.squares[figure["square"]]]
        if figure["status"] == "blip":
            mark(ship, "blip", squares, parts)
            return
        kind = named(figure["kind"], KINDS)
        mark(ship, kind.side.name, ship.covered(squares[0]) if kind.big else squares, parts)
        if figure["seat"] is not None and rows[figure["seat"]] == 0:
            mark(ship, "own", squares, parts)
        if figure["id"] == view["turn"]["marine"]:
            mark(ship, "active", squares, parts)

    def _write_figure(self, figure: Json, view: Json, rows: Sequence[int], parts: Parts) -> None:
        ship, number, attack = self._settings.ship, figure["id"], view["attack"] or {}
        kind = figure["hides"] if figure["status"] == "blip" else figure["kind"]
        if kind:
            parts["kind"][number, named(kind, KINDS).number] = 1
        parts["status"][number, named(figure["status"], STATUSES).number] = 1
        if figure["seat"] is not None:
            parts["squad"][number, rows[figure["seat"]]] = 1
        if figure["square"] is None:
            return
        square = ship.squares[figure["square"]]
        gauges = (
            ship.columns[square] / ship.width,
            ship.rows[square] / ship.height,
            figure.get("life", 0) / MOST_LIFE,
            figure.get("armour", 0) / MOST_ARMOUR,
            figure["acted"],
            bool(figure["boosts"]),
            number == view["turn"]["marine"],
            number == view["bearer"],
            number == (attack.get("figure") or {}).get("id"),
            number == (attack.get("target") or {}).get("id"),
            view["hits"].count(number) / MOST_HITS,
        )
        for column, gauge in enumerate(gauges):
            parts["gauges"][number, column] = bounded(gauge)

    def _write_mission(self, view: Json, parts: Parts) -> None:
        for card in EVENTS:
            parts["events"][0, card.number] = view["deck"].get(card.name, 0) / card.copies
            parts["events"][1, card.number] = view["reserve"].get(card.name, 0) / card.copies
            parts["events"][2, card.number] = card.name in view["effects"]
        counts = (
            view["pool"] / BLIP_COUNT,
            view["kills"] / OTHER_FIGURES,
            view["crossed"] / (SQUAD_SIZE * self.game.players),
            (1 + view["points"] / MOST_POINTS) / 2,
        )
        for column, gauge in enumerate([*(view[flag] for flag in FLAGS), *counts]):
            parts["mission"][column] = bounded(gauge)
        parts["clock"][0] = bounded(view["round"] / self._settings.max_rounds)


def bounded(gauge: float) -> float:
    return min(max(gauge, 0), 1)


def walled(ship: Ship, edges: list[int], floor: set[int], step: int) -> set[int]:
    """The squares with a wall on that side, the empty space just outside the ship included."""
    return {square for square in range(ship.size) if edges[square] == BLOCKED and {square, square + step} & floor}


def mark(ship: Ship, plane: str, squares: list[int], parts: Parts) -> None:
    planes, number, rows, columns = parts["ship"], PLANE[plane], ship.rows, ship.columns
    for square in squares:
        planes[number, rows[square], columns[square]] = 1


def write_squad(squad: Json, row: int, parts: Parts) -> None:
    if squad["chapter"]:
        parts["chapter"][row, named(squad["chapter"], CHAPTERS).number] = 1
    for name, cards in (("orders", ORDERS), ("equipment", EQUIPMENT)):
        for card in squad[name]:
            parts[name][row, named(card, cards).number] = 1
    for column, hindrance in enumerate(HINDRANCES):
        parts["hindrances"][row, column] = squad[hindrance]


def write_turn(view: Json, parts: Parts) -> None:
    parts["asking"][ASKINGS.index(view["asking"])] = 1
    if view["turn"]["order"]:
        parts["order"][named(view["turn"]["order"], ORDERS).number] = 1
    if active := view["active"]:
        left = (active["steps_left"] / MOST_STEPS, active["shots_left"] / MOST_SHOTS, active["may_strike"])
        for column, gauge in enumerate(left):
            parts["allowance"][column] = bounded(gauge)
    if view["asking"] == "share":
        parts["allowance"][3] = bounded(view["tasks"][-1]["points"] / MOST_HITS)
    if attack := view["attack"]:
        parts["weapon"][named(attack["weapon"], WEAPONS).number] = 1
        for side, dice in enumerate((attack["dice"], attack["defence"])):
            for number, (die, face) in enumerate(dice[:MOST_DICE]):
                parts["dice"][side, number, named(die, DICE).number] = 1
                parts["dice"][side, number, len(DICE)] = (face or 0) / HIGHEST_FACE
