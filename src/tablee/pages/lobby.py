"""The lobby, and the pages that set a table up and give the rules."""

import logging
import math
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from urllib.parse import urlencode

from markupsafe import Markup

from tablee.core.events import Json
from tablee.core.game import Game
from tablee.core.options import Option
from tablee.core.registry import companion_ids, game_ids, spec_of
from tablee.core.spec import GameSpec
from tablee.display.editing import fault_behind
from tablee.display.picture import Picture, picture_of
from tablee.display.texts import Texts
from tablee.files.ready_made import ready_made
from tablee.files.variants import as_given
from tablee.pages.book import book_of
from tablee.pages.listing import listed
from tablee.pages.rendering import BOT_LABELS, is_on_one_device, picture_at, render
from tablee.series import kinds_of
from tablee.tables.model.seating import STAND_IN_BOT
from tablee.tables.model.seats import holder_of
from tablee.tables.model.table import Summary, Table

FINISHED_SHOWN = 10
MOST_FINISHED = 100

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Shelf:
    """All that the lobby shows of the games, so that the pocket can draw it before it has loaded any.

    `titles` are by a game's id, and by that with a kind of series after it.
    """

    cards: Markup
    titles: dict[str, str]


def lobby_page(tables: Iterable[Summary], token: str, language: str, is_shared: bool) -> str:
    """`is_shared` says, here and below, whether other devices can reach the tables."""
    shelf, texts = _ready_shelf(language), Texts(language)
    tables = list(tables)
    running, finished = listed(tables, shelf.titles, texts, holder_of(token))
    lists = {
        "running": running,
        "finished": finished[:FINISHED_SHOWN],
        "earlier": finished[FINISHED_SHOWN:MOST_FINISHED],
    }
    book = book_of(tables, shelf.titles, texts, holder_of(token))
    return render("lobby.html", texts, cards=shelf.cards, is_shared=is_shared, book=book, **lists)


def setup_page(
    game_id: str,
    language: str,
    friends: bool,
    is_shared: bool,
    series: str = "",
    guest_bots: Sequence[str] = (),
    asked: Json | None = None,
) -> str:
    picture = picture_of(spec_of(game_id).build({}), language)
    preset_names = {name for preset in picture.game.spec.presets.values() for name in preset.options}
    usual = {option.name: option.default for option in picture.game.spec.options if option.name in preset_names}
    others = [_friend() if friends else "normal"] * (picture.game.spec.players.high - 1)
    players = max(picture.game.players, min(2, 1 + len(others))) if friends else picture.game.players
    sitters = [(kind, "") for kind in ("me", *others)]
    return _setup_form(
        picture,
        sitters,
        players,
        is_shared,
        usual=usual,
        source=None,
        series=series,
        guest_bots=guest_bots,
        asked=asked,
    )


def play_on_page(
    table: Table, at: int, settled: Json, token: str, language: str, is_shared: bool, guest_bots: Sequence[str] = ()
) -> str:
    """The set-up of a table that goes on from a stop of this one's replay. `settled` is from `options_by_name`."""
    mine = table.held_by(token) or table.people[:1] or [0]
    sitters = [
        ("me", seat.name or "") if number in mine else (_offered(seat.own_bot, guest_bots) or _friend(), "")
        for number, seat in enumerate(table.seats)
    ]
    picture = picture_at(table, language)
    return _setup_form(
        picture, sitters, len(sitters), is_shared, source=table.id, at=at, settled=settled, guest_bots=guest_bots
    )


def rules_page(picture: Picture, options: Json) -> str:
    return render("rules.html", picture.texts, picture=picture, options=options, query=as_query(options))


def as_query(options: Json) -> str:
    return urlencode(
        {name: str(value).lower() if isinstance(value, bool) else value for name, value in options.items()}
    )


def game_titles(language: str) -> dict[str, str]:
    """Of the games that load, the shortest first."""
    games = game_ids()
    return {key: title for key, title in _ready_shelf(language).titles.items() if key in games}


def game_style(game_id: str, language: str) -> str:
    """A browser says nothing of a style sheet that it is refused, so an unpackaged game's shows its own fault."""
    picture = picture_of(spec_of(game_id).build({}), "en")
    try:
        return picture.asset("style.css")
    except Exception as error:
        if not (fault := fault_behind(error)):
            raise
        words = re.sub(r'["\\\n]', " ", Texts(language).error(fault))
        look = "position: fixed; inset: auto 0 0; z-index: 99; padding: 8px; background: #b93a22; color: #fff"
        return f'body::before {{ content: "{words[0].upper()}{words[1:]}."; {look}; }}'


def partners_in_words(picture: Picture) -> str:
    teams = [picture.joined([str(seat + 1) for seat in team]) for team in picture.partners()]
    return "\n".join(picture.texts.common("Seats {seats} are partners.", seats=team) for team in teams)


def options_asked(query: Mapping[str, str], spec: GameSpec) -> Json:
    options = {option.name: _value_of(option, query[option.name]) for option in spec.options if option.name in query}
    return options | ({"preset": query["preset"]} if "preset" in query else {})


def _value_of(option: Option, text: str) -> object:
    """A text that makes no sense stays as it is, for the option to refuse."""
    if isinstance(option.default, bool):
        return {"true": True, "false": False}.get(text, text)
    return int(text) if isinstance(option.default, int) and re.fullmatch(r"-?[0-9]{1,18}", text) else text


def options_by_name(game: Game) -> Json:
    """As an address can hold them: a game's own track or mission by its name, and a user's not at all."""
    given = {option.name: as_given(option, game.options[option.name]) for option in game.spec.options}
    return {name: value for name, value in given.items() if not isinstance(value, dict)}


def _friend() -> str:
    return "me" if is_on_one_device() else "open"


def _offered(bot: str | None, guest_bots: Sequence[str]) -> str | None:
    return bot if bot in (None, *BOT_LABELS, *guest_bots) else STAND_IN_BOT


def _setup_form(
    picture: Picture, sitters: list[tuple[str, str]], players: int, is_shared: bool, **context: object
) -> str:
    """`sitters` gives each seat's kind and name as the form opens."""
    warns = not is_shared and any(kind == "open" for kind, _ in sitters[:players])
    return render(
        "setup.html", picture.texts.common, picture=picture, sitters=sitters, players=players, warns=warns, **context
    )


def _ready_shelf(language: str) -> Shelf:
    return ready_made(f"shelf {language}", lambda: _shelf(language))


def _shelf(language: str) -> Shelf:
    pictures = []
    for game_id in (*game_ids(), *companion_ids()):
        try:
            pictures.append(picture_of(spec_of(game_id).build({}), language))
        except Exception as error:  # noqa: BLE001 - one broken package must not empty the lobby
            log.error("the game %s cannot be loaded: %r", game_id, error)
    pictures.sort(key=lambda picture: picture.game.spec.minutes or math.inf)
    cards = Markup(render("game_cards.html", Texts(language), pictures=pictures))
    titles = {}
    for picture in pictures:
        spec = picture.game.spec
        titles[spec.id] = picture.texts(spec.title)
        titles |= {f"{spec.id} {kind.id}": picture.texts(kind.title) for kind in kinds_of(spec).values()}
    return Shelf(cards, titles)
