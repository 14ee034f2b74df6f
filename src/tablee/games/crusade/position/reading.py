"""Reads a position. `checks.py` then refuses what could not arise.

Keys left out take their opening values or, once there are figures, the values that go with those figures.
"""

from typing import Final

from tablee.core.fields import Fields
from tablee.games.crusade.position import checks
from tablee.games.crusade.position.keys import NAMED_SORTS, shapes
from tablee.games.crusade.rules import placement
from tablee.games.crusade.rules.battle import MUSTER, SQUADS, STAGES, Battle
from tablee.games.crusade.rules.figures import (
    ALIEN,
    BIG,
    BLIPS,
    BLIPS_A_BOARD,
    CHAPTERS,
    EQUIPMENT,
    EVENT_COPIES,
    EVENTS,
    FACES,
    HEAVY_DIE,
    KINDS,
    MARINE,
    MOVE,
    NONE,
    OBJECT,
    ORDERS,
    SIDE,
    THING,
)
from tablee.games.crusade.rules.pieces import ABOARD, DEAD, DOCKED, HIDDEN, LEFT, STATUSES, Figure, Squad
from tablee.games.crusade.rules.squads import objectives
from tablee.games.crusade.rules.steps import MOST_DICE
from tablee.games.crusade.rules.tasks import A_BOARD, A_FIGURE, A_SEAT, A_SQUARE, HIGHEST_TOTAL, Task

FIGURES_READ: Final = 64
TASKS_READ: Final = 64
HIGHEST_SCORE: Final = 10_000
MOST_REPEATS: Final = 2
STATUSES_OF: Final[dict[int, list[int]]] = {
    MARINE: [ABOARD, DOCKED, LEFT, DEAD],
    ALIEN: [ABOARD, HIDDEN, DEAD],
    THING: [ABOARD, DEAD],
}


def read_position(battle: Battle, position: Fields) -> None:
    figures = position["figures"].items(FIGURES_READ)
    battle.stage = position["stage"].index(STAGES, SQUADS if figures else MUSTER)
    battle.round = position["round"].number(1, battle.crusade.max_rounds, 1)
    battle.doors = read_mask(position["doors"], battle.ship.door_names)
    read_squads(battle, position["squads"])
    for figure in figures:
        read_figure(battle, figure)
    battle.aliens = read_line_up(battle, position["aliens"], ABOARD)
    battle.blips = read_line_up(battle, position["blips"], HIDDEN)
    read_objectives(battle, position)
    read_blips_to_come(battle, position)
    read_events(battle, position)
    read_turn(battle, position["turn"])
    read_tasks(battle, position)
    checks.check(battle, position)


def read_squads(battle: Battle, squads: Fields) -> None:
    for seat, fields in enumerate(squads.per_seat(battle.game.players)):
        squad = Squad(seat, fields["chapter"].index(CHAPTERS, battle.crusade.chapters[seat]))
        squad.orders = read_mask(fields["orders"], ORDERS)
        squad.equipment = read_mask(fields["equipment"], EQUIPMENT)
        squad.score = fields["score"].number(-HIGHEST_SCORE, HIGHEST_SCORE, 0)
        squad.jammed = fields["jammed"].flag()
        squad.silenced = fields["silenced"].flag()
        squad.reporting = fields["reporting"].flag()
        squad.blinded = fields["blinded"].flag()
        battle.squads.append(squad)
    for squad in battle.squads:
        if squad.chapter == NONE and battle.stage != MUSTER:
            squad.chapter = min(set(range(len(CHAPTERS))) - {other.chapter for other in battle.squads})


def read_figure(battle: Battle, fields: Fields) -> None:
    kind = fields["kind"].index(KINDS)
    square = read_square(battle, fields["square"])
    in_dock = square != NONE and battle.ship.board_of[square] == NONE
    status = fields["status"].index(STATUSES, DOCKED if in_dock and SIDE[kind] == MARINE else ABOARD)
    if status not in STATUSES_OF[SIDE[kind]] or (status == HIDDEN and BLIPS[kind] == 0):
        fields["status"].fail(f"cannot be {STATUSES[status]} for the figure {KINDS[kind]}")
    if fields["seat"].given and SIDE[kind] != MARINE:
        fields["seat"].fail("is for marines only")
    if kind == OBJECT and battle.ship.object_square == NONE:
        fields["kind"].fail("cannot be an object: this mission has none")
    seat = fields["seat"].number(0, battle.game.players - 1, 0) if SIDE[kind] == MARINE else NONE
    full = 0 if status in (HIDDEN, DEAD) else battle.crusade.full_life(kind)
    figure = Figure(len(battle.figures), kind, seat, status, fields["life"].number(min(1, full), full, full))
    figure.known = fields["known"].flag()
    if figure.known and status != HIDDEN:
        fields["known"].fail("is for blips only")
    figure.acted = fields["acted"].flag()
    figure.boosts = read_mask(fields["boosts"], EVENTS)
    battle.figures.append(figure)
    stand(battle, figure, square, fields["square"])


def stand(battle: Battle, figure: Figure, square: int, fields: Fields) -> None:
    ship = battle.ship
    if square == NONE:
        if figure.status in (ABOARD, DOCKED):
            fields.expected("the name of a square")
        return
    if figure.status in (LEFT, DEAD):
        fields.fail("must be null for a figure that is dead or has left")
    if figure.status == DOCKED and ship.dock_of[square] != figure.seat:
        fields.expected("a square of his squad's dock")
    if figure.status != DOCKED and ship.board_of[square] == NONE:
        fields.expected("a square of a board")
    big = figure.status == ABOARD and BIG[figure.kind]
    if big and (not ship.big_fits[square] or ship.big_doors[square] & ~battle.doors):
        fields.expected("the top left of 2×2 squares that no wall or closed door crosses")
    for covered in placement.squares_at(battle, figure, square):
        if battle.occupant[covered] != NONE:
            fields.fail(f"puts a second figure on {ship.names[covered]}")
    placement.put(battle, figure, square)


def read_line_up(battle: Battle, fields: Fields, status: int) -> list[int]:
    due = [figure.id for figure in battle.figures if figure.side == ALIEN and figure.status == status]
    if not fields.given:
        return due
    listed = [item.number(0, FIGURES_READ) for item in fields.items(FIGURES_READ)]
    if sorted(listed) != due:
        fields.fail(f"must list the figures {due}, once each and in any order")
    return listed


def read_objectives(battle: Battle, position: Fields) -> None:
    ship = battle.ship
    battle.announced = position["announced"].flag()
    battle.primary_met = position["primary_met"].flag()
    battle.secondary_met = position["secondary_met"].flag()
    battle.won = position["won"].flag()
    battle.kills = position["kills"].number(0, HIGHEST_SCORE, 0)
    battle.crossed = position["crossed"].number(0, FIGURES_READ, 0)
    battle.bearer = read_id(battle, position["bearer"])
    battle.item = read_square(battle, position["item"])
    if battle.item == NONE and battle.bearer == NONE and not objectives.is_met(battle, "carry"):
        battle.item = ship.item_square
    missing = ship.object_square != NONE and OBJECT not in [figure.kind for figure in battle.figures]
    if missing and battle.stage != MUSTER and not objectives.is_met(battle, "destroy"):
        if battle.occupant[ship.object_square] != NONE:
            position["figures"].fail(f"must leave {ship.names[ship.object_square]} to the mission's object")
        objectives.set_up_object(battle)


def read_blips_to_come(battle: Battle, position: Fields) -> None:
    ship, quarry = battle.ship, battle.crusade.quarry
    drawn = [figure.kind for figure in battle.figures if BLIPS[figure.kind] > 0]
    most = [0 if kind == quarry else count for kind, count in enumerate(BLIPS)]
    left = [max(0, count - drawn.count(kind)) for kind, count in enumerate(most)]
    battle.bag = read_counts(position["bag"], KINDS, most, left)
    battle.scanned = read_boards(battle, position["scanned"])
    if not position["scanned"].given:
        for figure in battle.figures:
            if figure.side != THING and figure.square != NONE and figure.status != DOCKED:
                battle.scanned |= 1 << ship.board_of[figure.square]
    battle.pool = position["pool"].number(0, sum(BLIPS), max(0, BLIPS_A_BOARD * ship.board_count - len(drawn)))
    at_large = quarry != NONE and quarry not in drawn and not objectives.is_met(battle, "kill")
    battle.quarry_in_pool = position["quarry_in_pool"].flag(at_large)


def read_events(battle: Battle, position: Fields) -> None:
    battle.reserve = read_counts(position["reserve"], EVENTS, EVENT_COPIES, [0] * len(EVENTS))
    left = [copies - battle.reserve[event] for event, copies in enumerate(EVENT_COPIES)]
    battle.deck = read_counts(position["deck"], EVENTS, left, left)
    battle.effects = read_mask(position["effects"], EVENTS)


def read_turn(battle: Battle, fields: Fields) -> None:
    turn = battle.turn
    turn.seat = fields["seat"].number(0, battle.game.players - 1, 0)
    turn.order = fields["order"].index(ORDERS, NONE)
    turn.favoured = read_id(battle, fields["favoured"])
    turn.scanner_used = fields["scanner_used"].flag()
    turn.marine = read_id(battle, fields["marine"])
    turn.moves = fields["moves"].number(0, MOST_REPEATS, 0)
    turn.steps = fields["steps"].number(0, max(MOVE), 0)
    turn.shots = fields["shots"].number(0, MOST_REPEATS, 0)
    turn.strikes = fields["strikes"].number(0, 1, 0)
    turn.melta = fields["melta"].flag()
    turn.entered = read_boards(battle, fields["entered"])


def read_tasks(battle: Battle, position: Fields) -> None:
    known = shapes()
    for fields in position["tasks"].items(TASKS_READ):
        kind = fields["task"].index([shape.name for shape in known])
        numbers = [NONE, NONE, NONE]
        for index, (key, sort) in enumerate(known[kind].fields):
            field = fields[key.removesuffix("?")]
            if field.given or not key.endswith("?"):
                numbers[index] = read_number_of_task(battle, field, sort)
        battle.push(Task(kind, numbers[0], numbers[1], numbers[2]))
    battle.dice = [die.number(0, max(FACES[HEAVY_DIE]), NONE) for die in position["dice"].items(2 * MOST_DICE)]
    battle.rerolls = position["rerolls"].number(0, MOST_DICE, 0)
    battle.hits = [hit.number(0, len(battle.figures) - 1) for hit in position["hits"].items(HIGHEST_TOTAL)]


def read_number_of_task(battle: Battle, field: Fields, sort: int) -> int:
    if sort in NAMED_SORTS:
        return field.index(NAMED_SORTS[sort])
    if sort == A_SQUARE:
        square = read_square(battle, field)
        if square == NONE or battle.ship.board_of[square] == NONE:
            field.expected("a square of a board")
        return square
    counts = {A_FIGURE: len(battle.figures), A_SEAT: battle.game.players, A_BOARD: battle.ship.board_count}
    return field.number(0, counts[sort] - 1 if sort in counts else sort)


def read_id(battle: Battle, field: Fields) -> int:
    return field.number(0, len(battle.figures) - 1, NONE)


def read_square(battle: Battle, field: Fields) -> int:
    if not field.given:
        return NONE
    if not isinstance(field.value, str) or field.value not in battle.ship.squares:
        field.expected("the name of a square of this ship")
    return battle.ship.squares[field.value]


def read_mask(field: Fields, names: list[str]) -> int:
    mask = 0
    for item in field.items(len(names)):
        mask |= 1 << item.index(names)
    return mask


def read_boards(battle: Battle, field: Fields) -> int:
    mask = 0
    for item in field.items(battle.ship.board_count):
        mask |= 1 << item.number(0, battle.ship.board_count - 1)
    return mask


def read_counts(field: Fields, names: list[str], most: list[int], default: list[int]) -> list[int]:
    if not field.given:
        return default.copy()
    return [field[name].number(0, most[index], 0) for index, name in enumerate(names)]
