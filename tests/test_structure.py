"""The shape of the source, where import-linter cannot hold it."""

import ast
from pathlib import Path

import pytest

import tablee

SOURCE = Path(__file__).parents[1] / "src"
FILES = {
    ".".join(path.relative_to(SOURCE).with_suffix("").parts).removesuffix(".__init__"): path
    for path in (SOURCE / "tablee").rglob("*.py")
}
GAMES = [path.parent for path in (SOURCE / "tablee" / "games").glob("*/__init__.py")]


def imported_by(path):
    """Each module with the name taken from it, if any. Imports for type checking and inside functions count."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from ((alias.name, None) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                inner = f"{node.module}.{alias.name}"
                yield (inner, None) if inner in FILES else (node.module, alias.name)


def circles(imports):
    def reached_from(start):
        found, waiting = set(), [start]
        while waiting:
            new = imports[waiting.pop()] - found
            found |= new
            waiting += new
        return found

    reach = {module: reached_from(module) for module in imports}
    return {frozenset(other for other in reach[module] if module in reach[other]) for module in imports} - {frozenset()}


def test_a_circle_is_found_whole():
    assert circles({"a": {"b"}, "b": {"c"}, "c": {"a", "d"}, "d": set()}) == {frozenset("abc")}


def test_no_import_circle_has_more_than_four_files():
    imports = {module: {name for name, _ in imported_by(path) if name in FILES} for module, path in FILES.items()}
    assert [sorted(circle) for circle in circles(imports) if len(circle) > 4] == []


def test_no_folder_has_more_than_18_modules():
    folders = {path.parent for path in FILES.values()}
    assert [folder for folder in folders if len(list(folder.glob("*.py"))) > 18] == []


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_each_game_has_the_same_parts(game):
    parts = {path.relative_to(game).parts[0] for path in FILES.values() if path.is_relative_to(game)}
    common = {"__init__.py", "game.py", "rules", "position", "bot", "picture", "research"}
    assert parts - {"tracks", "missions", "series.py", "companion"} == common
    assert (game / "rules" / "settings.py").is_file()


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_our_games_draw_animate_translate_and_evaluate_with_public_names(game):
    public = {"tablee.display": tablee.display.__all__, "tablee.evaluation": tablee.evaluation.__all__}
    used = {found for path in game.rglob("*.py") for found in imported_by(path)}
    used = {(module, name) for module, name in used if module.startswith((*public, "tablee.core.suggestion"))}
    assert {module for module, _ in used} >= set(public)
    assert [(module, name) for module, name in used if name not in public.get(module, ())] == []
