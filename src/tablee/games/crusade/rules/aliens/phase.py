"""The alien phase in its order: the event cards, the aliens, then the blips."""

from typing import Final

from tablee.games.crusade.rules.aliens.activation import Activate
from tablee.games.crusade.rules.battle import Battle, Task
from tablee.games.crusade.rules.cards import ALIEN_ELITE
from tablee.games.crusade.rules.events.deck import DrawEvent, DrawReserve
from tablee.games.crusade.rules.figures import holds
from tablee.games.crusade.rules.pieces import Figure


class AliensAct(Task):
    """In the order revealed, so one that is revealed meanwhile comes last."""

    def run(self, battle: Battle) -> None:
        alien = next_to_act(battle)
        if alien is not None:
            alien.acted = True
            battle.push(self)
            battle.push(Activate(alien.id))
            if holds(alien.boosts, ALIEN_ELITE):
                battle.push(Activate(alien.id))


def next_to_act(battle: Battle) -> Figure | None:
    for number in battle.aliens:
        if not battle.figures[number].acted:
            return battle.figures[number]
    return None


class BlipsAct(Task):
    """In the order placed. One that is revealed meanwhile keeps its turn, and takes it as an alien."""

    def run(self, battle: Battle) -> None:
        for number in reversed(battle.blips):
            battle.push(Activate(number))


class EndPhase(Task):
    def run(self, battle: Battle) -> None:
        battle.effects = 0
        for number in battle.aliens:
            battle.figures[number].acted = False
            battle.figures[number].boosts = 0
        for squad in battle.squads:
            squad.blinded = False


PHASE: Final[list[Task]] = [DrawEvent(), DrawReserve(), AliensAct(), BlipsAct(), EndPhase()]


def start_alien_phase(battle: Battle) -> None:
    if battle.telling:
        battle.tell("alien_phase", round=battle.round, events_left=sum(battle.deck))
    for task in reversed(PHASE):
        battle.push(task)
