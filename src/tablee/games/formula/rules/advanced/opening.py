"""Before the start: the grid, the sky, and then each car's build and tyres, from the pole backwards."""

from typing import Final, final

from mypy_extensions import i64

from tablee.core.stages import Stage
from tablee.core.state import CHANCE
from tablee.games.formula.rules.advanced.parts import PARTS, build_choices, by_name
from tablee.games.formula.rules.advanced.race import AdvancedRace
from tablee.games.formula.rules.advanced.steps import action_of, build_step, points_built, step_of
from tablee.games.formula.rules.advanced.turn import CHANGING, fit, start_turn
from tablee.games.formula.rules.advanced.weather import on_chart
from tablee.games.formula.rules.rounds import roll_for_grid, start_round
from tablee.games.formula.rules.turn import DIE, DieRoll


@final
class DrawGrid(DieRoll[AdvancedRace]):
    def perform(self, race: AdvancedRace, action: i64) -> None:
        if not roll_for_grid(race, action - DIE):
            return
        if race.settings.weather:
            race.await_step(CHANCE, FORECASTING)
        else:
            prepare_car(race)


@final
class SetSky(DieRoll[AdvancedRace]):
    def perform(self, race: AdvancedRace, action: i64) -> None:
        race.sky = on_chart(race.settings.chart, action - DIE)
        if race.telling:
            race.tell("sky", die=action - DIE, sky=race.sky.name, was=None)
        prepare_car(race)


@final
class BuildPart(Stage[AdvancedRace]):
    def actions(self, race: AdvancedRace) -> list[int]:
        part = PARTS[race.parts_built]
        return [action_of(race, build_step(part, points)) for points in build_choices(race.racer.built, part)]

    def perform(self, race: AdvancedRace, action: i64) -> None:
        car = race.racer
        car.built = PARTS[race.parts_built].set_to(car.built, points_built(step_of(race, action)))
        car.set_parts(car.built)
        race.parts_built = (race.parts_built + 1) % len(PARTS)
        if race.parts_built == 0:
            if race.telling:
                race.report("built", car, parts=by_name(car.built))
            choose_tyres(race)


@final
class FirstTyres(Stage[AdvancedRace]):
    def actions(self, race: AdvancedRace) -> list[int]:
        return CHANGING.actions(race)

    def perform(self, race: AdvancedRace, action: i64) -> None:
        fit(race, action)
        prepare_next_car(race)


GRID: Final[Stage[AdvancedRace]] = DrawGrid("grid")
FORECASTING: Final[Stage[AdvancedRace]] = SetSky("sky")
BUILDING: Final[Stage[AdvancedRace]] = BuildPart("build")
FITTING: Final[Stage[AdvancedRace]] = FirstTyres("tyres")
OPENING: Final = [GRID, FORECASTING, BUILDING, FITTING]


def prepare_car(race: AdvancedRace) -> None:
    if race.settings.build:
        race.await_step(race.racer.seat, BUILDING)
    else:
        choose_tyres(race)


def has_tyre_choice(race: AdvancedRace) -> bool:
    return race.settings.weather and not race.settings.street


def choose_tyres(race: AdvancedRace) -> None:
    if has_tyre_choice(race):
        race.await_step(race.racer.seat, FITTING)
    else:
        prepare_next_car(race)


def prepare_next_car(race: AdvancedRace) -> None:
    following = race.order.index(race.turn) + 1
    if following < len(race.order):
        race.turn = race.order[following]
        prepare_car(race)
    else:
        start_round(race, race.order)
        start_turn(race)
