"""The page that shows a track or a mission before the game. The tab holds the document, and sends it to be drawn."""

import re
from collections.abc import Mapping, Sequence
from pathlib import PureWindowsPath

from tablee.core.errors import Faults, InvalidOption, TableeError
from tablee.core.events import Json
from tablee.core.messages import N_, quote
from tablee.core.options import Document
from tablee.core.registry import game_named
from tablee.core.spec import GameSpec, class_named, implied_by
from tablee.display.controls import camera, zoom_buttons
from tablee.display.images import image_address, styles_of
from tablee.display.picture import picture_of
from tablee.display.previews import Preview, PreviewMap
from tablee.display.texts import Texts, notes_in_words
from tablee.pages.rendering import render

THUMBNAIL_PIXELS = 400

Source = Json | str  # a document, or the name of one of the game's own


def previewed(game_id: str, option_name: str) -> tuple[GameSpec, Document]:
    spec = game_named(game_id)
    for option in spec.options:
        if option.name == option_name and isinstance(option, Document) and option.preview:
            return spec, option
    raise InvalidOption(N_("{game} has no preview of {name}"), game=spec.id, name=quote(option_name))


def preview_page(game_id: str, option_name: str, language: str) -> str:
    spec, option = previewed(game_id, option_name)
    texts, preview = Texts(language, spec.package), class_named(option.preview, Preview)
    is_editable = preview.edit is not Preview.edit
    about = {"label": texts(option.label), "start": texts(preview.start), "is_editable": is_editable}
    return render("preview.html", texts, spec=spec, option=option, **about)


def drawn(game_id: str, option_name: str, language: str, source: Source, view: Mapping[str, str]) -> Json:
    spec, option = previewed(game_id, option_name)
    preview = _preview(spec, option, language, source)
    shown = preview.draw(view)
    return _parts(preview, shown, _name(preview, option), ()) | {"options": shown.options}


def thumbnail(game_id: str, option_name: str, language: str, source: Source) -> Json:
    """For the set-up form, which has none of the game's styles."""
    preview = _preview(*previewed(game_id, option_name), language, source)
    shown, picture = preview.draw({}), preview.picture
    box, art = " ".join(map(str, shown.box)), picture.asset("art.svg") + shown.art
    span = f":root {{ --span: {max(shown.box[2:]) / THUMBNAIL_PIXELS:.1f} }}"  # units to a pixel, as the page sets it
    return {"image": image_address(picture, box, art, styles_of(picture) + span, "previewing")}


def drawn_faulty(game_id: str, option_name: str, language: str, file_name: str, content: bytes) -> Json:
    spec, option = previewed(game_id, option_name)
    preview = _preview(spec, option, language, option.default)
    try:
        option.parse(file_name, content)
    except Faults as found:
        shown = preview.draw_faulty(content, found.faults)
        return _parts(preview, shown, PureWindowsPath(file_name).name, found.faults)
    raise InvalidOption(N_("the file has no fault: open it again"))


def edited(game_id: str, option_name: str, language: str, source: Source, edit: str, value: str) -> Json:
    """As an upload is answered, with the `label` of its place in the form. No `document` means that nothing changed."""
    spec, option = previewed(game_id, option_name)
    preview = _preview(spec, option, language, source)
    document, texts = preview.edit(edit, value), preview.texts
    notes = notes_in_words(texts, document)
    if document == preview.picture.game.options[option.name]:
        return {"notes": notes}
    name = document["name"]
    label = texts.common("{name} (edited)", name=texts(name)) if name in option.choices.values() else name
    return {"document": document, "implies": implied_by(spec, {option.name: document}), "label": label, "notes": notes}


def written(game_id: str, option_name: str, language: str, source: Source) -> Json:
    spec, option = previewed(game_id, option_name)
    preview = _preview(spec, option, language, source)
    stem = "-".join(re.findall(r"\w+", _name(preview, option).lower())) or option.name
    return {"name": stem + option.suffixes[0], "text": preview.write()}


def _preview(spec: GameSpec, option: Document, language: str, source: Source) -> Preview:
    return class_named(option.preview, Preview)(picture_of(spec.build({option.name: source}), language))


def _name(preview: Preview, option: Document) -> str:
    name: str = preview.picture.game.options[option.name]["name"]
    return preview.texts(name) if name in option.choices.values() else name


def _parts(preview: Preview, shown: PreviewMap | None, title: str, faults: Sequence[TableeError]) -> Json:
    """Each but the title fills the page's element of the same id."""
    texts = preview.texts
    places = [*(shown.places if shown else ()), *[None] * len(faults)]
    listed = [(texts.error(fault), place) for fault, place in zip(faults, places, strict=False)]
    context = {"shown": shown, "faults": listed, "camera": camera, "zoom_buttons": zoom_buttons}
    return {
        "title": title,
        "board": render("preview_board.html", texts, picture=preview.picture, title=title, **context),
        "tools": render("preview_tools.html", texts, **context),
    }
