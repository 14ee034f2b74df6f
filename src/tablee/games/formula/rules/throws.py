"""Whose die each roll is, for a table with real dice."""

from typing import Final

from tablee.games.formula.rules.race import Race

TESTS: Final = "tests"
OF_THE_RACE: Final = ("grid", "sky", "weather")


def reason_to_roll(race: Race) -> str:
    """The name of the stage, or of the test that is due."""
    return race.tests[0].test.name if race.stage.name == TESTS else race.stage.name


def car_to_roll(race: Race) -> int | None:
    if reason_to_roll(race) in OF_THE_RACE:
        return None
    return race.tests[0].car if race.stage.name == TESTS else race.turn
