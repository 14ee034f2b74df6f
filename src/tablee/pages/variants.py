"""A variant as a page needs it: to keep, to tell, to send as a link and to save as a file."""

from collections.abc import Mapping
from pathlib import Path

from tablee.core.events import Json
from tablee.core.spec import GameSpec
from tablee.display.changes import against_the_usual, name_by_changes
from tablee.display.texts import Texts
from tablee.files.variants import LONGEST_NAME, Variant, parse_variant, variant_toml
from tablee.pages.lobby import as_query, options_by_name


def described(spec: GameSpec, variant: Variant, language: str) -> Json:
    """`variant` is checked already. One that holds a user's track or mission is too large for a `path`."""
    texts, game = Texts(language, spec.package), spec.build(variant.options)
    named = Variant(variant.name or name_by_changes(texts, spec, game.options)[:LONGEST_NAME], variant.options)
    holds_a_file = any(isinstance(value, Mapping) for value in variant.options.values())
    return {
        "variant": {"game": spec.id, "name": named.name, "options": named.options, "players": game.players},
        "settled": options_by_name(game),
        "changes": against_the_usual(texts, spec, game.options),
        "path": "" if holds_a_file else f"/new/{spec.id}?{as_query({'variant': named.name, **named.options})}",
        "file": variant_toml(spec, named),
    }


def described_file(path: str, file_name: str, language: str) -> Json:
    return described(*parse_variant(file_name, Path(path).read_bytes()), language)
