"""A variant: a name and a set of options. Its file is TOML."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path, PurePath
from typing import Annotated, Any

from pydantic import PlainValidator

from tablee.core.errors import InvalidOption
from tablee.core.events import Json
from tablee.core.messages import N_, quote
from tablee.core.options import Document, Option
from tablee.core.registry import game_named
from tablee.core.spec import GameSpec
from tablee.files.loading import FilePath, read_file, with_files_read
from tablee.files.parsing import parse_toml
from tablee.files.printable import cleaned, is_visible
from tablee.files.shapes import NOT_A_TABLE, FileShape, first_faults, or_else, refusal, shaped
from tablee.files.text import Text

LONGEST_NAME = 60
LARGEST_VARIANT = 1_000_000  # it may hold a whole track


@dataclass(frozen=True)
class Variant:
    """An option that is left out has its default. One that has no name yet is called by what it changes."""

    name: str
    options: Json


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise refusal(N_("{where} must be a text in quotation marks, not {value}"))
    return value


class _VariantFile(FileShape):
    game: Annotated[str, PlainValidator(_text)] = ""
    name: Annotated[str, PlainValidator(_text)] = ""
    options: Annotated[dict[str, Any], or_else(NOT_A_TABLE)] = {}  # noqa: RUF012 - pydantic copies it


def checked_variant(spec: GameSpec, name: str, options: Mapping[str, object]) -> Variant:
    """With only what differs from the usual rules. It opens no path, so the options may be a client's."""
    name = cleaned(name)
    if len(name) > LONGEST_NAME or (name and not is_visible(name)):
        raise InvalidOption(N_("a name must have 1 to {most} visible characters"), most=LONGEST_NAME)
    return Variant(name, unusual_options(spec, spec.build(options).options))


def unusual_options(spec: GameSpec, settled: Json) -> Json:
    """Those that are not at their default. One of the game's own tracks or missions goes by its name."""
    found = {}
    for option in spec.options:
        value = as_given(option, settled[option.name])
        if value != (option.default_from(settled) if option.default_from else option.default):
            found[option.name] = value
    return found


def as_given(option: Option, settled: object) -> object:
    if isinstance(option, Document):
        return next((name for name in option.choices if option.built_in(name) == settled), settled)
    return settled


def parse_variant(
    file_name: str, content: bytes, spec: GameSpec | None = None, folder: Path | None = None
) -> tuple[GameSpec, Variant]:
    """With `spec`, it must be a variant of that game. Only with a `folder` may it name other files."""
    spec, written = _as_written(file_name, content, spec, folder)
    return spec, checked_variant(spec, written.name, written.options)


def _as_written(file_name: str, content: bytes, spec: GameSpec | None, folder: Path | None) -> tuple[GameSpec, Variant]:
    if len(content) > LARGEST_VARIANT:
        raise InvalidOption(N_("the file is over {size} MB"), size=LARGEST_VARIANT // 1_000_000)
    written = parse_toml(Text(content).start(LARGEST_VARIANT))
    if not written.keys() & {"game", "options"}:
        raise InvalidOption(N_("the file is not a variant: it has neither a game nor an [options] section"))
    read, faults = shaped(_VariantFile, written, "variant")
    if read is None or faults:
        raise first_faults(faults)
    if spec is None and not read["game"]:
        raise InvalidOption(N_("{where} is missing"), where="game")
    spec = spec or game_named(read["game"])
    if read["game"] not in ("", spec.id):
        raise InvalidOption(N_("this is a variant of {other}, not of {game}"), other=quote(read["game"]), game=spec.id)
    options = with_files_read(spec.options, read["options"], folder) if folder else read["options"]
    name = cleaned(read["name"]) or cleaned(PurePath(file_name).stem)[:LONGEST_NAME]
    return spec, Variant(name, options)


def load_variant(spec: GameSpec, path: FilePath) -> Variant:
    """It keeps each option that the file names, even at its default, so that nothing else can set it unnoticed."""
    content = read_file(path)
    try:
        _, written = _as_written(Path(path).name, content, spec, Path(path).parent)
        variant = checked_variant(spec, written.name, written.options)
    except InvalidOption as error:
        raise InvalidOption("{file}: {cause}", file=Path(path), cause=error) from None
    settled = spec.build(variant.options).options
    named = {each.name: as_given(each, settled[each.name]) for each in spec.options if each.name in written.options}
    return Variant(variant.name, variant.options | named)


def variant_toml(spec: GameSpec, variant: Variant) -> str:
    import tomli_w

    return tomli_w.dumps({"game": spec.id, "name": variant.name, "options": variant.options})
