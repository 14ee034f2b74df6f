"""The event cards with no map. The game's own effects do all that the rosters can tell, and the table does the rest."""

from typing import cast

from tablee.core.bits import listed
from tablee.core.position_keys import NONE
from tablee.games.crusade.companion.evening import MOST_FIGURES, Drawn, Evening
from tablee.games.crusade.rules.cards import EventCard
from tablee.games.crusade.rules.combat import wounds
from tablee.games.crusade.rules.events.deck import EFFECT_NAMED, take_card
from tablee.games.crusade.rules.events.effects import OnFigure, OnSquad, figures_aboard
from tablee.games.crusade.rules.events.on_aliens import MOST_REDEPLOYED, task_force
from tablee.games.crusade.rules.events.on_marines import LURED_ON
from tablee.games.crusade.rules.figures import CHAOS_MARINE, GENESTEALER, HEAVY_DIE, MISSILE, SHOT, Die, Weapon
from tablee.games.crusade.rules.pieces import HINDRANCES, LEFT, Figure
from tablee.games.crusade.rules.steps import LOT_SQUAD


class Card:
    """One that falls on nobody. Each method is given the card's place among this round's."""

    lots_needed = 0
    dice: tuple[Die, ...] = ()
    waits = False  # for the table to do its part, before the next card is drawn
    can_be_taken_back = True

    def __init__(self, name: str) -> None:
        self.effect = EFFECT_NAMED[name]

    def can_apply(self, evening: Evening) -> bool:
        return self.effect.can_apply(evening.books)

    def begin(self, evening: Evening, index: int) -> None:
        if not self.lots_needed:
            self.effect.apply(evening.books)

    def lots(self, evening: Evening) -> list[int]:
        return []

    def fall(self, evening: Evening, index: int, lot: int) -> None:
        pass

    def lift(self, evening: Evening, index: int) -> None:
        """Undo `fall`."""

    def take_back(self, evening: Evening, index: int) -> None:
        """Undo `begin`."""
        evening.books.effects &= ~self.effect.card.bit

    def resolve(self, evening: Evening, index: int) -> None:
        """Once the table has agreed to a card that waits."""


class OnAFigure(Card):
    """The game would also ask where each one stands. Here the table says so, by having another drawn."""

    lots_needed = 1

    def lots(self, evening: Evening) -> list[int]:
        return [figure.id for figure in figures_aboard(evening.books, cast(OnFigure, self.effect).kinds)]

    def can_apply(self, evening: Evening) -> bool:
        return len(self.lots(evening)) >= self.lots_needed


class ChangesAFigure(OnAFigure):
    def fall(self, evening: Evening, index: int, lot: int) -> None:
        figure = evening.books.figures[lot]
        evening.change_card(index, kind_before=figure.kind)
        cast(OnFigure, self.effect).affect(evening.books, figure)

    def lift(self, evening: Evening, index: int) -> None:
        drawn = evening.cards[index]
        for figure in (evening.books.figures[lot] for lot in drawn.lots):
            figure.kind = drawn.kind_before or figure.kind
            figure.boosts &= ~drawn.card.bit


class Teleporter(OnAFigure):
    lots_needed = 2


class Genestealer(OnAFigure):
    def can_apply(self, evening: Evening) -> bool:
        return super().can_apply(evening) and len(evening.books.figures) < MOST_FIGURES

    def begin(self, evening: Evening, index: int) -> None:
        evening.change_card(index, count=evening.add_alien(GENESTEALER).id)

    def take_back(self, evening: Evening, index: int) -> None:
        if evening.cards[index].count in evening.books.aliens:
            take_off(evening, evening.books.figures[evening.cards[index].count])


class Attack(OnAFigure):
    waits = True

    def __init__(self, name: str, weapon: Weapon) -> None:
        super().__init__(name)
        self.weapon, self.dice = weapon, tuple(weapon.dice)

    def resolve(self, evening: Evening, index: int) -> None:
        drawn, books = evening.cards[index], evening.books
        marine = books.figures[drawn.lots[0]]
        if marine.in_play:
            life = marine.life
            wounds.hit(books, marine, sum(drawn.faces), wounds.armour_of(books, marine), NONE, self.weapon)
            if marine.life < life:
                evening.tell_of("life" if marine.life else "killed", marine, life=marine.life)


class Lure(OnAFigure):
    dice = (HEAVY_DIE,)
    waits = True

    def resolve(self, evening: Evening, index: int) -> None:
        drawn, books = evening.cards[index], evening.books
        marine = books.figures[drawn.lots[0]]
        if drawn.faces == (LURED_ON,) and marine.in_play and len(books.figures) < MOST_FIGURES:
            wounds.kill(books, marine, NONE, "lured")
            evening.tell_of("killed", marine)
            evening.tell_of("revealed", evening.add_alien(CHAOS_MARINE))


class OnASquad(Card):
    lots_needed = 1

    def lots(self, evening: Evening) -> list[int]:
        return [lot - LOT_SQUAD for lot in cast(OnSquad, self.effect).lots(evening.books)]

    def fall(self, evening: Evening, index: int, lot: int) -> None:
        cast(OnSquad, self.effect).fall(evening.books, LOT_SQUAD + lot)

    def lift(self, evening: Evening, index: int) -> None:
        drawn = evening.cards[index]
        for squad in (evening.books.squads[seat] for seat in drawn.lots):
            squad.equipment |= drawn.equipment_lost
            for hindrance, card in HINDRANCES.items():
                if card == drawn.card.name:
                    setattr(squad, hindrance, False)


class NewOrders(OnASquad):
    can_be_taken_back = False


class BattlePlan(Card):
    can_be_taken_back = False


class Communication(Card):
    def take_back(self, evening: Evening, index: int) -> None:
        evening.books.announced = False


class TaskForce(Card):
    def can_apply(self, evening: Evening) -> bool:
        return task_force(evening.books, evening.blips) > 0

    def begin(self, evening: Evening, index: int) -> None:
        evening.change_card(index, count=task_force(evening.books, evening.blips))
        evening.books.pool += evening.cards[index].count

    def take_back(self, evening: Evening, index: int) -> None:
        evening.books.pool = max(0, evening.books.pool - evening.cards[index].count)


class Redeployment(Card):
    lots_needed = 1

    def can_apply(self, evening: Evening) -> bool:
        return evening.blips > 0 and evening.boards_scanned > 0

    def begin(self, evening: Evening, index: int) -> None:
        evening.change_card(index, count=min(MOST_REDEPLOYED, evening.blips))

    def lots(self, evening: Evening) -> list[int]:
        return listed(evening.books.scanned)


class MasterControl(Card):
    """Only the table knows its doors."""

    waits = True

    def can_apply(self, evening: Evening) -> bool:
        return True

    def begin(self, evening: Evening, index: int) -> None:
        pass


class MothershipScan(MasterControl):
    def can_apply(self, evening: Evening) -> bool:
        return evening.blips > 0


CARDS = {
    card.effect.name: card
    for card in (
        *map(ChangesAFigure, ("alien_elite", "frenzy", "gretchin_bomber", "ork_mechanic", "suicide_android")),
        ChangesAFigure("out_of_ammunition"),
        *map(Card, ("mechanical_assault", "android_fault", "psychic_attack")),
        *map(OnASquad, ("weapons_jammed", "communications_down", "report_in", "equipment_failure")),
        Genestealer("genestealer"),
        Attack("automated_defences", SHOT),
        Attack("booby_trap", MISSILE),
        Lure("lure_of_chaos"),
        Teleporter("teleporter"),
        Redeployment("redeployment"),
        TaskForce("task_force"),
        MasterControl("master_control"),
        MothershipScan("mothership_scan"),
        Communication("mothership_communication"),
        NewOrders("new_orders"),
        BattlePlan("battle_plan"),
    )
}


def rule_of(drawn: Drawn) -> Card:
    return CARDS[drawn.card.name]


def play_card(evening: Evening, card: EventCard, source: str) -> None:
    """The table is not asked again about a card that it has just put in the reserve."""
    books, rule = evening.books, CARDS[card.name]
    was_refused = any(drawn.card is card and not drawn.applies for drawn in evening.cards)
    applies = not was_refused and rule.can_apply(evening)
    take_card(books, card, books.deck if source == "deck" else books.reserve, applies)
    evening.cards.append(Drawn(card, source, applies))
    evening.tell("event_card", card=card.name, source=source, applies=applies)
    if applies:
        rule.begin(evening, len(evening.cards) - 1)


def shelve(evening: Evening, index: int) -> None:
    """The table says that it cannot apply after all."""
    drawn, books = evening.cards[index], evening.books
    rule_of(drawn).lift(evening, index)
    rule_of(drawn).take_back(evening, index)
    if played(evening, drawn.card) > 0:
        books.reserve[drawn.card.number] += 1
    if index == len(evening.cards) - 1:
        books.tasks = []
    evening.cards[index] = Drawn(drawn.card, drawn.source, applies=False, is_read=rule_of(drawn).waits)
    evening.tell("shelved", card=drawn.card.name)


def redraw(evening: Evening, index: int) -> None:
    """Drawing again among the others, until one suits, gives each that suits the same odds."""
    drawn = evening.cards[index]
    rule_of(drawn).lift(evening, index)
    evening.change_card(index, lots=(), passed=drawn.passed + drawn.lots, faces=())


def lots_left(evening: Evening, drawn: Drawn) -> list[int]:
    return [lot for lot in rule_of(drawn).lots(evening) if lot not in drawn.lots + drawn.passed]


def played(evening: Evening, card: EventCard) -> int:
    """The copies that are in neither pile."""
    return card.copies - evening.books.deck[card.number] - evening.books.reserve[card.number]


def take_off(evening: Evening, alien: Figure) -> None:
    """For no points. Only an alien that is DEAD has scored."""
    wounds.kill(evening.books, alien, NONE, "")
    alien.status = LEFT
