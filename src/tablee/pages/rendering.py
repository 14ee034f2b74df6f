"""The page templates, and the picture that a table's pages share."""

from collections.abc import Callable
from functools import cache, partial
from importlib.resources import files
from typing import Any

from cachetools import TTLCache

from tablee.core.game import Game
from tablee.core.messages import N_
from tablee.core.spec import GameSpec, class_named, implied_by, implied_by_flag
from tablee.display.picture import Picture, follow_edits, picture_of, templates_of
from tablee.display.previews import Preview
from tablee.display.templating import Templates
from tablee.display.texts import LANGUAGES, Texts
from tablee.files.variants import LONGEST_NAME
from tablee.pages.dice import takes_real_dice
from tablee.pages.notices import TIMERS, timer_label
from tablee.series import kinds_of
from tablee.tables.model import limits
from tablee.tables.model.limits import ROOMS_KEPT
from tablee.tables.model.seats import Sitter
from tablee.tables.model.table import Table

BOT_LABELS = {
    "easy": N_("Easy bot"),
    "normal": N_("Bot"),
    "strong": N_("Strong bot"),
    "random": N_("Bot, at random"),
}
TABLE_TEMPLATES = (
    "base.html",
    "board_page.html",
    "table.html",
    "scene.html",
    "pieces.html",
    "series.html",
    "hints.html",
)
# Named in the page, a table's modules load side by side, and not import after import.
OTHER_PAGES = (
    "preview.js",
    "preview_link.js",
    "preview_pins.js",
    "preview_work.js",
    "series_form.js",
    "screen.js",
    "lobby.js",
    "pagination.js",
    "print.js",
    "replay.js",
    "setup.js",
    "lab.js",
    "lab_form.js",
    "chart_image.js",
    "saving.js",
    "variants.js",
    "variant_form.js",
)
MODULES = sorted(file.name for file in (files("tablee.pages") / "static/js").iterdir() if file.name not in OTHER_PAGES)

PICTURE_IDLE_SECONDS = 120  # a picture holds its game, and so its track, even once its table is gone

_pictures: TTLCache[object, Picture] = TTLCache(2 * ROOMS_KEPT, PICTURE_IDLE_SECONDS)
templates = Templates("tablee.pages")
templates.globals.update(
    implied_by=implied_by,
    implied_by_flag=implied_by_flag,
    languages=LANGUAGES,
    bot_labels=BOT_LABELS,
    limits=limits,
    preview_of=lambda option: class_named(option.preview, Preview),
    longest_variant_name=LONGEST_NAME,
    modules=MODULES,
    one_device=False,
    takes_real_dice=takes_real_dice,
    kinds_of=kinds_of,
    timers=TIMERS,
    timer_label=timer_label,
)


def draw_for_one_device() -> None:
    """From the start of a process, its pages leave out all that takes a server: links, free seats and the chat."""
    templates.globals["one_device"] = True


def is_on_one_device() -> bool:
    return bool(templates.globals["one_device"])


def render(template: str, texts: Texts, /, **context: object) -> str:
    return templates.get_template(template).render({"_": texts.common, **context})


def macros_of(template: str, picture: Picture) -> Any:
    """A template's macros, in the picture's language. Each fills the page's element of the same id."""
    return _macros(template, picture.texts.language)


@cache
def _macros(template: str, language: str) -> Any:
    return templates.macros(template, {"_": Texts(language)})


def picture_for(game: Game, language: str, sitters: tuple[Sitter, ...], table_id: str = "") -> Picture:
    """Tables whose names are alike would push each other's pieces out, so one that draws gives its id."""
    key = game, language, sitters, table_id, follow_edits(game)
    picture = _pictures[key] = _pictures.get(key) or picture_of(game, language, sitters)
    return picture


def picture_at(table: Table, language: str) -> Picture:
    return picture_for(table.game, language, tuple(table.sitters), table.id)


def template_loads(spec: GameSpec) -> list[Callable[[], object]]:
    """Calls that each compile one of the templates of a game's table, for whoever would rather do that beforehand."""
    own = templates_of(class_named(spec.picture, Picture).__module__)
    loads = [partial(templates.get_template, name) for name in TABLE_TEMPLATES]
    names = [name for name in own.list_templates(("html", "svg", "css")) if not name.startswith(("print", "preview"))]
    return [*loads, *(partial(own.get_template, name) for name in names)]
