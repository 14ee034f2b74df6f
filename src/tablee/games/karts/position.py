"""A race as plain data."""

from tablee.core.events import Json
from tablee.games.karts.pieces import ITEMS, KARTS, NONE, Horse
from tablee.games.karts.race import DEALING, FINISHED, STAGES, TO_ROLL, Race


def write_position(race: Race) -> Json:
    position: Json = {
        "turn": race.turn,
        "rounds": race.rounds,
        "horses": [write_horse(horse) for horse in race.horses],
        "hazards": {str(square): ITEMS[item] for square, item in enumerate(race.hazards) if item != NONE},
    }
    if is_mid_turn(race):
        position["move"] = write_move(race)
    return position


def is_mid_turn(race: Race) -> bool:
    """Whether the turn holds anything that starting it afresh would lose."""
    if race.stage != TO_ROLL:
        return race.stage not in (DEALING, FINISHED)
    return shows_item_used(race)


def shows_item_used(race: Race) -> bool:
    horse = race.horses[race.turn]
    storming = any(other.shrunk_by == race.turn for other in race.horses)
    return race.move.doubled or horse.star or horse.ghost or storming or race.shell is not None


def write_horse(horse: Horse) -> Json:
    return {
        "kart": None if horse.kart == NONE else KARTS[horse.kart],
        "at": horse.whereabouts,
        "item": None if horse.item == NONE else ITEMS[horse.item],
        "star": horse.star,
        "ghost": horse.ghost,
        "shrunk_by": horse.shrunk_by if horse.shrunk else None,
    }


def write_move(race: Race) -> Json:
    move, shell = race.move, race.shell
    written: Json = {
        "stage": STAGES[race.stage],
        "seat": move.seat,
        "die": move.die,
        "points": move.points,
        "leg": move.leg,
        "doubled": move.doubled,
        "from_inn": move.from_inn,
        "entered": move.entered,
        "cornered": move.cornered,
        "earned": move.earned,
        "died": move.died,
        "overtook_ten": move.overtook_ten,
    }
    if shell is not None:
        target = None if shell.target == NONE else shell.target
        written["shell"] = {"at": shell.at, "target": target, "end": shell.end, "met": shell.met.copy()}
    return written
