"""Runs in Pyodide as the site is built, and packs Python's files.

A module that is imported at the start goes as bytecode, which loads several times sooner. Any other goes as source with
no comment, which is less than half the size.
"""

import ast
import importlib.util
import json
import marshal
import sys
import tomllib
import zipfile
from collections.abc import Collection, Iterable, Iterator
from fnmatch import fnmatch
from importlib.metadata import distributions
from pathlib import Path

PLACE = Path("/pocket")  # as in the browser: a template's bytecode is found by its path
PROJECT, LIBRARIES, SITE = Path("/project"), Path("/libraries"), Path("/site")
UNCHECKED = (1).to_bytes(4, "little") + bytes(8)

UNUSED_STANDARD = """
    _aix_support.py _android_support.py _apple_support.py _ios_support.py _osx_support.py _pydatetime.py _pydecimal.py
    _pyio.py _pyrepl/* bdb.py cProfile.py dbm/* doctest.py ftplib.py http/cookie*
    http/server.py imaplib.py logging/config.py
    logging/handlers.py mailbox.py modulefinder.py multiprocessing/* optparse.py pdb.py pickletools.py plistlib.py
    poplib.py profile.py pstats.py pydoc.py smtplib.py socketserver.py sqlite3/* tarfile.py trace.py unittest/* wave.py
    wsgiref/* xmlrpc/*
"""
UNUSED_OF_LIBRARIES = "*.dist-info/* *.libs/* *-linux-*.so *.c *.pyi bin/* pydantic/mypy.py pydantic/v1/* babel/*.dat"
UNUSED_OF_OURS = """
    *.so *.pyd *.png */__pycache__/* tablee/adapters/* tablee/cli/* tablee/testing/* tablee/web/*
    tablee/pocket/static/* tablee/pocket/workers/* tablee/processes/pool.py tablee/__main__.py
    tablee/tables/storage/[!_i]* tablee/games/*/command.py tablee/games/*/research/encoder.py
    tablee/games/*/research/writer.py
    tablee/lab/cluster.py tablee/lab/executors.py tablee/lab/option_texts.py tablee/lab/running.py
    tablee/lab/terminal.py
"""
ONLY_TO_BUILD = "babel/messages/*"


def write_all() -> None:
    languages = ["root", "en", *(path.stem for path in (PROJECT / "src/tablee/locale").glob("*.po"))]
    data = ["babel/global.dat", *(f"babel/locale-data/{language}.dat" for language in languages)]
    libraries = [*_used(_names(LIBRARIES), UNUSED_OF_LIBRARIES), *data]
    _place(LIBRARIES, libraries)
    _place(PROJECT / "src", _used([f"tablee/{name}" for name in _names(PROJECT / "src/tablee")], UNUSED_OF_OURS))
    _register_games()
    (PLACE / "tablee/pocket/ready-made").mkdir()
    sys.path.append(str(PLACE))
    from tablee.pocket import front

    front.make_ready()
    for path, style in front.styles().items():
        _write(SITE / "app" / path, style.encode())
    started = {getattr(module, "__file__", None) for module in sys.modules.values()}

    _write_tree(SITE / "runtime/libraries.pack", _used(libraries, ONLY_TO_BUILD), started)
    _write_tree(SITE / "app/tablee.pack", sorted(set(_names(PLACE)) - set(libraries)), started)
    standard = next(Path("/lib").glob("python*.zip"))
    with zipfile.ZipFile(standard) as source, zipfile.ZipFile(SITE / "runtime/standard.pack", "w") as pack:
        for name in _used(source.namelist(), UNUSED_STANDARD):
            packed, content = _packed(name, source.read(name), str(standard / name) in started)
            pack.writestr(zipfile.ZipInfo(packed), content)
    (SITE / "licences.txt").write_text("\n\n".join(_licences()))


def _names(folder: Path) -> list[str]:
    return [str(place.relative_to(folder) / name) for place, _, names in folder.walk() for name in names]


def _used(names: Iterable[str], unused: str) -> list[str]:
    return sorted(name for name in names if not any(fnmatch(name, pattern) for pattern in ["*/", *unused.split()]))


def _packed(name: str, content: bytes, as_bytecode: bool) -> tuple[str, bytes]:
    if not name.endswith(".py"):
        return name, content
    tree = ast.parse(content)
    if not name.startswith(("pyodide", "_pyodide")):  # it reads its own docstrings
        for node in ast.walk(tree):
            if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(node):
                node.body[0].value.value = ""
    if not as_bytecode:
        return name, ast.unparse(tree).encode()
    code = compile(tree, name, "exec", dont_inherit=True)
    return f"{name}c", importlib.util.MAGIC_NUMBER + UNCHECKED + marshal.dumps(code)


def _place(folder: Path, names: Iterable[str]) -> None:
    for name in names:
        _write(PLACE / name, (folder / name).read_bytes())


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def _register_games() -> None:
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]
    lines = []
    for group in ("tablee.games", "tablee.companions"):
        lines += [f"[{group}]", *(f"{name} = {spec}" for name, spec in project["entry-points"][group].items())]
    folder = PLACE / f"tablee-{project['version']}.dist-info"
    _write(folder / "entry_points.txt", "\n".join(lines).encode())
    _write(folder / "METADATA", f"Name: tablee\nVersion: {project['version']}\n".encode())


def _write_tree(pack: Path, names: Iterable[str], started: Collection[str | None]) -> None:
    """As `plant` reads it, in python.js."""
    files = dict(_packed(name, (PLACE / name).read_bytes(), str(PLACE / name) in started) for name in names)
    index = [(name, len(content)) for name, content in files.items()]
    pack.write_bytes(b"".join([json.dumps(index).encode(), b"\n", *files.values()]))


def _licences() -> Iterator[str]:
    yield f"Tablée\n\n{(PROJECT / 'LICENSE').read_text()}"
    yield (
        "Pyodide is under the Mozilla Public License 2.0, and its source is at https://github.com/pyodide/pyodide.\n"
        "It holds Python, under the Python Software Foundation's licence: https://docs.python.org/3/license.html."
    )
    for library in sorted(distributions(path=[str(LIBRARIES)]), key=lambda each: each.name):
        texts = [file.read_text() for file in library.files or () if "LICENSE" in file.name.upper()]
        yield "\n\n".join([f"{library.name} {library.version}", *texts])
