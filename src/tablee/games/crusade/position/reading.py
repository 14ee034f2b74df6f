"""Reads a position. `checks.py` then refuses what could not arise.

Keys left out take their opening values or, once there are figures, the values that go with those figures.
"""

from typing import Final

from tablee.core.fields import Fields
from tablee.core.position_keys import NONE, Keys
from tablee.games.crusade.position import checks, keys
from tablee.games.crusade.rules import placement
from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.cards import CHAPTERS, EVENTS
from tablee.games.crusade.rules.figures import ALIEN, BLIPS_A_BOARD, KINDS, MARINE, OBJECT, THING, names_of
from tablee.games.crusade.rules.pieces import ABOARD, DEAD, DOCKED, HIDDEN, LEFT, STATUSES, Figure, Squad
from tablee.games.crusade.rules.squads import objectives
from tablee.games.crusade.rules.squads.building import BUILDING
from tablee.games.crusade.rules.turn import SQUADS

STATUSES_OF: Final = {MARINE: [ABOARD, DOCKED, LEFT, DEAD], ALIEN: [ABOARD, HIDDEN, DEAD], THING: [ABOARD, DEAD]}


def read_position(battle: Battle, position: Fields) -> None:
    """The keys are not read in the order written, because some bound others or give their defaults."""
    unread = keys.PUBLIC.keys | keys.SECRETS.keys

    def read(*names: str) -> None:
        Keys(**{name: unread.pop(name) for name in names}).read(battle, position, battle)

    figures = position["figures"].items(keys.FIGURES_READ)
    battle.stage = SQUADS if figures else BUILDING
    read("stage", "round", "doors")
    read_squads(battle, position["squads"])
    for fields in figures:
        read_figure(battle, fields)
    battle.aliens = [figure.id for figure in battle.enemies() if figure.side is ALIEN]
    battle.blips = [figure.id for figure in battle.figures if figure.status is HIDDEN]
    read("aliens", "blips", "announced", "primary_met", "secondary_met", "won", "kills", "crossed", "bearer", "item")
    place_objectives(battle, position)
    assume_supply(battle)
    read("bag", "scanned", "pool", "quarry_in_pool", "reserve")
    battle.deck = keys.not_in_reserve(battle)
    read("deck", "effects")
    keys.TURN.read(battle.turn, position["turn"], battle)
    read(*unread)
    checks.check(battle, position)


def read_squads(battle: Battle, squads: Fields) -> None:
    for seat, fields in enumerate(squads.per_seat(battle.game.players)):
        battle.squads.append(Squad(seat, battle.settings.chapters[seat]))
        keys.SQUAD.read(battle.squads[seat], fields, battle)
        keys.CAREER.read(battle.squads[seat], fields, battle)
    for squad in battle.squads:
        if squad.chapter is None and battle.stage is not BUILDING:
            taken = [other.chapter for other in battle.squads]
            squad.chapter = next(chapter for chapter in CHAPTERS if chapter not in taken)


def read_figure(battle: Battle, fields: Fields) -> None:
    kind = KINDS[fields["kind"].index(names_of(KINDS))]
    square = keys.A_SQUARE.read(fields["square"], battle)
    in_dock = square != NONE and battle.ship.board_of[square] == NONE
    usual = DOCKED if in_dock and kind.side is MARINE else ABOARD
    status = STATUSES[fields["status"].index(names_of(STATUSES), usual.number)]
    if status not in STATUSES_OF[kind.side] or (status is HIDDEN and kind.blips == 0):
        fields["status"].fail(f"cannot be {status.name} for the figure {kind.name}")
    if fields["seat"].given and kind.side is not MARINE:
        fields["seat"].fail("is for marines only")
    if kind is OBJECT and battle.ship.object_square == NONE:
        fields["kind"].fail("cannot be an object: this mission has none")
    seat = fields["seat"].number(0, battle.game.players - 1, 0) if kind.side is MARINE else NONE
    full = 0 if status in (HIDDEN, DEAD) else battle.settings.full_life(kind)
    figure = Figure(len(battle.figures), kind, seat, status, fields["life"].number(min(1, full), full, full))
    figure.known = fields["known"].flag()
    if figure.known and status is not HIDDEN:
        fields["known"].fail("is for blips only")
    keys.FIGURE_IN_TURN.read(figure, fields, battle)
    battle.figures.append(figure)
    stand(battle, figure, square, fields["square"])


def stand(battle: Battle, figure: Figure, square: int, fields: Fields) -> None:
    ship = battle.ship
    if square == NONE:
        if figure.in_play:
            fields.expected("the name of a square")
        return
    if figure.status in (LEFT, DEAD):
        fields.fail("must be null for a figure that is dead or has left")
    if figure.status is DOCKED and ship.dock_of[square] != figure.seat:
        fields.expected("a square of his squad's dock")
    if figure.status is not DOCKED and ship.board_of[square] == NONE:
        fields.expected("a square of a board")
    if figure.is_big and not ship.fits_big(square, battle.doors):
        fields.expected("the top left of 2×2 squares that no wall or closed door crosses")
    for covered in placement.squares_at(battle, figure, square):
        if battle.occupant[covered] != NONE:
            fields.fail(f"puts a second figure on {ship.names[covered]}")
    placement.put(battle, figure, square)


def place_objectives(battle: Battle, position: Fields) -> None:
    """Where the position leaves out the thing to carry or to destroy, it is where the mission puts it."""
    ship = battle.ship
    if battle.item == NONE and battle.bearer == NONE and not objectives.is_met(battle, "carry"):
        battle.item = ship.item_square
    missing = ship.object_square != NONE and OBJECT not in [figure.kind for figure in battle.figures]
    if missing and battle.stage is not BUILDING and not objectives.is_met(battle, "destroy"):
        if battle.occupant[ship.object_square] != NONE:
            position["figures"].fail(f"must leave {ship.names[ship.object_square]} to the mission's object")
        objectives.set_up_object(battle)


def assume_supply(battle: Battle) -> None:
    """Set the blips to come and the scanned boards to what goes with the figures, and empty the reserve."""
    ship, quarry = battle.ship, battle.settings.quarry
    drawn = [figure.kind for figure in battle.figures if figure.kind.blips > 0]
    battle.bag = [max(0, count - drawn.count(kind)) for kind, count in zip(KINDS, keys.full_bag(battle), strict=True)]
    battle.quarry_in_pool = quarry is not None and quarry not in drawn and not objectives.is_met(battle, "kill")
    battle.pool = max(0, BLIPS_A_BOARD * ship.board_count - len(drawn))
    for figure in battle.figures:
        if figure.side is not THING and figure.square != NONE and figure.status is not DOCKED:
            battle.scanned |= 1 << ship.board_of[figure.square]
    battle.reserve = [0] * len(EVENTS)
