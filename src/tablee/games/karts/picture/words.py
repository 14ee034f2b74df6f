"""The names of karts and items, and what each item does."""

from tablee.core.texts import N_, Texts

KART_NAMES = {"king": N_("King"), "queen": N_("Queen"), "jack": N_("Jack"), "ten": N_("Ten")}
THE_KART = {"king": N_("the King"), "queen": N_("the Queen"), "jack": N_("the Jack"), "ten": N_("the Ten")}

ITEM_NAMES = {
    "trap": N_("Trap"),
    "banana": N_("Banana"),
    "ghost": N_("Ghost"),
    "red": N_("Red shell"),
    "green": N_("Green shell"),
    "mushroom": N_("Mushroom"),
    "blue": N_("Blue shell"),
    "storm": N_("Storm"),
    "star": N_("Star"),
}
AN_ITEM = {
    "trap": N_("a trap"),
    "banana": N_("a banana"),
    "ghost": N_("a ghost"),
    "red": N_("a red shell"),
    "green": N_("a green shell"),
    "mushroom": N_("a mushroom"),
    "blue": N_("a blue shell"),
    "storm": N_("a storm"),
    "star": N_("a star"),
}
ITEM_POWERS = {
    "trap": N_("Left just behind you, it takes out whoever lands on it."),
    "banana": N_("Left on any free square, it takes out whoever lands on it."),
    "ghost": N_("Steals the best-placed rival’s item. No shell harms you until your next turn."),
    "red": N_("Hits the first thing within 13 squares ahead, even round corners."),
    "green": N_("Hits the first thing before the next corner, or is left behind as a trap."),
    "mushroom": N_("Doubles the die, if used before the roll."),
    "blue": N_("Hunts down the leader. Karts on its way must roll 4 or more to dodge."),
    "storm": N_("Shrinks the others for a round: half dice, no items, and a crash at any overtaking."),
    "star": N_("For a round, you flatten all that you touch. Doubles the die, if used before the roll."),
}

LABELS = {
    "roll": N_("Roll the die"),
    "step": N_("One square"),
    "go": N_("Drive on"),
    "end": N_("End the turn"),
    "use": N_("Use it"),
    "throw": N_("Throw it"),
    "drop": N_("Leave it behind"),
}


def label(texts: Texts, move: str) -> str:
    if move in LABELS:
        return texts(LABELS[move])
    return texts("Leave it on square {square}", square=move.removeprefix("drop "))


def about_item(texts: Texts, item: str) -> str:
    return f"{texts(ITEM_NAMES[item])}. {texts(ITEM_POWERS[item])}"
