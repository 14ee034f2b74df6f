"""What each kart's power does, under the options in force."""

from tablee.core.events import Json
from tablee.core.texts import Texts


def kart_powers(texts: Texts, options: Json) -> dict[str, str]:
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
