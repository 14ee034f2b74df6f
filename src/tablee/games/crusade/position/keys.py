"""The keys of a position, and a battle written with them."""

from typing import Any, Final

from tablee.core.events import Json
from tablee.core.fields import Fields
from tablee.core.position_keys import FLAG, SEAT, Key, Keys, OneOf, Required, Whole
from tablee.games.crusade.position.values import (
    Boards,
    BoardSquare,
    Cards,
    Doors,
    ListOf,
    OrNull,
    Pile,
    Reordering,
    ShipKey,
    Square,
    write,
)
from tablee.games.crusade.rules.aliens.activation import Activate, Aim, Perish, TakeCover
from tablee.games.crusade.rules.aliens.phase import AliensAct, BlipsAct, EndPhase
from tablee.games.crusade.rules.aliens.scanning import SCAN_DIE, DrawBlip, PlaceBlip, Scan
from tablee.games.crusade.rules.battle import Battle, Task
from tablee.games.crusade.rules.cards import CHAPTERS, EQUIPMENT, EVENTS, ORDERS
from tablee.games.crusade.rules.combat.attacks import AttackOnFigure, Beam, Blast
from tablee.games.crusade.rules.combat.cannon import Share
from tablee.games.crusade.rules.events.deck import EFFECTS, DrawEvent, DrawReserve
from tablee.games.crusade.rules.events.effects import SingleOut
from tablee.games.crusade.rules.events.on_aliens import MOST_REDEPLOYED, LiftBlips, NameBoard, Redeploy, Teleport
from tablee.games.crusade.rules.events.on_marines import GainOrder, LoseEquipment, Lure, PlaceGenestealer
from tablee.games.crusade.rules.figures import BLIP_COUNT, DIRECTIONS, HEAVY_DIE, KINDS, WEAPONS
from tablee.games.crusade.rules.pieces import STATUSES, Squad
from tablee.games.crusade.rules.ship.grid import Ship
from tablee.games.crusade.rules.squads.building import BUILDING
from tablee.games.crusade.rules.squads.career import TOP_RANK
from tablee.games.crusade.rules.squads.equipment import BLIPS_LOOKED_AT, Look
from tablee.games.crusade.rules.squads.objectives import FINISHED
from tablee.games.crusade.rules.steps import MOST_DICE
from tablee.games.crusade.rules.turn import ALIENS, SQUADS

FIGURES_READ: Final = 64
TASKS_READ: Final = 64
HIGHEST_SCORE: Final = 10_000
HIGHEST_TOTAL: Final = 6
MOST_REPEATS: Final = 2
MOST_ROOMS: Final = 6
MOST_BADGES: Final = 99


def last_figure(battle: Battle) -> int:
    return len(battle.figures) - 1


def full_bag(battle: Battle) -> list[int]:
    return [0 if kind is battle.settings.quarry else kind.blips for kind in KINDS]


def not_in_reserve(battle: Battle) -> list[int]:
    return [card.copies - battle.reserve[card.number] for card in EVENTS]


A_FIGURE: Final = Whole(0, last_figure)
A_FIGURE_OR_NULL: Final = OrNull(0, last_figure)
A_BOARD: Final = Whole(0, lambda battle: battle.ship.board_count - 1)
A_SQUARE: Final = Square()
A_WEAPON: Final = Required(WEAPONS)
AN_EVENT: Final = Required(EVENTS)
A_SCAN_COUNT: Final = Whole(0, 2 * SCAN_DIE)

# Each task's name, its class, and the keys that are both its attributes and the arguments of that class.
TASKS: Final[dict[str, tuple[type[Task], Keys]]] = {
    "attack": (AttackOnFigure, Keys(attacker=A_FIGURE_OR_NULL, weapon=A_WEAPON, target=A_FIGURE)),
    "blast": (Blast, Keys(attacker=A_FIGURE_OR_NULL, weapon=A_WEAPON, square=BoardSquare())),
    "beam": (Beam, Keys(attacker=A_FIGURE, weapon=A_WEAPON, direction=Required(DIRECTIONS))),
    "share": (Share, Keys(attacker=A_FIGURE, points=Whole(0, HIGHEST_TOTAL))),
    "look": (Look, Keys(blips=Whole(0, BLIPS_LOOKED_AT))),
    "scan": (Scan, Keys(board=A_BOARD, first_die=OrNull(0, SCAN_DIE))),
    "draw_blip": (DrawBlip, Keys(board=A_BOARD, count=A_SCAN_COUNT, drawn=A_SCAN_COUNT)),
    "place_blip": (PlaceBlip, Keys(blip=A_FIGURE, board=A_BOARD, area=Whole(0, MOST_ROOMS))),
    "draw_event": (DrawEvent, Keys()),
    "draw_reserve": (DrawReserve, Keys()),
    "single_out": (SingleOut, Keys(event=Required(EFFECTS))),
    "place_genestealer": (PlaceGenestealer, Keys(marine=A_FIGURE)),
    "lure": (Lure, Keys(marine=A_FIGURE)),
    "lose_equipment": (LoseEquipment, Keys(seat=SEAT)),
    "teleport": (Teleport, Keys(alien=A_FIGURE)),
    "lift_blips": (LiftBlips, Keys(count=Whole(0, MOST_REDEPLOYED))),
    "redeploy": (Redeploy, Keys()),
    "name_board": (NameBoard, Keys()),
    "gain_order": (GainOrder, Keys(seat=SEAT, event=AN_EVENT)),
    "aliens_act": (AliensAct, Keys()),
    "blips_act": (BlipsAct, Keys()),
    "end_alien_phase": (EndPhase, Keys()),
    "activate": (Activate, Keys(alien=A_FIGURE)),
    "aim": (Aim, Keys(alien=A_FIGURE, weapon=A_WEAPON, target=A_FIGURE_OR_NULL)),
    "take_cover": (TakeCover, Keys(alien=A_FIGURE)),
    "perish": (Perish, Keys(alien=A_FIGURE, event=AN_EVENT)),
}
TASK_NAMES: Final = list(TASKS)
NAME_OF_TASK: Final = {TASKS[name][0]: name for name in TASKS}


class Tasks(ShipKey):
    def write_on(self, ship: Ship, value: Any) -> object:
        names = [NAME_OF_TASK[type(task)] for task in value]
        return [{"task": name, **write(TASKS[name][1], task, ship)} for name, task in zip(names, value, strict=True)]

    def read(self, given: Fields, state: Any) -> object:
        tasks: list[Task] = []
        for fields in given.items(TASKS_READ):
            make, keys = TASKS[TASK_NAMES[fields["task"].index(TASK_NAMES)]]
            tasks.append(make(**{name: key.read(fields[name], state) for name, key in keys.keys.items()}))
        return tasks


PUBLIC: Final = Keys(
    stage=OneOf([BUILDING, SQUADS, ALIENS, FINISHED]),
    round=Whole(1, lambda battle: battle.settings.max_rounds),
    aliens=Reordering("aliens", FIGURES_READ),
    blips=Reordering("blips", FIGURES_READ),
    doors=Doors(),
    scanned=Boards(),
    pool=Whole(0, BLIP_COUNT),
    deck=Pile(EVENTS, not_in_reserve),
    reserve=Pile(EVENTS, lambda battle: [card.copies for card in EVENTS]),
    effects=Cards(EVENTS),
    announced=FLAG,
    primary_met=FLAG,
    secondary_met=FLAG,
    won=FLAG,
    kills=Whole(0, HIGHEST_SCORE),
    crossed=Whole(0, FIGURES_READ),
    item=A_SQUARE,
    bearer=A_FIGURE,
    tasks=Tasks(),
    dice=ListOf(OrNull(0, max(HEAVY_DIE.faces)), 2 * MOST_DICE),
    rerolls=Whole(0, MOST_DICE),
    hits=ListOf(A_FIGURE, HIGHEST_TOTAL),
)
SECRETS: Final = Keys(bag=Pile(KINDS, full_bag), quarry_in_pool=FLAG)
SQUAD: Final = Keys(
    chapter=OneOf(CHAPTERS),
    orders=Cards(ORDERS),
    equipment=Cards(EQUIPMENT),
    score=Whole(-HIGHEST_SCORE, HIGHEST_SCORE),
    jammed=FLAG,
    silenced=FLAG,
    reporting=FLAG,
    blinded=FLAG,
)
CAREER: Final = Keys(rank=Whole(1, TOP_RANK), badges=Whole(0, MOST_BADGES))
TURN: Final = Keys(
    seat=SEAT,
    order=OneOf(ORDERS),
    favoured=A_FIGURE,
    scanner_used=FLAG,
    marine=A_FIGURE,
    moves=Whole(0, MOST_REPEATS),
    steps=Whole(0, max(kind.move for kind in KINDS)),
    shots=Whole(0, MOST_REPEATS),
    strikes=Whole(0, 1),
    melta=FLAG,
    entered=Boards(),
)
# What a figure is decides what its other keys may be, so `read_figure` reads the first table key by key.
FIGURE: Final = Keys(kind=OneOf(KINDS), seat=SEAT, status=OneOf(STATUSES), square=A_SQUARE, life=Key(), known=FLAG)
FIGURE_IN_TURN: Final = Keys(acted=FLAG, boosts=Cards(EVENTS))


def write_squad(squad: Squad) -> Json:
    """Only in a campaign has it a rank and badges."""
    return SQUAD.write(squad) | CAREER.write(squad) if squad.rank else SQUAD.write(squad)


def write_position(battle: Battle) -> Json:
    position = write(PUBLIC, battle, battle.ship)
    position["squads"] = [write_squad(squad) for squad in battle.squads]
    position["figures"] = [write(FIGURE, each, battle.ship) | FIGURE_IN_TURN.write(each) for each in battle.figures]
    position["turn"] = TURN.write(battle.turn)
    return position | SECRETS.write(battle)
