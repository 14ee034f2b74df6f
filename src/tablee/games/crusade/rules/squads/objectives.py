"""What a mission asks, how the game ends, and the score."""

from typing import Final, final

from tablee.core.position_keys import NONE
from tablee.core.state import OVER
from tablee.games.crusade.rules import placement
from tablee.games.crusade.rules.battle import EVEN_ODDS, Battle, Stage
from tablee.games.crusade.rules.figures import MARINE, OBJECT
from tablee.games.crusade.rules.pieces import ABOARD, DOCKED, LEFT, Figure, Turn

PRIMARY_POINTS: Final = 30
SECONDARY_POINTS: Final = 15


@final
class Finished(Stage):
    def run(self, battle: Battle) -> None:
        battle.tasks = []
        battle.turn = Turn(0)
        battle.offer(OVER, [], EVEN_ODDS)
        if battle.telling:
            battle.tell("ended", reason=reason_for_end(battle), won=battle.won, points=points(battle))


FINISHED: Final[Stage] = Finished("over")


def meet(battle: Battle, kind: str) -> None:
    """Meet whichever of the mission's two objectives is of that kind."""
    if kind == battle.settings.primary and not battle.primary_met:
        battle.primary_met = True
        battle.tell("objective_met", objective="primary", counts=True)
    elif kind == battle.settings.secondary and not battle.secondary_met:
        battle.secondary_met = True
        battle.tell("objective_met", objective="secondary", counts=battle.announced)


def is_met(battle: Battle, kind: str) -> bool:
    if kind == battle.settings.primary:
        return battle.primary_met
    return kind == battle.settings.secondary and battle.secondary_met


def set_up_object(battle: Battle) -> None:
    thing = Figure(len(battle.figures), OBJECT, NONE, ABOARD, battle.settings.object_life)
    battle.figures.append(thing)
    placement.put(battle, thing, battle.ship.object_square)


def note_death(battle: Battle, figure: Figure) -> None:
    if figure.side is MARINE:
        end_without_marines(battle)
        return
    if figure.kind is battle.settings.quarry:
        meet(battle, "kill")
    if figure.kind is OBJECT:
        meet(battle, "destroy")
    if battle.kills >= battle.settings.aliens_to_purge:
        meet(battle, "purge")


def note_leaving(battle: Battle, marine: Figure, by_the_exit: bool) -> None:
    if battle.bearer == marine.id:
        battle.bearer = NONE
        meet(battle, "carry")
    if by_the_exit:
        battle.crossed += 1
        if battle.crossed >= battle.settings.marines_to_cross:
            meet(battle, "cross")
    battle.won = battle.primary_met
    end_without_marines(battle)


def pick_up_item(battle: Battle, marine: Figure) -> None:
    if marine.square == battle.item:
        battle.item = NONE
        battle.bearer = marine.id
        battle.tell_of("picked_up", marine)


def drop_item(battle: Battle, marine: Figure) -> None:
    if battle.bearer == marine.id:
        battle.item = marine.square
        battle.bearer = NONE
        battle.tell_of("dropped", marine)


def end_without_marines(battle: Battle) -> None:
    if not battle.marines_in_play():
        battle.stage = FINISHED


def abandon(battle: Battle) -> None:
    battle.tell("abandoned", seat=battle.turn.seat)
    run_out_of_time(battle)


def run_out_of_time(battle: Battle) -> None:
    """Whoever is on a board is lost."""
    for marine in battle.marines():
        battle.squads[marine.seat].score -= marine.kind.points
        battle.tell_of("lost", marine, points=-marine.kind.points)
    battle.stage = FINISHED


def reason_for_end(battle: Battle) -> str:
    fates = [figure.status for figure in battle.figures if figure.side is MARINE]
    if ABOARD in fates or DOCKED in fates:
        if not any(battle.deck):
            return "out_of_time"
        return "max_rounds" if battle.round >= battle.settings.max_rounds else "abandoned"
    return "accomplished" if battle.won else "withdrew" if LEFT in fates else "wiped_out"


def objective_points(battle: Battle) -> int:
    secondary = SECONDARY_POINTS if battle.secondary_met and battle.announced else 0
    return PRIMARY_POINTS + secondary if battle.primary_met else secondary


def points(battle: Battle) -> int:
    """What all the squads have scored together."""
    total = objective_points(battle)
    for squad in battle.squads:
        total += squad.score
    return total
