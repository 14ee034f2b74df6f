"""A match as a spectator sees it, in words or as its picture."""

import json

from tablee.core.match import Match
from tablee.display.picture import picture_of

EVENTS_RETOLD = 12


class Html(str):
    """Text that a notebook draws."""

    def _repr_html_(self) -> str:
        return str(self)


def as_html(match: Match) -> Html:
    return Html(match._repr_html_())


def as_text(match: Match) -> str:
    """The latest events, then the view, a key a line."""
    facts = [f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in match.state.view(None).items()]
    return "\n".join([*lines_since(match, -EVENTS_RETOLD), "", *facts]).lstrip()


def lines_since(match: Match, since: int) -> list[str]:
    picture = picture_of(match.game, "en")
    return [line.striptags() for event in match.events(None, since) if (line := picture.narrate(event))]
