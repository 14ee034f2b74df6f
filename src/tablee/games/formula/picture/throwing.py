"""What is asked of someone who rolls a real die."""

from tablee.display import N_, Throw
from tablee.games.formula.picture.words import Words
from tablee.games.formula.rules.pieces import BLACK
from tablee.games.formula.rules.race import Race
from tablee.games.formula.rules.throws import car_to_roll, reason_to_roll

GEAR_ROLL = "roll"
REASONS = {
    "start": N_("Roll the black die for the start."),
    "engine": N_("Roll the black die for the engine."),
    "collision": N_("Roll the black die for a collision."),
    "residents": N_("Roll the black die for the angry residents."),
    "danger": N_("Roll the black die for the danger space."),
    "markers": N_("Roll the black die for the debris."),
    "quick": N_("Roll the black die for the quick stop."),
}


def throw(words: Words, race: Race) -> Throw:
    reason, car = reason_to_roll(race), car_to_roll(race) or 0
    if reason == GEAR_ROLL:
        ask = words.texts("Roll the die of gear {gear}, and touch the result.", gear=race.mover.gear)
    else:
        ask = words.texts(REASONS[reason])
    if words.options["cars_per_seat"] > 1:
        ask = words.texts("Car no. {number}. {ask}", number=car + 1, ask=ask)
    return Throw(ask, f"f-die-{race.mover.gear if reason == GEAR_ROLL else BLACK}-{{}}", "-24 -24 48 48")
