"""The keys of a position, and a race written with them."""

from typing import Any, Final

from tablee.core.events import Json
from tablee.core.fields import Fields
from tablee.core.position_keys import FLAG, NONE, SEAT, Key, Keys, OneOf, Whole
from tablee.games.karts.rules.pieces import ITEMS, KARTS
from tablee.games.karts.rules.race import Race
from tablee.games.karts.rules.route import CENTRE, Route
from tablee.games.karts.rules.steps import DIE_FACES
from tablee.games.karts.rules.turn import DEALING, FINISHED, TO_ROLL


class RouteNumberOrInn(Key):
    def read(self, given: Fields, state: Any) -> object:
        route: Route = state.route
        if isinstance(given.value, str):
            return route.inns[given.index(route.inns)]
        return given.number(CENTRE, route.finish)


RACE: Final = Keys(turn=SEAT, rounds=Whole(0, lambda race: race.settings.max_rounds))
HORSE: Final = Keys(
    kart=OneOf(KARTS),
    at=RouteNumberOrInn(attribute="whereabouts"),
    item=OneOf(ITEMS),
    star=FLAG,
    ghost=FLAG,
    shrunk_by=SEAT,
)
MOVE: Final = Keys(
    die=Whole(0, DIE_FACES),
    points=Whole(0, lambda race: 2 * DIE_FACES + max(race.settings.queen_bonus, race.settings.jack_bonus)),
    leg=Whole(0, lambda race: race.move.points),
    doubled=FLAG,
    from_inn=FLAG,
    entered=FLAG,
    cornered=FLAG,
    earned=FLAG,
    died=FLAG,
    overtook_ten=FLAG,
)


def write_position(race: Race) -> Json:
    position = RACE.write(race)
    position["horses"] = [HORSE.write(horse) for horse in race.horses]
    position["hazards"] = {str(square): item.name for square, item in race.hazards.items()}
    if is_mid_turn(race):
        position["move"] = {"stage": race.stage.name, "seat": race.move.seat, **MOVE.write(race.move)}
        if (shell := race.shell) is not None:
            target = None if shell.target == NONE else shell.target
            position["move"]["shell"] = {"at": shell.at, "target": target, "end": shell.end, "met": shell.met.copy()}
    return position


def is_mid_turn(race: Race) -> bool:
    """Whether the turn holds anything that starting it afresh would lose."""
    return shows_item_used(race) if race.stage is TO_ROLL else race.stage not in (DEALING, FINISHED)


def shows_item_used(race: Race) -> bool:
    horse = race.horses[race.turn]
    storming = any(other.shrunk_by == race.turn for other in race.horses)
    return race.move.doubled or horse.star or horse.ghost or storming or race.shell is not None
