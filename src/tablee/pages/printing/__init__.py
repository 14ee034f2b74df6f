"""Print and play: from a picture and a person's choices to sheets of paper, which the browser prints."""

from dataclasses import dataclass

from markupsafe import Markup

from tablee.core.options import Document
from tablee.display.markup import filled
from tablee.display.picture import Picture
from tablee.display.printables import Printable, PrintedBoard, PrintedCutOuts, PrintedPage
from tablee.pages.lobby import as_query, options_by_name
from tablee.pages.printing import cut_outs, posters
from tablee.pages.printing.choices import FOOTER, MARGIN, OFFERED, PAPERS, Choices, choices_asked
from tablee.pages.rendering import render

__all__ = ["choices_asked", "preview_of", "print_page"]


@dataclass(frozen=True)
class PrintedRules(Printable):
    """They run over as many pages as they need."""

    text: Markup


KINDS = {PrintedCutOuts: "cut-outs", PrintedBoard: "board", PrintedPage: "page", PrintedRules: "rules"}


def print_page(picture: Picture, choices: Choices, is_awaited: bool = False) -> str:
    """If `is_awaited`, the page asks for its preview: its track or mission is a file that only the browser has."""
    preview = None if is_awaited else Markup(preview_of(picture, choices))
    return render("print.html", picture.texts, picture=picture, choices=choices, preview=preview)


def preview_of(picture: Picture, choices: Choices) -> str:
    """The choices, and every sheet."""
    parts, paper = parts_of(picture), PAPERS[choices.paper]
    choices.require_parts([part.key for part in parts])
    return render(
        "print_preview.html",
        picture.texts,
        picture=picture,
        choices=choices,
        offered=OFFERED,
        parts=parts,
        kinds=[next(name for kind, name in KINDS.items() if isinstance(part, kind)) for part in parts],
        has_backs=any(map(_has_backs, parts)),
        subject=_subject(picture),
        query=as_query(options_by_name(picture.game)),
        paper=paper,
        room=paper.room,
        margin=MARGIN,
        footer=FOOTER,
        cut_outs=cut_outs,
        posters=posters,
    )


def parts_of(picture: Picture) -> list[Printable]:
    """What has backs comes first, so that its fronts are the odd pages whatever else is left out."""
    texts = picture.texts.common
    parts = sorted(picture.printables(), key=lambda part: not _has_backs(part))
    guide = picture.asset("guide.html", on_paper=True) or filled("<p>{}</p>", picture.texts(picture.game.spec.summary))
    parts.append(PrintedRules("rules", texts("Rules"), "", guide))
    if reminder := picture.asset("print_reminder.html", on_paper=True):
        parts.append(PrintedPage("reminder", texts("Reminder"), "", reminder))
    return parts


def _has_backs(part: Printable) -> bool:
    return isinstance(part, PrintedCutOuts) and any(each.back for each in part.cut_outs)


def _subject(picture: Picture) -> str:
    """As in "Monaco · 4 players"."""
    game, names = picture.game, []
    for option in game.spec.options:
        if isinstance(option, Document):
            name = game.options[option.name]["name"]
            names.append(picture.texts(name) if name in option.choices.values() else name)
    return " · ".join([*names, picture.texts.common.plural("{count} player", "{count} players", game.players)])
