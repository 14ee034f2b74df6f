"""The cards that a marine plays with `use`. The others act by being held, on the dice, the armour or the move."""

from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.figures import (
    BIO_SCANNER,
    BLIND_GRENADES,
    EQUIPMENT,
    KINDS,
    MEDI_KIT,
    MELTA_BOMB,
    RANK,
    SERGEANT_RANK,
)
from tablee.games.crusade.rules.pieces import ABOARD, Figure
from tablee.games.crusade.rules.steps import LOOK, USE
from tablee.games.crusade.rules.tasks import BLIPS_LOOKED_AT, LOOK_AT_BLIPS, Task


def add_uses(battle: Battle, marine: Figure, can_strike: bool, actions: list[int]) -> None:
    squad = battle.squads[marine.seat]
    if squad.has(BLIND_GRENADES):
        actions.append(USE + BLIND_GRENADES)
    if squad.has(MELTA_BOMB) and can_strike:
        actions.append(USE + MELTA_BOMB)
    if squad.has(BIO_SCANNER) and not battle.turn.scanner_used and unknown_blips(battle):
        actions.append(USE + BIO_SCANNER)
    if squad.has(MEDI_KIT) and wounded_sergeant(battle, marine.seat) is not None:
        actions.append(USE + MEDI_KIT)


def use(battle: Battle, marine: Figure, card: int) -> None:
    squad = battle.squads[marine.seat]
    battle.tell_of("used", marine, card=EQUIPMENT[card])
    if card == BIO_SCANNER:
        battle.turn.scanner_used = True
        battle.push(Task(LOOK_AT_BLIPS, BLIPS_LOOKED_AT))
        return
    squad.equipment &= ~(1 << card)
    if card == BLIND_GRENADES:
        squad.blinded = True
    elif card == MELTA_BOMB:
        battle.turn.melta = True
    else:
        heal_sergeant(battle, marine.seat)


def wounded_sergeant(battle: Battle, seat: int) -> Figure | None:
    for figure in battle.figures:
        if figure.seat == seat and RANK[figure.kind] == SERGEANT_RANK:
            return figure if figure.status == ABOARD and figure.life < battle.crusade.sergeant_life else None
    return None


def heal_sergeant(battle: Battle, seat: int) -> None:
    sergeant = wounded_sergeant(battle, seat)
    if sergeant is not None:
        sergeant.life = battle.crusade.sergeant_life
        battle.tell_of("healed", sergeant, life=sergeant.life)


def unknown_blips(battle: Battle) -> list[int]:
    return sorted([blip for blip in battle.blips if not battle.figures[blip].known])


def choose_blip(battle: Battle, task: Task) -> None:
    if task.a > 0 and unknown_blips(battle):
        battle.ask(task, battle.turn.seat, [LOOK + blip for blip in unknown_blips(battle)])


def look(battle: Battle, task: Task, action: int) -> None:
    """Every seat learns what the blip is, and it stays a blip."""
    blip = battle.figures[action - LOOK]
    blip.known = True
    battle.tell_of("looked", blip, hides=KINDS[blip.kind])
    battle.push(Task(LOOK_AT_BLIPS, task.a - 1))
