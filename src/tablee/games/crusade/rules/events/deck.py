"""The event deck, and the reserve where a card waits until it can apply."""

from typing import Final

from tablee.games.crusade.rules.battle import Battle, Task
from tablee.games.crusade.rules.cards import EVENTS, EventCard
from tablee.games.crusade.rules.events.effects import Effect
from tablee.games.crusade.rules.events.on_aliens import ON_ALIENS
from tablee.games.crusade.rules.events.on_marines import ON_MARINES
from tablee.games.crusade.rules.steps import EVENT, RESERVE

EFFECT_NAMED: Final = {effect.name: effect for effect in ON_MARINES + ON_ALIENS}
EFFECTS: Final = [EFFECT_NAMED[card.name] for card in EVENTS]


class DrawEvent(Task):
    def run(self, battle: Battle) -> None:
        battle.draw_from(self, EVENT, battle.deck)

    def answer(self, battle: Battle, action: int) -> None:
        play_card(battle, EFFECTS[action - EVENT], battle.deck, "deck")


class DrawReserve(Task):
    def run(self, battle: Battle) -> None:
        battle.draw_from(self, RESERVE, battle.reserve)

    def answer(self, battle: Battle, action: int) -> None:
        play_card(battle, EFFECTS[action - RESERVE], battle.reserve, "reserve")


def play_card(battle: Battle, effect: Effect, pile: list[int], source: str) -> None:
    applies = effect.can_apply(battle)
    take_card(battle, effect.card, pile, applies)
    if battle.telling:
        battle.tell("event_card", card=effect.name, source=source, applies=applies)
    if applies:
        effect.apply(battle)


def take_card(battle: Battle, card: EventCard, pile: list[int], applies: bool) -> None:
    """It leaves its pile for good, or else goes to the reserve."""
    pile[card.number] -= 1
    if not applies:
        battle.reserve[card.number] += 1
