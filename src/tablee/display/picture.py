"""How a game is shown: Python draws, and the browser only patches, animates and sends back what was touched."""

import importlib
import json
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from importlib.resources import files
from pathlib import Path
from types import MappingProxyType
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from markupsafe import Markup

from tablee.core.events import Event, Json
from tablee.core.game import Game
from tablee.core.registry import unpackaged
from tablee.core.spec import class_named
from tablee.core.state import Sight, State
from tablee.display.controls import camera, explains, focus_on, plays, worded, zoom_buttons
from tablee.display.cues import Cue
from tablee.display.editing import Watcher
from tablee.display.markup import Recall, escaped, filled, only, safe
from tablee.display.printables import Printable
from tablee.display.templating import Pieces, Templates
from tablee.display.texts import Texts, forget_catalogues, joined
from tablee.files.printable import trimmed

T = TypeVar("T")

BOT_NAMES = (
    "Biscotte",
    "Gaston",
    "Praline",
    "Zéphyr",
    "Nougat",
    "Mirabelle",
    "Basile",
    "Pistache",
    "Oscar",
    "Cannelle",
)


@dataclass(frozen=True)
class Drawing:
    """`tray` is what the player holds, `badges` what each seat shows, and `ask` what the player is to do.

    `labels` say more of a move than `Picture.label` can, such as what it costs just now. The list of moves begins with
    those that they name, in their order. `questions` are asked before a move is made from that list.
    `on_escape` is the focus that the Escape key leads to: a choice that took many touches should survive it.
    """

    board: Markup
    tray: Markup = field(default_factory=Markup)
    badges: Sequence[Markup] = ()
    ask: str = ""
    labels: Mapping[str, str] = field(default_factory=dict)
    questions: Mapping[str, str] = field(default_factory=dict)
    on_escape: str = ""


@dataclass(frozen=True)
class Lesson:
    """A few words of the guided first game. `key` names it for good, and `points_at` is a CSS selector or ""."""

    key: str
    text: str
    points_at: str = ""


@dataclass(frozen=True)
class Throw:
    """What to `ask` of someone with a real die. `art` is the id of each face's drawing, with "{}" for its number."""

    ask: str
    art: str = ""
    view_box: str = ""


class Picture:
    """One game in one language. This base shows any game plainly; a game's own gives it a board.

    While a game lasts, a picture is handed sights and seen events only, so it cannot draw a secret. Its templates lie
    in `templates/` beside its class. So do these, if it has them: `style.css`, `art.svg` (definitions for every page),
    `scenery.svg` (those that only the table needs), `cover.svg`, `guide.html`, and for paper `print.css` and
    `print_reminder.html`.
    """

    endings: Mapping[str, str] = MappingProxyType({})  # the English for each `reason` of an outcome
    plays_itself = False  # whether one change can be so long that the page offers to pause, step through or skip it

    def __init__(self, game: Game, texts: Texts, names: Sequence[str]) -> None:
        self.game = game
        self.texts = texts
        self.names = names

    def draw(self, sight: Sight, playing: bool, focus: str = "") -> Drawing:
        """If `playing`, the moves are attached to the things that a player would touch.

        `focus` is a choice in the making, such as a selected card. It comes from an earlier `focus_on`, by way of
        the browser, so one that makes no sense must be ignored.
        """
        return _plainly(sight.view())

    def draw_open(self, state: State) -> Drawing:
        """For the replay of a finished game: every secret is shown, and nothing can be played."""
        return _plainly(state.position()) if self.game.secrets else self.draw(state.sight(None), playing=False)

    def focus_for(self, sight: Sight, move: str, *then: str) -> str:
        """The focus under which a touch makes that move, and those that the same seat means to make straight after."""
        return ""

    def lessons(self, sight: Sight, playing: bool, focus: str = "") -> list[Lesson]:
        """What a newcomer could be told just now. The page shows the first lesson that has not been dismissed."""
        return [Lesson("goal", self.texts(self.game.spec.summary))]

    def summary(self, sight: Sight) -> list[str]:
        """The whole position in a few sentences of plain text, for a screen reader."""
        return [f"{key}: {json.dumps(value)}" for key, value in sight.view().items()]

    def throw(self, sight: Sight) -> Throw:
        """At a chance step that has a `Game.thrower`. The last word of each outcome's name is the face."""
        return Throw(self.texts.common("Roll your die, and touch the result."))

    def label(self, move: str) -> str:
        """A move in words, for the plain list."""
        return move

    def plan_label(self, sight: Sight, plan: Sequence[str]) -> str:
        """A whole plan in plain text, with what it would cost or gain: hints and the review name moves by it."""
        first = self.draw(sight, True).labels.get(plan[0]) or self.label(plan[0])
        return " → ".join([first, *map(self.label, plan[1:])])

    def line(self, event: Json) -> Markup | None:
        """An event in words, or None if it is not worth a line of the log."""
        facts = ", ".join(f"{key} {value}" for key, value in event.items() if key != "kind")
        return filled("{}: {}", event["kind"], facts)

    def news(self, event: Json, seats: Sequence[int]) -> Markup | None:
        """What stays on the screen until it has been read, for whoever holds these seats. Most events have none."""
        return None

    def out_of_play(self, sight: Sight, seat: int) -> str:
        """Why the seat has nothing left to play in a game that goes on, or "" if it has."""
        return ""

    def result_of(self, sight: Sight, seat: int) -> str:
        """A few words beside the seat's place, in the result of a game that is over."""
        return ""

    def partners(self) -> list[list[int]]:
        """The seats that play together against others, under this game's options."""
        return []

    def cues(self, event: Json, before: Json) -> list[Cue]:
        """An event as animation. `before` is the view that the page shows as the change begins."""
        return []

    def prepare(self) -> None:
        """Work out what is slow to draw, and keep it by `once`. A server does this in a worker."""

    def printables(self) -> list[Printable]:
        """What is printed for a real table, besides the rules and the reminder."""
        return []

    def helpers(self) -> Json:
        """Names that all of the picture's templates may use."""
        return {}

    # What every picture gets.

    def once(self, name: str, make: Callable[[], T]) -> T:
        """Made once for all the pictures of this game. It must pickle, and must not refer to the game."""
        kept = kept_for(self.game)
        if name not in kept:
            kept[name] = make()
        made: T = kept[name]
        return made

    def narrate(self, event: Json) -> Markup | None:
        return self.verdict(event["winners"]) if event["kind"] == "over" else self.line(event)

    def ending(self, reason: str) -> str:
        """Why the game ended, in words."""
        if reason in self.endings:
            return self.texts(self.endings[reason])
        return self.texts.common("The round limit was reached.") if reason == "max_rounds" else ""

    def verdict(self, winners: list[int]) -> Markup:
        if not winners:
            return self.texts.common.say("Nobody wins.")
        return self.texts.common.say_count(
            "{winners} wins!", "{winners} win!", len(winners), winners=self.everyone(winners)
        )

    def everyone(self, seats: Sequence[int]) -> Markup:
        return self.joined([self.who(seat) for seat in seats])

    def joined(self, parts: Sequence[str]) -> Markup:
        """As in "Ann, Bob and Cleo"."""
        return safe(joined(self.texts, [escaped(part) for part in parts]))

    def place(self, place: int) -> str:
        return self.texts.ordinal(place)

    def who(self, seat: int) -> Markup:
        return safe(f'<b class="who seat-{seat:d}">{escaped(self.names[seat])}</b>')

    def say(self, english: str, /, **facts: object) -> Markup:
        """A text in the picture's language. Facts are escaped unless they are markup already."""
        return self.texts.say(english, **facts)

    def say_count(self, one: str, many: str, count: int, /, **facts: object) -> Markup:
        return self.texts.say_count(one, many, count, **facts)

    def taught(self, wordings: Mapping[str, str], topics: Iterable[tuple[str, str]]) -> list[Lesson]:
        """Each topic is a lesson's key, and what it points at."""
        return [Lesson(key, self.texts(wordings[key]), points_at) for key, points_at in topics]

    def render(self, template: str, /, **context: object) -> Markup:
        page = templates_of(type(self).__module__).get_template(template)
        return safe(page.render({"_": self.texts, "picture": self, **self.helpers(), **context}))

    @cached_property
    def recall(self) -> Recall:
        """`recall(function, *arguments)` is to a function what `pieces` is to a macro."""
        return Recall()

    @cached_property
    def pieces(self) -> Pieces:
        """The macros of `pieces.html`. A table keeps its picture, and so draws a piece again only when it changes."""
        names = {"_": self.texts, "picture": self, **self.helpers()}
        return Pieces(templates_of(type(self).__module__).macros("pieces.html", names), self.recall)

    def asset(self, template: str, **context: object) -> Markup:
        """A template that a picture may leave out."""
        is_there = (files(_package_of(type(self).__module__)) / "templates" / template).is_file()
        return self.render(template, **context) if is_there else Markup()


def tried(sample: State, *moves: str) -> list[Json]:
    """Make these moves, and say what came of them: a picture shows a consequence by trying it on a sample."""
    told: list[Event] = []
    sample._events = told
    for move in moves:
        sample.play(move)
    sample._events = None
    return [event.whole() for event in told]


def with_icon(words: str, art: str, view_box: str) -> Markup:
    """For the log: a thing's name after its picture. No line breaks between them."""
    first, space, rest = words.partition(" ")
    icon = f'<svg class="icon" viewBox="{escaped(view_box)}" aria-hidden="true"><use href="#{escaped(art)}"/></svg>'
    return Markup(f'<span class="pictured">{icon}{escaped(first)}</span>{space}{escaped(rest)}')


def picture_of(game: Game, language: str, seats: Sequence[tuple[str | None, str | None]] = ()) -> Picture:
    """`seats` gives each seat's chosen name and its bot, where it has them."""
    follow_edits(game)
    texts = Texts(language, game.spec.package)
    padded = [*seats, *[(None, None)] * game.players][: game.players]
    return class_named(game.spec.picture, Picture)(game, texts, seat_names(padded, texts.common))


def follow_edits(game: Game) -> int:
    """Forget all that was made from an unpackaged game's templates and catalogues, if they have been edited.

    Whoever keeps a picture needs a new one when this number changes. An installed game's never does.
    """
    if game.id not in unpackaged():
        return 0
    module = class_named(game.spec.picture, Picture).__module__
    watcher = _watcher_of(module, game.spec.package)
    if edited := watcher.edited():
        templates_of(module).forget()
        for other in [other for other in _KEPT if other.id == game.id]:
            del _KEPT[other]
        if any(path.suffix == ".po" for path in edited):
            forget_catalogues()
    return watcher.edition


@cache
def _watcher_of(module: str, package: str | None) -> Watcher:
    folders = [files(_package_of(module)) / "templates", *([files(package) / "locale"] if package else [])]
    return Watcher(Path(str(folder)) for folder in folders)


def seat_names(seats: Sequence[tuple[str | None, str | None]], texts: Callable[..., str]) -> list[str]:
    """No two are alike: a bot leaves its name to a person, and a name that is still repeated gets its seat's number."""
    chosen = {name_key(name) for name, _ in seats if name}
    spare = [name for name in BOT_NAMES[len(seats) :] if name_key(name) not in chosen]
    names = [seat_name(seat, name, bot, texts) for seat, (name, bot) in enumerate(seats)]
    for seat, (name, bot) in enumerate(seats):
        if bot and not name and spare and name_key(names[seat]) in chosen:
            names[seat] = spare.pop()
    keys = [name_key(name) for name in names]
    return [f"{name} ({seat + 1})" if keys.count(keys[seat]) > 1 else name for seat, name in enumerate(names)]


def name_key(name: str) -> str:
    """The same for names that read alike."""
    drawn = "".join(each for each in trimmed(name) if unicodedata.category(each) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", drawn).casefold().split())


def seat_name(seat: int, name: str | None, bot: str | None, texts: Callable[..., str]) -> str:
    return name or (BOT_NAMES[seat % len(BOT_NAMES)] if bot else texts("Player {number}", number=seat + 1))


@cache
def templates_of(module: str) -> Templates:
    environment = Templates(_package_of(module), "tablee.display")
    tools = (plays, focus_on, explains, camera, zoom_buttons, only)
    environment.globals.update({each.__name__: each for each in tools}, on_paper=False)
    environment.filters["worded"] = worded
    return environment


def _package_of(module: str) -> str:
    return importlib.import_module(module).__package__ or ""


def _plainly(facts: Json) -> Drawing:
    return Drawing(filled('<pre class="plain-view">{}</pre>', json.dumps(facts, indent=1)))


_KEPT: WeakKeyDictionary[Game, dict[str, Any]] = WeakKeyDictionary()


def kept_for(game: Game) -> dict[str, Any]:
    return _KEPT.setdefault(game, {})
