"""The guided first game."""

from collections.abc import Iterator

from tablee.core.events import Json
from tablee.display import N_
from tablee.games.crusade.picture.commands.controls import Controls
from tablee.games.crusade.picture.layout import is_within

LESSONS = {
    "squad": N_(
        "You lead five marines, and the aliens play themselves. For a first mission, take the ready-made squad."
    ),
    "goal": N_("This is your objective. Meet it, and get a marine out before your turns run out."),
    "trail": N_("The yellow trail is the shortest way there. When the goal is off screen, an arrow points to it."),
    "move": N_(
        "Each marine moves once and attacks once a turn. Touch a green square: the ringed one is a good choice."
    ),
    "scan": N_("The first marine onto a board scans it, and whatever lives there shows up as blips."),
    "blip": N_("A blip is an alien that nobody has seen yet. It shows itself as soon as a marine sees it."),
    "next": N_("Touch another marine to command him. Once all have acted, end the turn and the aliens move."),
    "attack": N_("A target! The number on it is your chance to hurt it. Touch it, then confirm."),
    "blast": N_("This weapon hits everyone on the orange squares, marines too."),
    "door": N_("A marine in front of a door opens it for free, and can then finish his move."),
    "order": N_("An order lasts one turn, and is given before anyone acts. Keep it for a hard fight."),
    "leave": N_(
        "The objective is met. To win, follow the trail to a dock and leave. This button shows the whole ship."
    ),
}


def topics(view: Json, controls: Controls) -> Iterator[tuple[str, str]]:
    buttons, spots = {button.id for button in controls.buttons}, {spot.style for spot in controls.spots}
    if view["stage"] == "muster":
        if "ready-made" in buttons:
            yield "squad", "#ready-made"
        return
    yield "goal", "#objective"
    orders = [card for card in view["squads"][controls.seat]["orders"] if card in controls.playable]
    chosen = controls.figures.get(controls.chosen, {})
    placed = [figure for figure in view["figures"] if figure["kind"] == "blip" and figure["square"]]
    blips = [blip["id"] for blip in placed if is_within(controls.layout.of(blip), controls.box)]
    for key, is_due, points_at in (
        ("trail", controls.course and controls.course.goal.is_certain, "#compass"),
        ("move", "c-step" in spots, f"#figure-{chosen.get('id')}"),
        ("scan", "done" in buttons, "#done"),
        ("blip", blips, f"#figure-{next(iter(blips), '')}"),
        ("next", "next" in buttons and view["scanned"], ".c-squad"),
        ("attack", "c-target" in spots and controls.chosen, ".c-target"),
        ("blast", controls.area, ".c-area"),
        ("door", "open" in buttons, "#open"),
        ("order", orders and view["aliens"], f"#card-{next(iter(orders), '')}"),
        ("leave", view["primary_met"] and not view["won"], "[data-zoom=all]"),
    ):
        if is_due:
            yield key, points_at
