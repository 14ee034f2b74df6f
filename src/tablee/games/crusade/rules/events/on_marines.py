"""The event cards that act on a marine or on a squad, each with the task that it needs."""

from typing import Final

from tablee.core.bits import listed
from tablee.core.position_keys import NONE
from tablee.games.crusade.rules import placement
from tablee.games.crusade.rules.battle import Battle, Task
from tablee.games.crusade.rules.cards import EQUIPMENT, ORDERS, EventCard
from tablee.games.crusade.rules.combat.attacks import AttackOnFigure, Blast
from tablee.games.crusade.rules.combat.dice import roll
from tablee.games.crusade.rules.combat.wounds import kill
from tablee.games.crusade.rules.events.effects import Effect, OnFigure, OnSquad, figures_aboard, tell_effect
from tablee.games.crusade.rules.figures import (
    BOLTER,
    CHAOS_MARINE,
    GENESTEALER,
    HEAVY_DIE,
    HEAVY_MARINES,
    HEAVY_RANK,
    MARINE_KINDS,
    MISSILE,
    SERGEANT_RANK,
    SERGEANTS,
    SHOT,
    Rank,
    mask_of,
)
from tablee.games.crusade.rules.pieces import Figure, Squad, chapter_of
from tablee.games.crusade.rules.ship.blueprint import CORRIDOR
from tablee.games.crusade.rules.steps import DIE, GAIN, LOT_EQUIPMENT, LOT_SQUARE

TROOPERS: Final[int] = MARINE_KINDS & ~mask_of(SERGEANTS)
LURED_ON: Final = 3


class Genestealer(OnFigure):
    def suits(self, battle: Battle, figure: Figure) -> bool:
        return len(free_squares_beside(battle, figure)) > 0

    def affect(self, battle: Battle, figure: Figure) -> None:
        battle.push(PlaceGenestealer(figure.id))


class PlaceGenestealer(Task):
    def __init__(self, marine: int) -> None:
        self.marine: Final = marine

    def run(self, battle: Battle) -> None:
        if battle.figures[self.marine].is_marine_aboard:
            battle.draw_lot(self, LOT_SQUARE, free_squares_beside(battle, battle.figures[self.marine]))

    def answer(self, battle: Battle, action: int) -> None:
        alien = placement.new_alien(battle, GENESTEALER, action - LOT_SQUARE)
        battle.tell_of("appeared", alien, beside=battle.figure_facts(battle.figures[self.marine]))


def free_squares_beside(battle: Battle, marine: Figure) -> list[int]:
    return [square for square in placement.around(battle, marine.square) if battle.occupant[square] == NONE]


class AutomatedDefences(OnFigure):
    def suits(self, battle: Battle, figure: Figure) -> bool:
        return battle.ship.area_of[figure.square] == CORRIDOR

    def affect(self, battle: Battle, figure: Figure) -> None:
        AttackOnFigure(NONE, SHOT, figure.id).launch(battle)


class BoobyTrap(OnFigure):
    def affect(self, battle: Battle, figure: Figure) -> None:
        Blast(NONE, MISSILE, figure.square).launch(battle)


class LureOfChaos(OnFigure):
    def affect(self, battle: Battle, figure: Figure) -> None:
        battle.push(Lure(figure.id))


class Lure(Task):
    def __init__(self, marine: int) -> None:
        self.marine: Final = marine

    def run(self, battle: Battle) -> None:
        if battle.figures[self.marine] in figures_aboard(battle, TROOPERS):
            roll(battle, self, HEAVY_DIE)

    def answer(self, battle: Battle, action: int) -> None:
        marine, die = battle.figures[self.marine], action - DIE
        battle.tell_of("lured", marine, die=die, turned=die == LURED_ON)
        if die == LURED_ON:
            square = marine.square
            kill(battle, marine, NONE, "lured")
            battle.tell_of("appeared", placement.new_alien(battle, CHAOS_MARINE, square), beside=None)


class OutOfAmmunition(OnFigure):
    def affect(self, battle: Battle, figure: Figure) -> None:
        figure.kind = BOLTER


class WeaponsJammed(OnSquad):
    def suits(self, battle: Battle, squad: Squad) -> bool:
        return has_in_play(battle, squad, HEAVY_RANK)

    def affect(self, battle: Battle, squad: Squad) -> None:
        squad.jammed = True
        tell_effect(battle, self.name, seat=squad.seat)


class ReportIn(OnSquad):
    def suits(self, battle: Battle, squad: Squad) -> bool:
        return has_in_play(battle, squad, SERGEANT_RANK)

    def affect(self, battle: Battle, squad: Squad) -> None:
        squad.reporting = True
        tell_effect(battle, self.name, seat=squad.seat)


def has_in_play(battle: Battle, squad: Squad, rank: Rank) -> bool:
    return any(figure.seat == squad.seat and figure.kind.rank is rank and figure.in_play for figure in battle.figures)


class CommunicationsDown(OnSquad):
    def suits(self, battle: Battle, squad: Squad) -> bool:
        return squad.orders != 0

    def affect(self, battle: Battle, squad: Squad) -> None:
        squad.silenced = True
        tell_effect(battle, self.name, seat=squad.seat)


class EquipmentFailure(OnSquad):
    def suits(self, battle: Battle, squad: Squad) -> bool:
        return squad.equipment != 0

    def affect(self, battle: Battle, squad: Squad) -> None:
        battle.push(LoseEquipment(squad.seat))


class LoseEquipment(Task):
    def __init__(self, seat: int) -> None:
        self.seat: Final = seat

    def run(self, battle: Battle) -> None:
        battle.draw_lot(self, LOT_EQUIPMENT, listed(battle.squads[self.seat].equipment))

    def answer(self, battle: Battle, action: int) -> None:
        card = EQUIPMENT[action - LOT_EQUIPMENT]
        battle.squads[self.seat].equipment &= ~card.bit
        tell_effect(battle, "equipment_failure", seat=self.seat, equipment=card.name)


class NewOrders(OnSquad):
    def suits(self, battle: Battle, squad: Squad) -> bool:
        return orders_to_gain(squad) != 0

    def affect(self, battle: Battle, squad: Squad) -> None:
        battle.push(GainOrder(squad.seat, self.card))


class OrdersForAll(Effect):
    def seats(self, battle: Battle) -> list[int]:
        return [squad.seat for squad in battle.squads if orders_to_gain(squad) != 0 and battle.in_play(squad.seat)]

    def can_apply(self, battle: Battle) -> bool:
        return len(self.seats(battle)) > 0

    def apply(self, battle: Battle) -> None:
        for seat in reversed(self.seats(battle)):
            battle.push(GainOrder(seat, self.card))


class GainOrder(Task):
    def __init__(self, seat: int, event: EventCard) -> None:
        self.seat: Final = seat
        self.event: Final = event

    def run(self, battle: Battle) -> None:
        battle.ask_among(self, self.seat, GAIN, listed(orders_to_gain(battle.squads[self.seat])))

    def answer(self, battle: Battle, action: int) -> None:
        order = ORDERS[action - GAIN]
        battle.squads[self.seat].orders |= order.bit
        tell_effect(battle, self.event.name, seat=self.seat, order=order.name)

    def asking(self, battle: Battle) -> str:
        return "gain"


def orders_to_gain(squad: Squad) -> int:
    return chapter_of(squad).orders & ~squad.orders


ON_MARINES: Final[list[Effect]] = [
    Genestealer("genestealer", MARINE_KINDS),
    AutomatedDefences("automated_defences", MARINE_KINDS),
    BoobyTrap("booby_trap", TROOPERS),
    LureOfChaos("lure_of_chaos", TROOPERS),
    OutOfAmmunition("out_of_ammunition", mask_of(HEAVY_MARINES)),
    WeaponsJammed("weapons_jammed"),
    ReportIn("report_in"),
    CommunicationsDown("communications_down"),
    EquipmentFailure("equipment_failure"),
    NewOrders("new_orders"),
    OrdersForAll("battle_plan"),
]
