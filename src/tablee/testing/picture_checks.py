"""The checks of a game's picture: it draws, and each thing that can be touched plays a legal move."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from markupsafe import Markup

from tablee.core.events import Event
from tablee.core.state import OVER, State
from tablee.display.editing import described, places_of
from tablee.display.picture import Drawing, Picture, picture_of
from tablee.display.texts import LANGUAGES
from tablee.testing.touchables import Touchables
from tablee.testing.trial import Breach, Trial, require

DRAWS = "the picture draws, and tells every event"
TOUCHES = "each thing that can be touched plays a legal move"

ASSETS = ("art.svg", "scenery.svg", "cover.svg", "style.css", "guide.html")
NONSENSE = ("x", "-1", "99", "²", "[", "null", "a|b|c", "9" * 500)
NOVEL_MOMENTS = 10
SEEDED_MOMENTS = 4
EVENTS_OF_A_KIND = 3
FOCI_FOLLOWED = 6  # at a moment, or as many more as it takes to reach a move
MOST_FOCI = 300
IDLE_TURNS = 3


class Selections:
    """A selection may change nothing if it is the one that a turn opens with. So one a turn may, and not every one."""

    def __init__(self) -> None:
        self._idle_at: set[int] = set()
        self._any_works = False

    def note(self, step: int, focus: str, changes: bool) -> None:
        self._any_works |= changes
        if not changes:
            is_excused = step not in self._idle_at and (self._any_works or len(self._idle_at) < IDLE_TURNS)
            require(is_excused, f"selecting {focus!r} changes nothing in the drawing")
            self._idle_at.add(step)


def check_picture(trial: Trial) -> None:
    """As at a table, one picture in each language serves for the whole game."""
    trial.at = 0
    with _holding(DRAWS, trial):
        pictures = [picture_of(trial.game, language) for language in LANGUAGES]
        for picture in pictures:
            for asset in ASSETS:
                picture.asset(asset)
    moments, told, state = _moments(trial), Counter[str](), trial.game.start()
    selections = Selections()
    for step in range(len(trial.offers)):
        trial.at = step
        if step in moments:
            pictures.append(pictures.pop(0))
            with _holding(DRAWS, trial):
                _check_moment(pictures[0], state, trial, selections)
        if state.player != OVER:
            before, state = state, state.copy()
            events = state._events = list[Event]()
            state.apply(trial.actions[step])
            told.update(event.kind for event in events)
            trial.at += 1
            with _holding(DRAWS, trial):
                _tell(
                    pictures,
                    before,
                    [each for each in events if step in moments or told[each.kind] <= EVENTS_OF_A_KIND],
                )


def _moments(trial: Trial) -> set[int]:
    """The start, the end, a few steps by lot, and a turn for each kind of move that is made."""
    turns = [step for step, (player, _, _) in enumerate(trial.offers) if player >= 0]
    trial.rng.shuffle(turns)
    by_kind = {(trial.names[step].split()[0], len(trial.offers[step][1]) > 1): step for step in turns}
    novel = list(by_kind.values())
    trial.rng.shuffle(novel)
    any_step = trial.rng.below(len(trial.offers))
    return {0, any_step, len(trial.actions), *novel[:NOVEL_MOMENTS], *turns[:SEEDED_MOMENTS]}


@contextmanager
def _holding(rule: str, trial: Trial) -> Iterator[None]:
    """An error in a template is reported with its file and line."""
    with trial.holding(rule):
        try:
            yield
        except (Breach, AssertionError):
            raise
        except Exception as error:
            for path, line in places_of(error):
                if "templates" in path.parent.parts and path.suffix != ".py":
                    raise trial.breach(rule, f"{path.name}, line {line}, raised {described(error)}") from error
            raise


def _tell(pictures: Sequence[Picture], before: State, events: list[Event]) -> None:
    for picture, seat in zip(pictures, (None, max(before.player, 0)), strict=False):
        for event in events:
            seen = event.seen_by(seat)
            picture.narrate(seen)
            picture.news(seen, [] if seat is None else [seat])
            json.dumps(picture.cues(seen, before.view(seat)))


def _check_moment(picture: Picture, state: State, trial: Trial, selections: Selections) -> None:
    waiting = trial.rng.pick([seat for seat in range(trial.game.players + 1) if seat != state.player])
    sight = state.sight(waiting if waiting < trial.game.players else None)
    picture.summary(sight)
    drawings = [picture.draw(sight, False), *([picture.draw_open(state.copy())] if state.player == OVER else [])]
    for drawn in map(_read, drawings):
        with trial.holding(TOUCHES):
            require(not drawn.plans, f"someone who is not playing can touch {drawn.plans[:1]}")
    if state.player >= 0:
        sight = state.sight(state.player)
        picture.lessons(sight, True)
        for move in sight.moves():
            picture.label(move)
        if type(picture).draw is not Picture.draw:
            _touch_around(picture, state, trial, selections)


def _touch_around(picture: Picture, state: State, trial: Trial, selections: Selections) -> None:
    """A move may be several selections away."""
    sight = state.sight(state.player)

    def touch(focus: str) -> tuple[Drawing, Touchables]:
        drawing = picture.draw(sight, True, focus)
        drawn = _read(drawing)
        with trial.holding(TOUCHES):
            for plan in drawn.plans:
                _require_legal(plan, state, focus)
        return drawing, drawn

    touch(NONSENSE[trial.rng.below(len(NONSENSE))])
    opening, drawn = touch("")
    first_choices, can_play = {*drawn.foci}, bool(drawn.plans)
    seen, waiting = {""}, list[str]()
    for followed in range(MOST_FOCI):
        found = [focus for focus in dict.fromkeys(drawn.foci) if focus not in seen]
        seen.update(found)
        waiting += found
        if not waiting or (can_play and followed >= FOCI_FOLLOWED):
            break
        focus = waiting.pop(trial.rng.below(len(waiting)))
        drawing, drawn = touch(focus)
        can_play |= bool(drawn.plans)
        with trial.holding(TOUCHES):
            if focus in first_choices:
                selections.note(trial.at, focus, drawing != opening)
            require(
                bool(drawn.plans or {*drawn.foci} - {focus}), f"selecting {focus!r} leads to no move, and no way back"
            )
    with trial.holding(TOUCHES):
        require(can_play, f"nothing that can be touched leads to a move, but the moves are {sight.moves()}")


def _require_legal(plan: object, state: State, focus: str) -> None:
    thing = f"a thing that plays {plan!r}" + (f", once {focus!r} is selected," if focus else "")
    if not plan or not isinstance(plan, list):
        raise Breach(f"{thing} should have a list of moves, each a name")
    after = state.copy()
    for move in plan:
        require(after.player == state.player, f"{thing} goes on to {move!r} when the seat is no longer to play")
        require(move in after.moves(), f"{thing} is offered, but {move!r} is not among the moves {after.moves()}")
        after.play(move)


def _read(drawing: Drawing) -> Touchables:
    require(isinstance(drawing, Drawing), f"it gives a {type(drawing).__name__}, not a Drawing")
    for part in (drawing.board, drawing.tray, *drawing.badges):
        require(isinstance(part, Markup) or "<" not in part, "a plain text is shown as it is: use `render`, or Markup")
    drawn = Touchables(drawing)
    repeated = [name for name, count in Counter(drawn.ids).items() if count > 1]
    require(not repeated, f"the page finds things by their ids, but these are repeated: {repeated}")
    require(not drawn.styled_inline, f"the page blocks inline styles, as on {drawn.styled_inline[:1]}: use style.css")
    return drawn
