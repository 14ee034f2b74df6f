"""`tablee track`."""

import argparse
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from tablee.core.errors import InvalidOption
from tablee.core.events import Json
from tablee.files.loading import read_file
from tablee.files.printable import for_terminal
from tablee.games.formula.tracks import vet


def add_to(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    parser = add_parser("track", help="make or check a Formula D track")
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)
    importing = actions.add_parser("import", help="turn a real circuit's centre line into a track")
    importing.add_argument("file", type=Path, metavar="FILE", help="GeoJSON, GPX, KML, KMZ, OpenStreetMap or CSV")
    importing.add_argument("--out", type=Path, required=True, metavar="TRACK.toml", help="where to write the track")
    importing.add_argument("--name", help="of the track (default: the name in the file, or else the file's own)")
    importing.add_argument("--reverse", action="store_true", help="race the other way round")
    importing.set_defaults(run=run_import)
    checking = actions.add_parser("check", help="name each fault of a track, and where it is")
    checking.add_argument("file", type=Path, metavar="TRACK.toml")
    checking.set_defaults(run=run_check)


def run_import(arguments: argparse.Namespace) -> None:
    from tablee.games.formula.tracks.importer import import_circuit
    from tablee.games.formula.tracks.readers import Circuit, read
    from tablee.games.formula.tracks.writer import to_toml

    source, out = arguments.file, arguments.out
    content = read_file(source)
    if out.exists() and out.samefile(source):
        raise InvalidOption(f"--out names the file being imported, {source}: choose another")
    with _naming(source):
        circuit = read(source.name, content)
        if not isinstance(circuit, Circuit):
            raise InvalidOption("this is a track in TOML already, not a centre line: try `tablee track check`")
        imported = import_circuit(circuit, reverse=arguments.reverse)
    track = imported if arguments.name is None else vet(imported | {"name": arguments.name})
    _write(out, to_toml(track))
    print(*map(for_terminal, [f"Wrote {out}. {_summary(track)}", *imported.notes]), sep="\n")


def run_check(arguments: argparse.Namespace) -> None:
    from tablee.games.formula.tracks.readers import Circuit, read

    content = read_file(arguments.file)
    with _naming(arguments.file):
        found = read(arguments.file.name, content)
        if isinstance(found, Circuit):
            raise InvalidOption("this is a centre line, not a track: make one from it with `tablee track import`")
        print(f"No fault found. {_summary(vet(found))}")


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except InvalidOption as error:
        lines = str(error).split("\n")
        raise InvalidOption(f"{path}: {error}" if len(lines) == 1 else "\n  ".join([f"{path}:", *lines])) from None


def _summary(track: Json) -> str:
    stops = ", ".join(str(corner["stops"]) for corner in track["corners"])
    return f"{track['name']}: {len(track['spaces'])} spaces; stops by corner: {stops}."


def _write(path: Path, text: str) -> None:
    """All or nothing: the file takes its place only once it is whole."""
    if path.exists() and not path.is_file():
        raise InvalidOption(f"cannot write {path}: it is not a plain file")
    try:
        target = path.resolve()
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".tablee-") as folder:
            draft = Path(folder, "track.toml")
            draft.write_text(text, encoding="utf-8", newline="\n")
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
    except (OSError, RuntimeError) as error:  # a loop of links is a RuntimeError
        raise InvalidOption(f"cannot write {path}: {getattr(error, 'strerror', None) or error}") from None
