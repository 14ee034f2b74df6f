"""An evening as JSON, written with the game's own keys wherever it holds the same things."""

from typing import Any

from tablee.core.events import Json
from tablee.core.fields import Fields
from tablee.core.position_keys import FLAG, NONE, Custom, Key, Keys, OneOf, Required, Whole
from tablee.games.crusade.companion import cards
from tablee.games.crusade.companion.evening import MOST_FIGURES, MOST_ROOMS, BoardScan, Drawn, Evening, Roll, muster
from tablee.games.crusade.companion.moments import MOMENTS
from tablee.games.crusade.companion.reports import ROLLS_SHOWN
from tablee.games.crusade.companion.steps import CARDS_A_ROUND, SCAN_TOTALS
from tablee.games.crusade.position import keys
from tablee.games.crusade.position.values import Cards, ListOf, OrNull, write
from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.cards import EQUIPMENT, EVENTS, SQUAD_SIZE
from tablee.games.crusade.rules.events.on_marines import GainOrder, LoseEquipment
from tablee.games.crusade.rules.figures import ALIEN, BLIP_COUNT, DICE, KINDS, MARINE, WEAPONS, names_of
from tablee.games.crusade.rules.pieces import ABOARD, DEAD, LEFT, Figure, chapter_of

LONGEST_AGENDA = 32
FIRST_MOMENTS = ("set_up", "marines", "over")
STATUSES = [ABOARD, LEFT, DEAD]


def _one_of(names: list[str]) -> Key:
    return Custom(str, lambda given, _: names[given.index(names)])


FACES = ListOf(Whole(0, keys.HIGHEST_TOTAL), keys.HIGHEST_TOTAL)
BOOKS = keys.PUBLIC.only(
    "round",
    "scanned",
    "pool",
    "reserve",
    "deck",
    "effects",
    "announced",
    "primary_met",
    "secondary_met",
    "won",
    "tasks",
)
BAG = keys.SECRETS.only("bag")
FIGURE = Keys(kind=Required(KINDS), status=Required(STATUSES), life=Key(), **keys.FIGURE_IN_TURN.keys)
EVENING = Keys(agenda=ListOf(_one_of(list(MOMENTS)), LONGEST_AGENDA), blips=Whole(0, BLIP_COUNT))
DRAWN = Keys(
    card=Required(EVENTS),
    source=_one_of(["deck", "reserve"]),
    applies=FLAG,
    is_read=FLAG,
    lots=ListOf(keys.A_FIGURE, cards.Teleporter.lots_needed),
    passed=ListOf(keys.A_FIGURE, MOST_FIGURES),
    faces=FACES,
    count=Whole(0, MOST_FIGURES),
    kind_before=OneOf(KINDS),
    equipment_lost=Cards(EQUIPMENT),
)
ROLL = Keys(
    dice=ListOf(Required(DICE), keys.HIGHEST_TOTAL),
    figure=OrNull(0, keys.last_figure),
    weapon=OneOf(WEAPONS),
    faces=FACES,
)
SCAN = Keys(rooms=Whole(1, MOST_ROOMS), dice=ListOf(Whole(1, SCAN_TOTALS[-1]), 2), count=keys.A_SCAN_COUNT)
NEWCOMERS = Keys(newcomers=ListOf(keys.A_FIGURE, MOST_FIGURES))


def write_position(evening: Evening) -> Json:
    books, notes = evening.books, evening.notes
    return {
        **EVENING.write(evening),
        **write(BOOKS, books, books.ship),
        **BAG.write(books),
        "squads": [keys.SQUAD.write(squad) for squad in books.squads],
        "figures": [FIGURE.write(figure) for figure in books.figures],
        "cards": [DRAWN.write(drawn) for drawn in evening.cards],
        "scan": notes.scan and SCAN.write(notes.scan),
        "rolls": [ROLL.write(roll) for roll in notes.rolls],
        **NEWCOMERS.write(notes),
    }


def read_position(evening: Evening, position: Fields) -> None:
    """Into an evening that is about to be set up."""
    books = evening.books
    for squad, fields in zip(books.squads, position["squads"].per_seat(len(books.squads)), strict=True):
        keys.SQUAD.only("chapter").read(squad, fields, books)
        muster(books, squad.seat, chapter_of(squad))
        keys.SQUAD.read(squad, fields, books)
    if position["figures"].given:
        _read_figures(books, position["figures"])
    BOOKS.only("reserve").read(books, position, books)
    books.deck = keys.not_in_reserve(books)
    for table, thing in ((BOOKS, books), (BAG, books), (EVENING, evening), (NEWCOMERS, evening.notes)):
        table.read(thing, position, books)
    evening.cards = [_read_card(books, fields) for fields in position["cards"].items(CARDS_A_ROUND)]
    evening.notes.rolls = [Roll(**_values(ROLL, fields, books)) for fields in position["rolls"].items(ROLLS_SHOWN)]
    if position["scan"].given:
        evening.notes.scan = BoardScan(**_values(SCAN, position["scan"], books))
    if not evening.agenda or evening.agenda[0] not in FIRST_MOMENTS:
        position["agenda"].fail(f"must begin with one of {', '.join(FIRST_MOMENTS)}")
    if books.scanned != (1 << evening.boards_scanned) - 1:
        position["scanned"].fail("must count from 0, since boards are numbered in the order of their scans")
    if not all(isinstance(task, GainOrder | LoseEquipment) for task in books.tasks):
        position["tasks"].fail("may only be gain_order or lose_equipment: the others need a map")
    if any(len(roll.faces) > len(roll.dice) for roll in evening.notes.rolls):
        position["rolls"].fail("cannot have more faces than dice")


def _read_figures(books: Battle, given: Fields) -> None:
    marines, items = len(books.figures), given.items(MOST_FIGURES)
    if len(items) < marines:
        given.fail(f"must begin with the {marines} marines")
    books.figures = []
    for number, fields in enumerate(items):
        kind, is_marine = KINDS[fields["kind"].index(names_of(KINDS))], number < marines
        if kind.side is not (MARINE if is_marine else ALIEN):
            fields["kind"].expected("a marine" if is_marine else "an alien")
        status = STATUSES[fields["status"].index(names_of(STATUSES), 0)]
        full = books.settings.full_life(kind)
        life = fields["life"].number(int(status is ABOARD), full, full)
        books.figures.append(Figure(number, kind, number // SQUAD_SIZE if is_marine else NONE, status, life))
        keys.FIGURE_IN_TURN.read(books.figures[-1], fields, books)
    books.aliens = [figure.id for figure in books.enemies()]


def _read_card(books: Battle, fields: Fields) -> Drawn:
    drawn = Drawn(**_values(DRAWN, fields, books))
    rule = cards.rule_of(drawn)
    if isinstance(rule, cards.OnASquad) and any(seat >= len(books.squads) for seat in drawn.lots):
        fields["lots"].expected("a squad's seat")
    if len(drawn.lots) > rule.lots_needed or len(drawn.faces) > len(rule.dice):
        fields.fail("has more lots or faces than its card needs")
    if isinstance(rule, cards.Genestealer) and drawn.count >= len(books.figures):
        fields["count"].expected("the genestealer's place among the figures")
    return drawn


def _values(table: Keys, fields: Fields, books: Battle) -> dict[str, Any]:
    """As a frozen dataclass takes them. A count that is left out keeps its default."""
    values = {
        name: key.read(fields[name], books) for name, key in table.keys.items() if name != "count" or fields[name].given
    }
    return {name: tuple(value) if isinstance(value, list) else value for name, value in values.items()}
