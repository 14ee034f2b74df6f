"""Where the chosen marine can go: squares, doors, and the way out."""

from tablee.core.position_keys import NONE
from tablee.display import focus_on, plays
from tablee.games.crusade.bot.destinations import destination_of
from tablee.games.crusade.picture.commands.controls import Controls, Spot
from tablee.games.crusade.picture.commands.selection import Selection
from tablee.games.crusade.picture.goals import far_side
from tablee.games.crusade.picture.labels import label
from tablee.games.crusade.picture.layout import SIDE
from tablee.games.crusade.rules.ship.line_of_sight import sees

DOOR_LENGTH = 2 * SIDE - 4
DOOR_DEPTH = 24
APRON_DEPTH = SIDE + 6  # the door, and the squares behind it


def offer_steps(controls: Controls, selection: Selection) -> None:
    """Nearest the goal first, for those who go through them by keyboard."""
    layout, course = controls.layout, controls.course
    for square in sorted(selection.paths, key=lambda square: course.left_from(square) if course else 0):
        name, path = layout.ship.names[square], selection.paths[square]
        text = f"{label(controls.words, f'to {name}')} ({controls.words.offset(path[0], square)})"
        text = controls.labels[f"to {name}"] = ", ".join([text, *_what_is_there(controls, square)])
        way = layout.middles(path)
        touch = plays([*selection.prefix, f"to {name}"], text)
        controls.spots.append(Spot(f"to-{name}", way[-1], "c-step", touch, hint=way))
        if selection.advice == f"to {name}":
            controls.urged = f"to-{name}"


def _what_is_there(controls: Controls, square: int) -> list[str]:
    """What a glance at the ship would tell of a square."""
    battle, texts, course = controls.battle, controls.texts, controls.course
    watchers = sum(sees(battle.ship, battle.figures[alien].square, square, battle.doors) for alien in battle.aliens)
    facts = [
        course and texts("{steps} from the goal", steps=course.left_from(square)),
        battle.closed_doors_at(square) and texts("at a closed door"),
        watchers and texts.plural("seen by {count} alien", "seen by {count} aliens", watchers),
    ]
    return [fact for fact in facts if fact]


def offer_doors(controls: Controls, selection: Selection) -> None:
    """The one that he should open has the button."""
    ship = controls.layout.ship
    doors = [move for move in selection.moves if move.startswith("open ")]
    for move in doors:
        controls.spots.insert(0, _door_spot(controls, selection, ship.door_names.index(move.split()[1]), move))
    if selection.advice in doors:
        doors, controls.urged = [selection.advice], "open"
    if doors:
        controls.play("open", controls.texts("Open the door"), [*selection.prefix, doors[0]])


def _door_spot(controls: Controls, selection: Selection, door: int, move: str) -> Spot:
    """A door is too thin for a finger, so it takes the squares behind it, unless they have something else to touch."""
    layout, battle = controls.layout, controls.battle
    behind = far_side(layout.ship, door, selection.marine.square)
    (x, y), depth, art = layout.door_at(door), DOOR_DEPTH, ""
    if all(battle.occupant[square] == NONE and square not in (battle.item, *selection.paths) for square in behind):
        (far_x, far_y), share = layout.centre(behind), 2 - APRON_DEPTH / SIDE
        x, y, depth, art = x + share * (far_x - x), y + share * (far_y - y), APRON_DEPTH, "handle"
    size = (depth, DOOR_LENGTH) if layout.door_turn(door) else (DOOR_LENGTH, depth)
    touch = plays([*selection.prefix, move], label(controls.words, move))
    return Spot(f"open-{door}", (x, y), "c-door", touch, size, art=art)


def offer_leaving(controls: Controls, selection: Selection) -> None:
    text, focus = label(controls.words, "leave"), selection.about("leave")
    controls.propose("leave", text, focus)
    if selection.advice == "leave":
        controls.urged = "leave"
    for square in hatch_ahead(controls, selection)[:2]:
        if controls.battle.occupant[square] == NONE:
            at, name = controls.layout.middle(square), controls.layout.ship.names[square]
            controls.spots.insert(0, Spot(f"leave-{name}", at, "c-door", focus_on(focus, text), art="home"))


def hatch_ahead(controls: Controls, selection: Selection) -> list[int]:
    """The dock that the chosen marine stands before, if he is to leave by it. An escort is not."""
    course = controls.course
    if not course or course.length > 0 or not destination_of(selection.state, selection.marine).leaves:
        return []
    return course.goal.hatch or []
