"""All that the companion holds. Its `books` are a battle on a ship with no squares, so the game's rules keep them."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from tablee.core.events import Json
from tablee.core.game import Game
from tablee.core.position_keys import NONE
from tablee.core.state import State
from tablee.games.crusade.game import CrusadeState
from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.cards import CHAPTERS, EVENTS, SQUAD_SIZE, Chapter, EventCard
from tablee.games.crusade.rules.combat.dice import melee_dice
from tablee.games.crusade.rules.figures import BLIPS_A_BOARD, KINDS, MELEE, Die, Kind, Weapon, named
from tablee.games.crusade.rules.pieces import ABOARD, Figure, Squad, Turn
from tablee.games.crusade.rules.settings import Settings
from tablee.games.crusade.rules.ship.blueprint import Blueprint
from tablee.games.crusade.rules.ship.grid import Ship
from tablee.games.crusade.rules.squads.building import give_ready_made_cards
from tablee.games.crusade.rules.turn import SQUADS

OBJECTIVES = ("primary", "secondary")
LAST_ROUND = 99
MOST_FIGURES = 96
MOST_ROOMS = 9


@dataclass(frozen=True)
class Drawn:
    """An event card of this round, with all that is needed to take it back."""

    card: EventCard
    source: str  # "deck" or "reserve"
    applies: bool
    is_read: bool = False
    lots: tuple[int, ...] = ()  # the figures, the squad or the board that it fell on
    passed: tuple[int, ...] = ()  # figures that were drawn, and that the table says it cannot fall on
    faces: tuple[int, ...] = ()
    count: int = 0
    kind_before: Kind | None = None
    equipment_lost: int = 0


@dataclass(frozen=True)
class Roll:
    """Dice that were asked for: a figure's attack, or else one die."""

    dice: tuple[Die, ...]
    figure: int = NONE
    weapon: Weapon | None = None
    faces: tuple[int, ...] = ()


@dataclass(frozen=True)
class BoardScan:
    rooms: int
    dice: tuple[int, ...] = ()  # the two that the companion rolled, or the total of the table's own
    count: int = 0


@dataclass
class Notes:
    """What has just come up. It stays on the screen until the players go on."""

    scan: BoardScan | None = None
    rolls: list[Roll] = field(default_factory=list)
    newcomers: list[int] = field(default_factory=list)


class Evening(State):
    def __init__(self, game: Game, books: Battle) -> None:
        super().__init__(game)
        self.books = books
        self.agenda = ["set_up"]  # the moments to come, by name. The last comes first.
        self.blips = 0  # on the boards. Nobody knows which they are, so they are still in the books' bag.
        self.cards: list[Drawn] = []
        self.notes = Notes()

    def fill(self, twin: Evening) -> None:
        twin.player, twin.agenda, twin.blips, twin.cards = self.player, [*self.agenda], self.blips, [*self.cards]
        twin.notes = Notes(self.notes.scan, [*self.notes.rolls], [*self.notes.newcomers])

    def uses_real(self, thing: str) -> bool:
        """`thing` is "events", "blips" or "dice"."""
        return bool(self.game.options[f"real_{thing}"])

    @property
    def boards_scanned(self) -> int:
        """Boards are numbered in the order of their scans."""
        return self.books.scanned.bit_count()

    def squad_of(self, seat: int) -> list[Figure]:
        """The sergeant comes first."""
        return self.books.figures[seat * SQUAD_SIZE : (seat + 1) * SQUAD_SIZE]

    def change_card(self, index: int, **changes: object) -> None:
        self.cards[index] = replace(self.cards[index], **changes)  # type: ignore[arg-type]

    def add_alien(self, kind: Kind) -> Figure:
        alien = Figure(len(self.books.figures), kind, NONE, ABOARD, kind.life)
        self.books.figures.append(alien)
        self.books.aliens.append(alien.id)
        return alien

    def dice_of(self, figure: Figure, weapon: Weapon) -> list[Die]:
        return melee_dice(self.books, figure) if weapon is MELEE else figure.kind.dice(weapon)

    def facts_of(self, figure: Figure) -> Json:
        """As events give it. A number tells it from its kin: an alien's order of arrival, a marine's place."""
        if figure.seat == NONE:
            number = sum(other.kind is figure.kind for other in self.books.figures[: figure.id + 1])
            return {
                "kind": figure.kind.name,
                "seat": None,
                "number": number if figure.kind.blips != 1 or number > 1 else 0,
            }
        has_kin = sum(other.kind is figure.kind for other in self.squad_of(figure.seat)) > 1
        chapter = self.books.squads[figure.seat].chapter
        facts = {"kind": figure.kind.name, "seat": figure.seat, "chapter": chapter and chapter.name}
        return facts | {"number": figure.id % SQUAD_SIZE if has_kin else 0}

    def tell_of(self, kind: str, figure: Figure, **facts: object) -> None:
        self.tell(kind, figure=self.facts_of(figure), **facts)


def opening_books(companion: Game) -> Battle:
    """With a ready-made squad of each chapter in turn."""
    blueprint = Blueprint(0, 0)
    blueprint.board_ids = [""] * companion.options["boards"]
    options = {
        "players": companion.options["squads"],
        "sergeant_life": companion.options["sergeant_life"],
        "max_rounds": LAST_ROUND,
        "chapters": "",
        "mission": {objective: {"kind": objective} for objective in OBJECTIVES},
    }
    settings = Settings(options, companion.rules, Ship(blueprint))
    books = CrusadeState(Game(companion.spec, options, companion.rules), settings, SQUADS, Turn(0), [])
    books.pool = BLIPS_A_BOARD * companion.options["boards"]
    books.bag = [kind.blips for kind in KINDS]
    books.deck, books.reserve = [card.copies for card in EVENTS], [0] * len(EVENTS)
    for seat in range(companion.options["squads"]):
        books.squads.append(Squad(seat, None))
        muster(books, seat, CHAPTERS[seat])
    return books


def muster(books: Battle, seat: int, chapter: Chapter) -> None:
    """The seat takes that chapter's ready-made squad."""
    books.squads[seat].chapter = chapter
    give_ready_made_cards(books.squads[seat])
    kinds, first = [named(name, KINDS) for name in chapter.ready_made["figures"]], seat * SQUAD_SIZE
    books.figures[first : first + SQUAD_SIZE] = [
        Figure(first + place, kind, seat, ABOARD, books.settings.full_life(kind)) for place, kind in enumerate(kinds)
    ]
