"""What the site shows before Python has started, drawn as the site is built. That also fills the ready-made folder."""

import json
from importlib import import_module

from tablee.core.events import Json
from tablee.core.registry import companion_ids, game_ids, spec_of
from tablee.core.spec import GameSpec, class_named
from tablee.display.picture import Picture, picture_of, templates_of
from tablee.display.templating import Templates
from tablee.display.texts import LANGUAGES, Texts
from tablee.pages.lobby import lobby_page
from tablee.pages.rendering import draw_for_one_device, templates
from tablee.tables.bots.preparing import make_ready_beforehand

PAPER = "#f5ecdb"
TEMPLATE_KINDS = ("html", "svg", "css")


def make_ready() -> None:
    """It also imports all that a visit will, which tells the build what to compile."""
    for module in ("tablee.pocket.door", "babel.dates"):
        import_module(module)
    draw_for_one_device()
    environments = [templates]
    for spec in _specs():
        environments.append(templates_of(class_named(spec.picture, Picture).__module__))
        make_ready_beforehand(spec.build(spec.first_game))
    for environment in environments:
        for name in environment.list_templates(TEMPLATE_KINDS):
            environment.get_template(name)
    for language in LANGUAGES:
        _front(language)


def styles() -> dict[str, str]:
    """By their addresses on a server."""
    return {f"games/{spec.id}/style.css": picture_of(spec.build({}), "en").asset("style.css") for spec in _specs()}


def index(app: str, runtime: str, packs: dict[str, int]) -> str:
    """`app` and `runtime` are the site's folders, and `packs` the size of each large download."""
    site = {"app": app, "runtime": runtime, "packs": packs, "fronts": {each: _front(each) for each in LANGUAGES}}
    speakers = [Texts(language) for language in LANGUAGES]
    return Templates("tablee.pocket").get_template("index.html").render(site=site, speakers=speakers, paper=PAPER)


def manifest(app: str) -> str:
    sizes = [(size, purpose) for size in (192, 512) for purpose in ("any", "maskable")]
    icons = [
        {"src": f"{app}icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size, purpose in sizes
    ]
    colours = {"background_color": PAPER, "theme_color": PAPER}
    return json.dumps({"name": "Tablée", "start_url": "./", "display": "standalone", "icons": icons, **colours})


def _specs() -> list[GameSpec]:
    return [spec_of(name) for name in (*game_ids(), *companion_ids())]


def _front(language: str) -> Json:
    texts = Texts(language)
    return {
        "lobby": lobby_page([], "", language, False),
        "downloading": texts("Fetching the games, this once…"),
        "starting": texts("Setting the table…"),
        "unreachable": texts("The games could not be fetched. Check the connection, and try again."),
        "failed": texts("Tablée has stopped, or cannot run in this browser. The moves already shown are saved."),
        "again": texts("Try again"),
        "forgetful": texts(
            "This browser refuses to keep games: they last until you close or reload this page. Save those that matter."
        ),
        "close": texts("Close"),
    }
