"""What a player can touch at one moment: spots on the ship, and buttons on the console."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from markupsafe import Markup

from tablee.core.events import Json
from tablee.core.state import State
from tablee.display import Box, Point, focus_on, plays, suggested
from tablee.games.crusade.picture.goals import Course, goals_of
from tablee.games.crusade.picture.layout import BIG, SIDE, Layout, around
from tablee.games.crusade.picture.words import Words
from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.squads.deadline import why_lost

INSET = 4
CANCEL = "cancel"


@dataclass(frozen=True)
class Spot:
    """`hint` is a line that shows while the spot is pointed at, and `tip` a few words."""

    id: str
    at: Point
    style: str
    touch: Markup
    size: tuple[float, float] = (SIDE - INSET, SIDE - INSET)
    hint: list[Point] = field(default_factory=list)
    tip: str = ""
    art: str = ""


@dataclass(frozen=True)
class Tag:
    at: Point
    text: str
    is_friend: bool = False


@dataclass(frozen=True)
class Button:
    id: str
    text: str
    touch: Markup
    style: str = ""
    note: str = ""
    art: str = ""


class Controls:
    """This base offers nothing, as to someone who is watching."""

    template = "console.html"

    def __init__(self, words: Words, layout: Layout, battle: Battle, view: Json, seat: int | None) -> None:
        self.words, self.layout, self.battle, self.view = words, layout, battle, view
        self.texts = words.texts
        self.acting: int = battle.player if battle.player >= 0 else battle.turn.seat
        self.seat = self.acting if seat is None else seat  # whose squad the console shows
        self.figures: dict[str, Json] = {figure["name"]: figure for figure in view["figures"]}
        self.ask = ""
        self.readout = Markup()
        self.spots: list[Spot] = []
        self.tags: list[Tag] = []
        self.buttons: list[Button] = []
        self.touches: dict[str, Markup] = {}  # by the name of a marine or of a card
        self.remarks: dict[str, str] = {}  # why a figure cannot be chosen or attacked, by its name
        self.off_limits = ""  # why a square is not offered
        self.labels: dict[str, str] = {}
        self.questions: dict[str, str] = {}
        self.urged = ""  # the id of the one spot or button that the table suggests
        self.on_escape = ""
        self.ready: list[str] = []
        self.spent = [name for name, figure in self.figures.items() if figure["acted"] and figure["seat"] is not None]
        self.playable: list[str] = []
        self.chosen = ""
        self.chosen_card = ""
        self.seen: list[int] = []
        self.area: list[int] = []
        self.fire: list[Point] = []
        self.route: list[Point] = []  # of a plan that is being shown
        self.goals = goals_of(words, view, bool(why_lost(battle)))
        self.course: Course | None = None  # the chosen marine's
        self.box: Box = self._round_the_squad()

    def play(self, id: str, text: str, moves: list[str], style: str = "", note: str = "", art: str = "") -> None:
        self.buttons.append(Button(id, text, plays(moves, f"{text} {note}".strip()), style, note, art))

    def propose(self, id: str, text: str, focus: str, style: str = "") -> None:
        self.buttons.append(Button(id, text, focus_on(focus, text), style))

    def mark(self, figure: Json, touch: Markup, hint: list[Point] | None = None, tip: str = "") -> None:
        side = (2 * SIDE if figure["kind"] == BIG else SIDE) - INSET / 2
        at = self.layout.of(figure)
        self.spots.append(Spot(f"target-{figure['name']}", at, "c-target", touch, (side, side), hint or [], tip))

    def look_at(self, points: Iterable[Point]) -> None:
        self.box = around(points)

    def style_of(self, button: Button) -> str:
        """What is urged is green, unless it is dangerous or only a way back."""
        return button.style or ("primary" if button.id == self.urged != CANCEL else "")

    def _round_the_squad(self) -> Box:
        placed = [figure for figure in self.view["figures"] if figure["square"] and figure["seat"] == self.acting]
        active = [figure for figure in placed if self.view["active"] and figure["id"] == self.view["active"]["id"]]
        if not placed or self.view["stage"] in ("muster", "over"):
            return self.layout.world
        return around(map(self.layout.of, active or placed), 2 * SIDE)


def next_move(state: State) -> str:
    return suggested(state.sight(state.player), most=1)[0]
