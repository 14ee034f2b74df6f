"""What the log says of the table itself: seats changing hands, time running out, moves taken back."""

from markupsafe import Markup

from tablee.core.events import Json
from tablee.core.messages import N_
from tablee.display.markup import filled
from tablee.display.picture import Picture
from tablee.display.texts import Texts

WORDINGS = {
    "sat": N_("{name} takes seat {number}."),
    "stand_in": N_("A bot plays for {name}."),
    "bot": N_("A bot takes seat {number}."),
    "back": N_("{name} is back."),
    "left": N_("{name} has left the table, and a bot plays on."),
    "freed": N_("Seat {number} is free."),
    "moved": N_("{name} moves to another device."),
    "late": N_("Time is up: a bot moves for {name}."),
    "undone": N_("{name} takes a move back."),
    "struck_out": N_("The last entry is taken back."),
    "undo_asked": N_("{name} asks to take a move back."),
    "undo_withdrawn": N_("{name} lets the move stand."),
    "undo_refused": N_("{name} says no: the move stands."),
    "undone_by_agreement": N_("{name} takes a move back, and everyone at the table agrees."),
    "undone_without": N_("{name} takes a move back. Away, and so not asked: {others}."),
    "undo_ended": N_("The move is not taken back."),
    "rematch": N_("The next game is ready."),
}
# The table shows these in other ways.
NO_NEWS = ("sat", "bot", "moved", "struck_out", "undo_asked", "rematch")
TIMERS = (0, 30, 60, 120, 300)


def line(picture: Picture, notice: Json) -> Markup | None:
    if notice["what"] == "still_late":  # once a turn is enough
        return None
    return filled('<i class="of-table">{}</i>', _words(picture, notice))


def news(picture: Picture, notice: Json) -> Markup | None:
    return None if notice["what"] in NO_NEWS else line(picture, notice)


def timer_label(seconds: int, texts: Texts) -> str:
    if seconds == 0:
        return texts("No time limit")
    if seconds % 60:
        return texts.plural("{count} second a move", "{count} seconds a move", seconds)
    return texts.plural("{count} minute a move", "{count} minutes a move", seconds // 60)


def _words(picture: Picture, notice: Json) -> Markup:
    texts = picture.texts.common
    if notice["what"] == "settings":
        hints = texts("Hints are on.") if notice["hints"] else texts("Hints are off.")
        dice = " " + texts("People roll real dice.") if notice.get("real_dice") else ""
        return filled("{}. {}{}", timer_label(notice["timer"], texts), hints, dice)
    if "seat" not in notice:
        return texts.say(WORDINGS[notice["what"]])
    seat = notice["seat"]
    # The name as it was then: the seat may have changed hands since.
    name = filled('<b class="who seat-{}">{}</b>', seat, notice.get("name") or picture.names[seat])
    others = picture.everyone(notice.get("unasked", ()))
    return texts.say(WORDINGS[notice["what"]], name=name, number=seat + 1, others=others)
