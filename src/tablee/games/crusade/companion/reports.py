"""What the players may report or correct at any time. The real table is always right, so little is refused."""

from collections.abc import Callable, Iterator
from itertools import permutations

from tablee.games.crusade.companion import cards
from tablee.games.crusade.companion.evening import MOST_FIGURES, MOST_ROOMS, BoardScan, Evening, Roll, muster
from tablee.games.crusade.companion.steps import CONDITIONS, COUNTS, FLAGS, PILES, SETTINGS
from tablee.games.crusade.rules import turn
from tablee.games.crusade.rules.aliens import tactics
from tablee.games.crusade.rules.cards import CHAPTERS, EQUIPMENT, EVENTS, ORDERS, Equipment, Order
from tablee.games.crusade.rules.combat import wounds
from tablee.games.crusade.rules.figures import (
    ALIEN,
    DICE,
    KINDS,
    MARINE,
    MELEE,
    SERGEANT_RANK,
    WEAPONS,
    Kind,
    Weapon,
    held,
    holds,
    named,
)
from tablee.games.crusade.rules.pieces import ABOARD, DEAD, LEFT, Figure, Squad, chapter_of
from tablee.games.crusade.rules.squads import equipment, objectives

ALIEN_KINDS = [kind for kind in KINDS if kind.side is ALIEN]
SQUAD_CARDS: list[Order | Equipment] = [*ORDERS, *EQUIPMENT]
FLAG_ATTRIBUTES = {"primary": "primary_met", "secondary": "secondary_met", "announced": "announced", "won": "won"}
ROLLS_SHOWN = 4
AMONG_CARDS = ("card_dice", "agree", "read")


def offered(evening: Evening, moment: str) -> Iterator[str]:
    books = evening.books
    for figure in books.figures:
        yield from _about_figure(evening, figure)
    for squad in books.squads:
        yield from _about_squad(evening, squad, moment)
    if has_room(evening):
        yield from (f"reveal {kind.name}" for kind in ALIEN_KINDS if kind.blips)
        yield from (f"add {kind.name}" for kind in ALIEN_KINDS)
        if not evening.uses_real("blips") and any(books.bag):
            yield "reveal"
    if moment == "marines" and evening.boards_scanned < books.ship.board_count:
        yield from (f"scan {rooms}" for rooms in range(1, MOST_ROOMS + 1))
    if moment not in ("set_up", "debrief"):
        yield "finish"
    if moment in AMONG_CARDS:
        yield from _about_this_rounds_cards(evening)
    if not evening.uses_real("dice"):
        yield from (f"throw {die.name}" for die in DICE)
    yield from (f"switch {flag}" for flag in FLAGS if flag != "won" or books.primary_met)
    for card in EVENTS:
        copies = {"deck": books.deck[card.number], "reserve": books.reserve[card.number]}
        copies["played"] = cards.played(evening, card)
        yield from (f"move {card.name} {start} {end}" for start, end in permutations(PILES, 2) if copies[start])
    for count, names in SETTINGS.items():
        yield from names[: books.ship.board_count + 1] if count == "scanned" else names


def _about_figure(evening: Evening, figure: Figure) -> Iterator[str]:
    number, is_marine = figure.id, figure.side is MARINE
    if not figure.in_play:
        if is_marine or figure.status is DEAD:
            yield f"restore {number}"
        return
    yield f"kill {number}"
    yield from [f"leave {number}"] if is_marine else [f"perish {number}", f"unreveal {number}"]
    lives = range(1, evening.books.settings.full_life(figure.kind) + 1)
    yield from (f"life {number} {life}" for life in lives if life != figure.life)
    if is_marine:
        yield from (f"arm {number} {kind.name}" for kind in arms_for(figure) if kind is not figure.kind)
    if not evening.uses_real("dice"):
        yield from (f"roll {number} {weapon.name}" for weapon in weapons_of(figure))


def _about_squad(evening: Evening, squad: Squad, moment: str) -> Iterator[str]:
    if moment == "set_up":
        yield from (f"chapter {squad.seat} {each.name}" for each in CHAPTERS if each is not squad.chapter)
    else:
        yield from (f"play {squad.seat} {card.name}" for card in cards_to_play(squad))
    yield from (f"hold {squad.seat} {card.name}" for card in cards_of_chapter(squad))
    yield from (f"mark {squad.seat} {condition}" for condition in CONDITIONS)


def _about_this_rounds_cards(evening: Evening) -> Iterator[str]:
    for index, drawn in enumerate(evening.cards):
        rule = cards.rule_of(drawn)
        if drawn.applies and not drawn.is_read and rule.can_be_taken_back:
            yield f"shelve {index}"
            if isinstance(rule, cards.OnAFigure) and len(cards.lots_left(evening, drawn)) >= rule.lots_needed:
                yield f"redraw {index}"


def has_room(evening: Evening) -> bool:
    return len(evening.books.figures) < MOST_FIGURES


def arms_for(marine: Figure) -> list[Kind]:
    is_sergeant = marine.kind.rank is SERGEANT_RANK
    return [kind for kind in KINDS if kind.side is MARINE and (kind.rank is SERGEANT_RANK) == is_sergeant]


def weapons_of(figure: Figure) -> list[Weapon]:
    """Anyone may have to defend in melee."""
    attacks = [figure.kind.guns] if figure.side is MARINE else tactics.attacks_of(figure)
    return list(dict.fromkeys([*(weapon for attack in attacks for weapon in attack), MELEE]))


def cards_of_chapter(squad: Squad) -> list[Order | Equipment]:
    chapter = chapter_of(squad)
    return [*held(chapter.orders, ORDERS), *held(chapter.equipment, EQUIPMENT)]


def cards_held(squad: Squad) -> list[Order | Equipment]:
    return [*held(squad.orders, ORDERS), *held(squad.equipment, EQUIPMENT)]


def cards_to_play(squad: Squad) -> list[Order | Equipment]:
    """Those that are spent by being played."""
    return [card for card in cards_held(squad) if isinstance(card, Order) or holds(equipment.USED_ONCE, card)]


def within(count: str, value: int) -> int:
    return max(COUNTS[count][0], min(value, COUNTS[count][-1]))


def count_of(evening: Evening, count: str) -> int:
    books = evening.books
    counts = {"round": books.round, "blips": evening.blips, "pool": books.pool, "scanned": evening.boards_scanned}
    return objectives.points(books) if count == "score" else counts[count]


# What each does. The squads share one score, so the first sergeant takes the credit for every kill.


def kill(evening: Evening, number: str) -> None:
    figure = evening.books.figures[int(number)]
    wounds.kill(evening.books, figure, 0, "")
    evening.tell_of("killed", figure)


def perish(evening: Evening, number: str) -> None:
    alien = evening.books.figures[int(number)]
    cards.take_off(evening, alien)
    evening.tell_of("perished", alien)


def unreveal(evening: Evening, number: str) -> None:
    alien, bag = evening.books.figures[int(number)], evening.books.bag
    cards.take_off(evening, alien)
    if bag[alien.kind.number] < alien.kind.blips:
        bag[alien.kind.number] += 1
        evening.blips = within("blips", evening.blips + 1)
    evening.tell_of("unrevealed", alien)


def leave(evening: Evening, number: str) -> None:
    marine = evening.books.figures[int(number)]
    marine.status = LEFT
    objectives.note_leaving(evening.books, marine, False)
    evening.tell_of("left", marine)


def restore(evening: Evening, number: str) -> None:
    books = evening.books
    figure = books.figures[int(number)]
    if figure.status is DEAD:
        books.squads[0].score += figure.kind.points if figure.side is MARINE else -figure.kind.points
    figure.status, figure.life = ABOARD, max(1, figure.life)
    if figure.side is ALIEN:
        books.aliens = sorted([*books.aliens, figure.id])
    books.won = books.won and any(other.side is MARINE and other.status is LEFT for other in books.figures)
    evening.tell_of("restored", figure)


def set_life(evening: Evening, number: str, life: str) -> None:
    figure = evening.books.figures[int(number)]
    figure.life = int(life)
    evening.tell_of("life", figure, life=figure.life)


def arm(evening: Evening, number: str, kind: str) -> None:
    evening.books.figures[int(number)].kind = named(kind, KINDS)


def reveal(evening: Evening, kind: str = "") -> None:
    if not kind:
        evening.agenda.append("blip")
        return
    bag, number = evening.books.bag, named(kind, KINDS).number
    bag[number], evening.blips = max(0, bag[number] - 1), max(0, evening.blips - 1)
    add(evening, kind)


def add(evening: Evening, kind: str) -> None:
    alien = evening.add_alien(named(kind, KINDS))
    evening.notes.newcomers.append(alien.id)
    evening.tell_of("revealed", alien)


def scan(evening: Evening, rooms: str) -> None:
    evening.notes.scan = BoardScan(int(rooms))
    evening.agenda.append("scan")


def roll(evening: Evening, number: str, weapon: str) -> None:
    figure, used = evening.books.figures[int(number)], named(weapon, WEAPONS)
    _roll(evening, Roll(tuple(evening.dice_of(figure, used)), figure.id, used))


def throw(evening: Evening, die: str) -> None:
    _roll(evening, Roll((named(die, DICE),)))


def _roll(evening: Evening, dice: Roll) -> None:
    evening.notes.rolls = [*evening.notes.rolls, dice][-ROLLS_SHOWN:]
    evening.agenda.append("roll")


def choose_chapter(evening: Evening, seat: str, name: str) -> None:
    """A squad that had it takes this one's in exchange."""
    books, chapter = evening.books, named(name, CHAPTERS)
    for other in books.squads:
        if other.chapter is chapter:
            muster(books, other.seat, chapter_of(books.squads[int(seat)]))
    muster(books, int(seat), chapter)


def play(evening: Evening, seat: str, name: str) -> None:
    squad, card = evening.books.squads[int(seat)], next(card for card in SQUAD_CARDS if card.name == name)
    if isinstance(card, Order):
        turn.give_order(evening.books, squad, card)
    else:
        equipment.use(evening.books, evening.squad_of(squad.seat)[0], card)
    tell_card(evening, squad, name, "played")


def hold(evening: Evening, seat: str, name: str) -> None:
    squad, card = evening.books.squads[int(seat)], next(card for card in SQUAD_CARDS if card.name == name)
    if isinstance(card, Order):
        squad.orders ^= card.bit
    else:
        squad.equipment ^= card.bit


def tell_card(evening: Evening, squad: Squad, card: str, fate: str) -> None:
    evening.tell("card", chapter=chapter_of(squad).name, card=card, fate=fate)


def mark(evening: Evening, seat: str, condition: str) -> None:
    squad = evening.books.squads[int(seat)]
    setattr(squad, condition, not getattr(squad, condition))


def switch(evening: Evening, flag: str) -> None:
    books, attribute = evening.books, FLAG_ATTRIBUTES[flag]
    setattr(books, attribute, not getattr(books, attribute))
    books.won = books.won and books.primary_met
    evening.tell("switched", flag=flag, on=getattr(books, attribute))


def move_card(evening: Evening, name: str, start: str, end: str) -> None:
    for pile, change in ((start, -1), (end, 1)):
        if pile != "played":
            getattr(evening.books, pile)[named(name, EVENTS).number] += change


def set_count(evening: Evening, count: str, written: str) -> None:
    books, value = evening.books, int(written)
    if count == "score":
        books.squads[0].score += value - objectives.points(books)
    elif count == "scanned":
        books.scanned = (1 << value) - 1
    else:
        setattr(evening if count == "blips" else books, count, value)
    evening.tell("corrected", count=count, value=value)


def redraw(evening: Evening, index: str) -> None:
    cards.redraw(evening, int(index))
    evening.agenda += ["lot"] if evening.agenda[-1] == "card_dice" else ["card_dice", "lot"]


EFFECTS: dict[str, Callable[..., None]] = {
    "kill": kill,
    "perish": perish,
    "unreveal": unreveal,
    "leave": leave,
    "restore": restore,
    "life": set_life,
    "arm": arm,
    "reveal": reveal,
    "add": add,
    "scan": scan,
    "roll": roll,
    "throw": throw,
    "chapter": choose_chapter,
    "play": play,
    "hold": hold,
    "mark": mark,
    "switch": switch,
    "move": move_card,
    "set": set_count,
    "shelve": lambda evening, index: cards.shelve(evening, int(index)),
    "redraw": redraw,
    "finish": lambda evening: evening.agenda.append("debrief"),
}
