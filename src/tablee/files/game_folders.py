"""Games that are used from their folder, before they are packaged."""

import re
import sys
from importlib.machinery import PathFinder
from importlib.util import find_spec
from pathlib import Path

from tablee.core import registry
from tablee.core.errors import InvalidOption
from tablee.core.spec import class_named
from tablee.files.loading import FilePath, read_file

REFERENCE = re.compile(r"\w+(\.\w+)*:\w+(\.\w+)*")


def use_folder(folder: FilePath) -> list[str]:
    """Add the games that the folder's `pyproject.toml` declares, as if it were installed, and give their ids.

    This holds for the process, and for those that it starts from now on. Raises InvalidOption.
    """
    root = Path(folder)
    source = (root / "src" if (root / "src").is_dir() else root).resolve()
    games = _declared_in(root / "pyproject.toml")
    for game_id, reference in games.items():
        _require_own_names(game_id, reference, source)
    for game_id, reference in games.items():
        registry.add_unpackaged(game_id, reference, str(source))
    for game_id in games:
        try:
            spec = registry.game_named(game_id)
        except registry.WrongEntryPoint as error:
            raise InvalidOption(f"{root / 'pyproject.toml'}: {error}") from None
        class_named(spec.picture, object)  # it should fail now, and not quietly drop out of the lobby
    return list(games)


def _declared_in(file: Path) -> dict[str, str]:
    from tablee.files.parsing import parse_toml
    from tablee.files.text import Text

    if not file.is_file():
        raise InvalidOption(f"{file.parent} is not a game's folder: it has no {file.name}. `tablee new` makes one")
    try:
        games: object = parse_toml("".join(Text(read_file(file)).pieces()))
    except InvalidOption as error:
        raise InvalidOption(f"{file}: {error}") from None
    for key in ("project", "entry-points", registry.GAMES):
        games = games.get(key) if isinstance(games, dict) else None
    if not games or not isinstance(games, dict) or not all(REFERENCE.fullmatch(str(each)) for each in games.values()):
        section = f'[project.entry-points."{registry.GAMES}"]'
        raise InvalidOption(f'{file} must declare each game under {section}, as in: my-game = "my_module:SPEC"')
    return games


def _require_own_names(game_id: str, reference: str, source: Path) -> None:
    """The folder may stand in for an installed copy of its own game, and for nothing else."""
    module = re.split(r"[.:]", reference)[0]
    own = PathFinder.find_spec(module, [str(source)])
    if own is None:
        raise InvalidOption(f"the game {game_id} is declared in the module {module}, which is not in {source}")
    taken_by = registry.reference_of(game_id)
    if taken_by not in (None, reference):
        raise InvalidOption(f"another game has the id {game_id} already")
    other = find_spec(module)
    is_replaced = taken_by == reference and module not in sys.modules
    if other and other.origin and own.origin and Path(other.origin).resolve() != Path(own.origin) and not is_replaced:
        raise InvalidOption(f"the module {module} in {source} would hide another of that name: {other.origin}")
