"""`tablee new`."""

import argparse
import json
import re
import shutil
import sys
import unicodedata
from collections.abc import Callable
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path
from string import Template

from tablee.core.errors import TableeError
from tablee.core.messages import quote
from tablee.core.registry import reference_of

LONGEST_NAME = 40
LIGATURES = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "ł": "l"})

# Where each file of `starter/` goes. There its name ends in `.in`, so that no tool takes it for one of ours.
FILES = (
    "README.md",
    "pyproject.toml",
    "src/$module/__init__.py",
    "src/$module/rules.py",
    "src/$module/picture.py",
    "src/$module/locale/fr.po",
    "src/$module/templates/art.svg",
    "src/$module/templates/board.svg",
    "src/$module/templates/cover.svg",
    "src/$module/templates/guide.html",
    "src/$module/templates/style.css",
    "src/$module/templates/tray.html",
    "tests/test_game.py",
)


def add_to(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    about = "write a small working game, to make your own from"
    parser = add_parser("new", help=about, description=f"{about.capitalize()}. It goes in a new folder, here.")
    parser.add_argument("name", nargs="+", metavar="NAME", help="as in frog-race, or Course des grenouilles")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    name = " ".join(" ".join(arguments.name).split())
    game_id = _id_from(name)
    module = "tablee_" + game_id.replace("-", "_")  # so it is no keyword, and hides no library
    if reference_of(game_id) or find_spec(module):
        raise TableeError(f"a game called {game_id} is installed already: choose another name")
    title = name if " " in name else re.sub(r"[-_]+", " ", name).strip()
    title = title[0].upper() + title[1:]
    folder = Path(game_id)
    _write(
        folder, {"id": game_id, "module": module, "title": title, "quoted_title": json.dumps(title, ensure_ascii=False)}
    )
    _say_what_next(game_id, folder / "src" / module)


def _id_from(name: str) -> str:
    if "/" in name or "\\" in name or not name.isprintable():
        raise TableeError(f"{quote(name)} is not a name: give words, not a path, and the game's folder is made here")
    plain = unicodedata.normalize("NFKD", name.casefold().translate(LIGATURES))
    game_id = "-".join(re.findall(r"[a-z0-9]+", "".join(each for each in plain if not unicodedata.combining(each))))
    if not game_id:
        raise TableeError(f"{quote(name)} needs a Latin letter or a digit, for the game's id; its title can be changed")
    if max(len(name), len(game_id)) > LONGEST_NAME:
        raise TableeError(f"a game's name has {LONGEST_NAME} characters at most; its title can be made longer")
    return game_id


def _write(folder: Path, names: dict[str, str]) -> None:
    try:
        folder.mkdir()
    except FileExistsError:
        raise TableeError(f"{folder} exists already, and was left as it is: choose another name") from None
    except OSError as error:
        raise TableeError(f"cannot make the folder {folder}: {error.strerror}") from None
    for file in FILES:
        path = folder / Template(file).substitute(names)
        text = (files("tablee.cli") / "starter" / f"{path.name}.in").read_text("utf-8")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(Template(text).substitute(names), "utf-8")


def _say_what_next(game_id: str, package: Path) -> None:
    """With commands that work as printed, even from an environment that is not activated."""
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    tablee, pytest = (name if _is_on_the_path(name) else f"{python} -m {name}" for name in ("tablee", "pytest"))
    print(f"The game is in {game_id}. Its rules are in {package / 'rules.py'}.\n")
    print(f"Play it     {tablee} serve --with {game_id}")
    print(f"Measure it  {tablee} lab {game_id} --with {game_id} --compare slip=1,2")
    if not find_spec("pytest"):
        print(f"Get pytest  {python} -m pip install pytest")
    print(f"Test it     {pytest} {game_id}\n")
    print(
        "An edit to its templates or its French shows when you reload the page. After one to its Python, serve again."
    )


def _is_on_the_path(command: str) -> bool:
    found = shutil.which(command)
    return found is not None and Path(found).parent == Path(sys.executable).parent
