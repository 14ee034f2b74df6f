"""A state as JSON. `reading.py` takes it back."""

from typing import Final

from tablee.core.events import Json
from tablee.games.crusade.rules.aliens.tasks import ALIEN_SHAPES
from tablee.games.crusade.rules.battle import STAGES, Battle
from tablee.games.crusade.rules.figures import (
    CHAPTERS,
    DIRECTIONS,
    EQUIPMENT,
    EVENTS,
    KINDS,
    NONE,
    ORDERS,
    WEAPONS,
    members,
    names_in,
)
from tablee.games.crusade.rules.pieces import STATUSES, Figure, Squad, Turn
from tablee.games.crusade.rules.tasks import A_DIRECTION, A_SQUARE, A_WEAPON, AN_EVENT, SQUAD_SHAPES, Shape, Task

NAMED_SORTS: Final[dict[int, list[str]]] = {AN_EVENT: EVENTS, A_WEAPON: WEAPONS, A_DIRECTION: DIRECTIONS}


def shapes() -> list[Shape]:
    return SQUAD_SHAPES + ALIEN_SHAPES


def write_position(battle: Battle) -> Json:
    position = write_table(battle)
    position["squads"] = [write_squad(squad) for squad in battle.squads]
    position["figures"] = [write_figure(battle, figure) for figure in battle.figures]
    position["turn"] = write_turn(battle.turn)
    position["bag"] = counted(battle.bag, KINDS)
    position["quarry_in_pool"] = battle.quarry_in_pool
    return position


def write_table(battle: Battle) -> Json:
    """What a position and a view have in common. None of it is secret."""
    return {
        "stage": STAGES[battle.stage],
        "round": battle.round,
        "aliens": battle.aliens.copy(),
        "blips": battle.blips.copy(),
        "doors": names_in(battle.doors, battle.ship.door_names),
        "scanned": members(battle.scanned),
        "pool": battle.pool,
        "deck": counted(battle.deck, EVENTS),
        "reserve": counted(battle.reserve, EVENTS),
        "effects": names_in(battle.effects, EVENTS),
        "announced": battle.announced,
        "primary_met": battle.primary_met,
        "secondary_met": battle.secondary_met,
        "won": battle.won,
        "kills": battle.kills,
        "crossed": battle.crossed,
        "item": battle.square_name(battle.item),
        "bearer": or_none(battle.bearer),
        "tasks": [write_task(battle, task) for task in battle.tasks],
        "dice": [or_none(face) for face in battle.dice],
        "rerolls": battle.rerolls,
        "hits": battle.hits.copy(),
    }


def write_squad(squad: Squad) -> Json:
    return {
        "chapter": None if squad.chapter == NONE else CHAPTERS[squad.chapter],
        "orders": names_in(squad.orders, ORDERS),
        "equipment": names_in(squad.equipment, EQUIPMENT),
        "score": squad.score,
        "jammed": squad.jammed,
        "silenced": squad.silenced,
        "reporting": squad.reporting,
        "blinded": squad.blinded,
    }


def write_figure(battle: Battle, figure: Figure) -> Json:
    return {
        "kind": KINDS[figure.kind],
        "seat": or_none(figure.seat),
        "status": STATUSES[figure.status],
        "square": battle.square_name(figure.square),
        "life": figure.life,
        "known": figure.known,
        "acted": figure.acted,
        "boosts": names_in(figure.boosts, EVENTS),
    }


def write_turn(turn: Turn) -> Json:
    return {
        "seat": turn.seat,
        "order": None if turn.order == NONE else ORDERS[turn.order],
        "favoured": or_none(turn.favoured),
        "scanner_used": turn.scanner_used,
        "marine": or_none(turn.marine),
        "moves": turn.moves,
        "steps": turn.steps,
        "shots": turn.shots,
        "strikes": turn.strikes,
        "melta": turn.melta,
        "entered": members(turn.entered),
    }


def write_task(battle: Battle, task: Task) -> Json:
    shape = shapes()[task.kind]
    written: Json = {"task": shape.name}
    for (key, sort), number in zip(shape.fields, [task.a, task.b, task.c], strict=False):
        names = battle.ship.names if sort == A_SQUARE else NAMED_SORTS.get(sort)
        written[key.removesuffix("?")] = or_none(number) if names is None or number == NONE else names[number]
    return written


def counted(counts: list[int], names: list[str]) -> Json:
    return {names[index]: count for index, count in enumerate(counts) if count > 0}


def or_none(number: int) -> int | None:
    return None if number == NONE else number
