"""The names of karts, items and moves, and what each kart and item does."""

from tablee.core.events import Json
from tablee.display import N_, Texts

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
THE_ITEM = {
    "trap": N_("the trap"),
    "banana": N_("the banana"),
    "ghost": N_("the ghost"),
    "red": N_("the red shell"),
    "green": N_("the green shell"),
    "mushroom": N_("the mushroom"),
    "blue": N_("the blue shell"),
    "storm": N_("the storm"),
    "star": N_("the star"),
}
ITEM_POWERS = {
    "trap": N_("Left just behind you, it takes out whoever lands on it."),
    "banana": N_("Left on any free square, it takes out whoever lands on it."),
    "ghost": N_("Steals the best-placed rival’s item. No shell harms you until your next turn."),
    "green": N_("Hits the first thing up to the next bend, or is left behind as a trap."),
    "mushroom": N_("Doubles the die, if used before the roll."),
    "blue": N_("Hunts down the leader. Karts on its way must roll 4 or more to dodge."),
    "storm": N_("Shrinks the others for a round: half dice, no items, and a crash at any overtaking."),
    "star": N_("For a round, you flatten all that you meet. Doubles the die, if used before the roll."),
}

LABELS = {
    "roll": N_("Roll the die"),
    "step": N_("One square"),
    "go": N_("Drive on"),
    "end": N_("End the turn"),
    "use": N_("Use it"),
    "throw": N_("Throw it"),
    "drop": N_("Drop it behind"),
}


def label(texts: Texts, move: str) -> str:
    if move in LABELS:
        return texts(LABELS[move])
    return texts("Drop it on square {square}", square=move.removeprefix("drop "))


def item_powers(texts: Texts, options: Json) -> dict[str, str]:
    red = texts.plural(
        "Hits whatever is on the square just ahead.",
        "Hits the first thing within {count} squares ahead, even round corners.",
        options["red_range"],
    )
    return {"red": red, **{item: texts(power) for item, power in ITEM_POWERS.items()}}


def kart_powers(texts: Texts, options: Json) -> dict[str, str]:
    """Under the options in force."""
    return {
        "king": _king(texts, options["king_toll"]),
        "queen": _queen(texts, options["queen_bonus"], options["queen_min_die"]),
        "jack": _jack(texts, options["jack_bonus"], options["jack_min_die"]),
        "ten": _ten(texts, options["ten_surge"]),
    }


def more_squares(texts: Texts, count: int) -> str:
    return texts("one more square") if count == 1 else texts("{count} more squares", count=count)


def _king(texts: Texts, toll: int) -> str:
    corner = texts("He earns an item even on an occupied corner.")
    return corner if toll == 1 else texts("His square costs the others {toll} points.", toll=toll) + " " + corner


def _queen(texts: Texts, bonus: int, min_die: int) -> str:
    power = texts("{squares} when her die takes her past no corner.", squares=more_squares(texts, bonus).capitalize())
    return _on_a_die_of(texts, power, min_die) if bonus > 0 else texts("No power in this race.")


def _jack(texts: Texts, bonus: int, min_die: int) -> str:
    power = texts("{squares} when his die takes him past a corner.", squares=more_squares(texts, bonus).capitalize())
    return _on_a_die_of(texts, power, min_die) if bonus > 0 else texts("No power in this race.")


def _on_a_die_of(texts: Texts, power: str, min_die: int) -> str:
    return power if min_die == 1 else power + " " + texts("It takes a roll of at least {die}.", die=min_die)


def _ten(texts: Texts, percent: int) -> str:
    if 6 * percent < 100:
        return texts("No power in this race.")
    if percent == 50:
        return texts("Once overtaken, he surges by half of the overtaker’s die.")
    return texts("Once overtaken, he surges by {percent}% of the overtaker’s die, rounded down.", percent=percent)
