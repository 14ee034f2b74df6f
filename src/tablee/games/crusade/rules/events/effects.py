"""What an event card does, and the two ways in which one falls by lot: on a figure, or on a squad."""

from __future__ import annotations

from typing import Final, cast

from tablee.games.crusade.rules.battle import Battle, Task
from tablee.games.crusade.rules.cards import EVENTS, EventCard
from tablee.games.crusade.rules.figures import holds, named
from tablee.games.crusade.rules.pieces import ABOARD, Figure, Squad
from tablee.games.crusade.rules.steps import LOT_FIGURE, LOT_SQUAD


class Effect:
    """What the event card of that name does. A card with nothing to act on cannot apply."""

    def __init__(self, name: str) -> None:
        self.name: Final = name
        self.card: Final[EventCard] = named(name, EVENTS)

    def can_apply(self, battle: Battle) -> bool:
        raise NotImplementedError

    def apply(self, battle: Battle) -> None:
        raise NotImplementedError


def tell_effect(battle: Battle, card: str, **facts: object) -> None:
    if battle.telling:
        battle.tell("event_effect", card=card, **facts)


class ByLot(Effect):
    def lots(self, battle: Battle) -> list[int]:
        """A step for each figure or squad that the card could fall on."""
        raise NotImplementedError

    def fall(self, battle: Battle, lot: int) -> None:
        raise NotImplementedError

    def can_apply(self, battle: Battle) -> bool:
        return len(self.lots(battle)) > 0

    def apply(self, battle: Battle) -> None:
        battle.push(SingleOut(self))


class SingleOut(Task):
    def __init__(self, event: Effect) -> None:
        self.event: Final = event  # a position that gives one with no lot is refused

    def run(self, battle: Battle) -> None:
        battle.draw_lot(self, 0, cast(ByLot, self.event).lots(battle))

    def answer(self, battle: Battle, action: int) -> None:
        cast(ByLot, self.event).fall(battle, action)


def figures_aboard(battle: Battle, kinds: int) -> list[Figure]:
    """Those whose kind is in that mask."""
    return [figure for figure in battle.figures if figure.status is ABOARD and holds(kinds, figure.kind)]


class OnFigure(ByLot):
    """It falls on a figure whose kind is in the mask `kinds`. By default, it boosts that figure for this phase."""

    def __init__(self, name: str, kinds: int) -> None:
        super().__init__(name)
        self.kinds: Final = kinds

    def suits(self, battle: Battle, figure: Figure) -> bool:
        return True

    def affect(self, battle: Battle, figure: Figure) -> None:
        figure.boosts |= self.card.bit

    def lots(self, battle: Battle) -> list[int]:
        return [LOT_FIGURE + figure.id for figure in figures_aboard(battle, self.kinds) if self.suits(battle, figure)]

    def fall(self, battle: Battle, lot: int) -> None:
        figure = battle.figures[lot - LOT_FIGURE]
        if battle.telling:
            battle.tell_of("event_effect", figure, card=self.name)
        self.affect(battle, figure)


class OnSquad(ByLot):
    """It falls on a squad that is in play."""

    def suits(self, battle: Battle, squad: Squad) -> bool:
        raise NotImplementedError

    def affect(self, battle: Battle, squad: Squad) -> None:
        raise NotImplementedError

    def lots(self, battle: Battle) -> list[int]:
        squads = battle.squads
        return [LOT_SQUAD + squad.seat for squad in squads if self.suits(battle, squad) and battle.in_play(squad.seat)]

    def fall(self, battle: Battle, lot: int) -> None:
        self.affect(battle, battle.squads[lot - LOT_SQUAD])
