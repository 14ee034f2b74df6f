"""The encoder's numbers, written straight from the state. This is compiled."""

from array import array
from typing import Final, cast, final

from mypy_extensions import i64

from tablee.core.bits import lowest_bit
from tablee.core.game import Game
from tablee.core.position_keys import NONE
from tablee.core.state import State
from tablee.games.crusade.game import Crusade
from tablee.games.crusade.position.view import asking, shots_left
from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.cards import CHAPTERS, EQUIPMENT, EVENTS, ORDERS, SQUAD_SIZE
from tablee.games.crusade.rules.combat.attacks import Attack, AttackOnFigure, attack_under_way
from tablee.games.crusade.rules.combat.cannon import Share
from tablee.games.crusade.rules.combat.wounds import armour_of
from tablee.games.crusade.rules.figures import BLIP_COUNT, DICE, KINDS, WEAPONS, Die
from tablee.games.crusade.rules.pieces import HIDDEN, STATUSES, Figure, Squad
from tablee.games.crusade.rules.settings import Settings
from tablee.games.crusade.rules.ship.blueprint import BLOCKED
from tablee.games.crusade.rules.ship.grid import Ship
from tablee.games.crusade.rules.squads import objectives, orders
from tablee.games.crusade.rules.steps import MOST_DICE
from tablee.research.writer import Row, Writer, row_of

# The planes of the ship, after four that never change: floor, wall to the east, wall to the south and way out.
CLOSED_DOOR: Final = 4
UNSCANNED: Final = 5
OWN: Final = 6
FIRST_SIDE: Final = 7  # marines, then aliens, then the object
BLIP: Final = 10
ACTIVE: Final = 11
ITEM: Final = 12
STRUCK: Final = 13
PLANES: Final = 14

GAUGES: Final = (
    *("column", "row", "life", "armour", "acted", "boosted"),
    *("active", "bearer", "attacker", "target", "hits"),
)
ASKINGS: Final = [
    *("sergeant", "marine", "equipment", "order", "select", "act", "melta"),
    *("reroll", "share", "look", "gain", "board", "chance", "nothing"),
]
HINDRANCES: Final = ("jammed", "silenced", "reporting", "blinded")
MISSION: Final = ("announced", "primary_met", "secondary_met", "won", "pool", "kills", "crossed", "points")

# What stands for 1 in each gauge.
MOST_LIFE: Final = 6
MOST_ARMOUR: Final = 6
MOST_HITS: Final = 6
MOST_STEPS: Final = 12
MOST_SHOTS: Final = 2
HIGHEST_FACE: Final = 3
MOST_POINTS: Final = 300

OTHER_FIGURES: Final = BLIP_COUNT + 8  # every blip, the mission's object, and what events bring aboard
STEPS_A_FIGURE: Final = 100  # in a round: two moves square by square, doors, and attacks with every die rolled again


@final
class CrusadeWriter(Writer):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.settings = cast(Crusade, game).settings
        ship, players = self.settings.ship, game.players
        self.backgrounds: dict[int, bytearray] = {}  # by the boards that are scanned
        self.figures = figures = SQUAD_SIZE * players + OTHER_FIGURES
        self.ship = self.part("ship", PLANES, ship.height, ship.width)
        self.kind = self.part("kind", figures, len(KINDS))
        self.status = self.part("status", figures, len(STATUSES))
        self.squad = self.part("squad", figures, players)
        self.gauges = self.part("gauges", figures, len(GAUGES))
        self.chapter = self.part("chapter", players, len(CHAPTERS))
        self.orders = self.part("orders", players, len(ORDERS))
        self.equipment = self.part("equipment", players, len(EQUIPMENT))
        self.hindrances = self.part("hindrances", players, len(HINDRANCES))
        self.asking = self.part("asking", len(ASKINGS))
        self.order = self.part("order", len(ORDERS))
        self.allowance = self.part("allowance", 4)
        self.weapon = self.part("weapon", len(WEAPONS))
        self.dice = self.part("dice", 2, MOST_DICE, len(DICE) + 1)
        self.events = self.part("events", 3, len(EVENTS))
        self.mission = self.part("mission", len(MISSION))
        self.clock = self.part("clock", 1)

    def step_bound(self) -> int:
        """The events run out, whatever the round limit."""
        rounds = min(self.settings.max_rounds, sum([card.copies for card in EVENTS]) + 1)
        return (1 + rounds) * self.figures * STEPS_A_FIGURE

    def write(self, state: State, seat: i64, out: Row) -> None:
        battle = cast(Battle, state)
        attack = attack_under_way(battle)
        self.write_ship(battle, out)
        for figure in battle.figures:
            if figure.square != NONE:
                self.write_square(battle, figure, seat, out)
            if figure.id < self.figures:
                self.write_figure(battle, figure, attack, seat, out)
        for squad in battle.squads:
            self.write_squad(squad, row_of(squad.seat, seat, self.players), out)
        self.write_turn(battle, out)
        if attack is not None:
            self.write_attack(battle, attack, out)
        self.write_mission(battle, out)

    def mark_squares(self, plane: i64, squares: list[int], out: Row) -> None:
        first = self.ship.at(plane)
        for square in squares:
            out.mark(first + square)

    def write_ship(self, battle: Battle, out: Row) -> None:
        ship = battle.ship
        background = self.backgrounds.get(battle.scanned)
        if background is None:
            background = self.backgrounds[battle.scanned] = background_of(self.settings, battle.scanned)
        out.paste(self.ship.start, background)
        opened: i64 = battle.doors
        while opened != 0:
            for square in ship.door_fronts[lowest_bit(opened)]:
                if battle.closed_doors_at(square) == 0:
                    out.unmark(self.ship.at(CLOSED_DOOR) + square)
            opened &= opened - 1
        out.mark_if(self.ship.at(ITEM) + battle.item, battle.item != NONE)

    def write_square(self, battle: Battle, figure: Figure, seat: i64, out: Row) -> None:
        square: i64 = figure.square
        if figure.status is HIDDEN:
            out.mark(self.ship.at(BLIP) + square)
            return
        out.mark(self.ship.at(FIRST_SIDE + figure.side.number) + square)
        if figure.kind.big:
            self.mark_squares(FIRST_SIDE + figure.side.number, battle.ship.covered(figure.square), out)
        out.mark_if(self.ship.at(OWN) + square, figure.seat != NONE and row_of(figure.seat, seat, self.players) == 0)
        out.mark_if(self.ship.at(ACTIVE) + square, figure.id == battle.turn.marine)

    def write_figure(self, battle: Battle, figure: Figure, attack: Attack | None, seat: i64, out: Row) -> None:
        ship, gauges, shown = battle.ship, self.gauges.at(figure.id), figure.status is not HIDDEN
        out.mark_if(self.kind.at(figure.id, figure.kind.number), shown or figure.known)
        out.mark(self.status.at(figure.id, figure.status.number))
        if figure.seat != NONE:
            out.mark(self.squad.at(figure.id, row_of(figure.seat, seat, self.players)))
        if figure.square == NONE:
            return
        out.share(gauges, ship.columns[figure.square], ship.width)
        out.share(gauges + 1, ship.rows[figure.square], ship.height)
        if shown:
            out.share(gauges + 2, figure.life, MOST_LIFE)
            out.share(gauges + 3, armour_of(battle, figure), MOST_ARMOUR)
        out.mark_if(gauges + 4, figure.acted)
        out.mark_if(gauges + 5, figure.boosts != 0)
        out.mark_if(gauges + 6, figure.id == battle.turn.marine)
        out.mark_if(gauges + 7, figure.id == battle.bearer)
        if attack is not None:
            out.mark_if(gauges + 8, figure.id == attack.attacker)
            out.mark_if(gauges + 9, isinstance(attack, AttackOnFigure) and figure.id == attack.target)
        if battle.hits:
            out.share(gauges + 10, battle.hits.count(figure.id), MOST_HITS)

    def write_squad(self, squad: Squad, row: i64, out: Row) -> None:
        if squad.chapter is not None:
            out.mark(self.chapter.at(row, squad.chapter.number))
        mark_bits(self.orders.at(row), squad.orders, out)
        mark_bits(self.equipment.at(row), squad.equipment, out)
        out.mark_if(self.hindrances.at(row, 0), squad.jammed)
        out.mark_if(self.hindrances.at(row, 1), squad.silenced)
        out.mark_if(self.hindrances.at(row, 2), squad.reporting)
        out.mark_if(self.hindrances.at(row, 3), squad.blinded)

    def write_turn(self, battle: Battle, out: Row) -> None:
        turn, asked = battle.turn, asking(battle)
        out.mark(self.asking.at(ASKINGS.index(asked)))
        if turn.order is not None:
            out.mark(self.order.at(turn.order.number))
        if turn.marine != NONE:
            marine = battle.figures[turn.marine]
            out.share(self.allowance.at(0), orders.steps_left(battle, marine), MOST_STEPS)
            out.share(self.allowance.at(1), shots_left(battle, marine), MOST_SHOTS)
            out.mark_if(self.allowance.at(2), orders.may_strike(turn, marine))
        if asked == "share":
            out.share(self.allowance.at(3), cast(Share, battle.tasks[-1]).points, MOST_HITS)

    def write_attack(self, battle: Battle, attack: Attack, out: Row) -> None:
        self.mark_squares(STRUCK, attack.area(battle), out)
        out.mark(self.weapon.at(attack.weapon.number))
        own = attack.dice(battle)
        self.write_dice(0, own, battle.dice, out)
        self.write_dice(1, attack.defence(battle), battle.dice[len(own) :], out)

    def write_dice(self, side: i64, dice: list[Die], faces: list[int], out: Row) -> None:
        for number in range(min(len(dice), MOST_DICE)):
            out.mark(self.dice.at(side, number, dice[number].number))
            if number < len(faces):
                out.share(self.dice.at(side, number, len(DICE)), faces[number], HIGHEST_FACE)

    def write_mission(self, battle: Battle, out: Row) -> None:
        for card in EVENTS:
            out.share(self.events.at(0, card.number), battle.deck[card.number], card.copies)
            out.share(self.events.at(1, card.number), battle.reserve[card.number], card.copies)
        mark_bits(self.events.at(2), battle.effects, out)
        out.mark_if(self.mission.at(0), battle.announced)
        out.mark_if(self.mission.at(1), battle.primary_met)
        out.mark_if(self.mission.at(2), battle.secondary_met)
        out.mark_if(self.mission.at(3), battle.won)
        out.share(self.mission.at(4), battle.pool, BLIP_COUNT)
        out.share(self.mission.at(5), battle.kills, OTHER_FIGURES)
        out.share(self.mission.at(6), battle.crossed, SQUAD_SIZE * self.players)
        out.put(self.mission.at(7), (1 + objectives.points(battle) / MOST_POINTS) / 2)
        out.share(self.clock.start, battle.round, self.settings.max_rounds)


def mark_bits(first: i64, bits: i64, out: Row) -> None:
    while bits != 0:
        out.mark(first + lowest_bit(bits))
        bits &= bits - 1


def background_of(settings: Settings, scanned: int) -> bytearray:
    """The planes up to UNSCANNED, with every door closed."""
    ship = settings.ship
    floor = set(ship.squares.values())
    east, south = walled(ship, ship.east_edges, floor, 1), walled(ship, ship.south_edges, floor, ship.width)
    by_doors = {square for fronts in ship.door_fronts for square in fronts}
    unscanned = {square for square in ship.floor if scanned >> ship.board_of[square] & 1 == 0}
    planes = [floor, east, south, set(settings.ways_out), by_doors, unscanned]
    return bytearray().join([plane_of(ship, squares) for squares in planes])


def plane_of(ship: Ship, squares: set[int]) -> bytes:
    return array("f", [float(square in squares) for square in range(ship.size)]).tobytes()


def walled(ship: Ship, edges: list[int], floor: set[int], step: int) -> set[int]:
    """The squares with a wall on that side, the empty space just outside the ship included."""
    return {square for square in range(ship.size) if edges[square] == BLOCKED and {square, square + step} & floor}
