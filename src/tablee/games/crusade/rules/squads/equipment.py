"""The cards that a marine plays with `use`. The others act by being held, on the dice, the armour or the move."""

from typing import Final

from tablee.games.crusade.rules.battle import Battle, Task
from tablee.games.crusade.rules.cards import BIO_SCANNER, BLIND_GRENADES, MEDI_KIT, MELTA_BOMB, Equipment
from tablee.games.crusade.rules.figures import SERGEANT_RANK
from tablee.games.crusade.rules.pieces import ABOARD, Figure
from tablee.games.crusade.rules.steps import LOOK, USE

BLIPS_LOOKED_AT: Final = 3
USED_ONCE: Final[int] = BLIND_GRENADES.bit | MELTA_BOMB.bit | MEDI_KIT.bit


def add_uses(battle: Battle, marine: Figure, can_strike: bool, actions: list[int]) -> None:
    squad = battle.squads[marine.seat]
    if squad.has(BLIND_GRENADES):
        actions.append(USE + BLIND_GRENADES.number)
    if squad.has(MELTA_BOMB) and can_strike:
        actions.append(USE + MELTA_BOMB.number)
    if squad.has(BIO_SCANNER) and not battle.turn.scanner_used and unknown_blips(battle):
        actions.append(USE + BIO_SCANNER.number)
    if squad.has(MEDI_KIT) and wounded_sergeant(battle, marine.seat) is not None:
        actions.append(USE + MEDI_KIT.number)


def use(battle: Battle, marine: Figure, card: Equipment) -> None:
    squad = battle.squads[marine.seat]
    battle.tell_of("used", marine, card=card.name)
    if card is BIO_SCANNER:
        battle.turn.scanner_used = True
        battle.push(Look(BLIPS_LOOKED_AT))
        return
    squad.equipment &= ~card.bit
    if card is BLIND_GRENADES:
        squad.blinded = True
    elif card is MELTA_BOMB:
        battle.turn.melta = True
    else:
        heal_sergeant(battle, marine.seat)


def wounded_sergeant(battle: Battle, seat: int) -> Figure | None:
    for figure in battle.figures:
        if figure.seat == seat and figure.kind.rank is SERGEANT_RANK:
            return figure if figure.status is ABOARD and figure.life < battle.settings.sergeant_life else None
    return None


def heal_sergeant(battle: Battle, seat: int) -> None:
    sergeant = wounded_sergeant(battle, seat)
    if sergeant is not None:
        sergeant.life = battle.settings.sergeant_life
        battle.tell_of("healed", sergeant, life=sergeant.life)


def unknown_blips(battle: Battle) -> list[int]:
    return sorted([blip for blip in battle.blips if not battle.figures[blip].known])


class Look(Task):
    """The bio-scanner may read so many more blips. Every seat learns what each is, and it stays a blip."""

    def __init__(self, blips: int) -> None:
        self.blips: Final = blips

    def run(self, battle: Battle) -> None:
        if self.blips > 0:
            battle.ask_among(self, battle.turn.seat, LOOK, unknown_blips(battle))

    def answer(self, battle: Battle, action: int) -> None:
        blip = battle.figures[action - LOOK]
        blip.known = True
        battle.tell_of("looked", blip, hides=blip.kind.name)
        battle.push(Look(self.blips - 1))

    def asking(self, battle: Battle) -> str:
        return "look"
