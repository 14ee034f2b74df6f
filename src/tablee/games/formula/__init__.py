"""Formula D, by Laurent Lavaur and Éric Randall: the basic game and the street race."""

from tablee.core.events import Json
from tablee.core.messages import N_
from tablee.core.options import Document, Flag, Number, max_rounds_option, players_option
from tablee.core.spec import GameSpec, Preset
from tablee.games.formula import tracks
from tablee.games.formula.game import Formula
from tablee.games.formula.rules.pieces import MOST_CARS


def is_street_track(settled: Json) -> object:
    return settled["track"]["street"]


SWITCHES = (
    Flag(
        name="engine_test_for_all",
        label=N_("Engine test for all"),
        help=N_("The engine test comes last in the turn, and every car in fifth or sixth gear takes it."),
    ),
    Flag(
        name="roll_per_neighbour",
        label=N_("One roll for each neighbour"),
        help=N_("A car that ends its move close to others risks a collision with each of them."),
    ),
    Flag(
        name="out_and_back",
        label=N_("Out and back"),
        help=N_("On a straight, a car may leave its lane and come back to pass another, by the fewest spaces."),
    ),
    Flag(
        name="police_clock_die",
        label=N_("Police clock the die"),
        help=N_("The police clock ten times the roll, not ten times the gear."),
    ),
)

SPEC = GameSpec(
    id="formula",
    title=N_("Formula D"),
    summary=N_("Six gears, six dice, and a corner that always comes too soon."),
    credit=N_("After the game by Laurent Lavaur and Éric Randall, published by Asmodee. The boards are our own."),
    minutes=30,
    game=Formula,
    rules=2,
    options=(
        players_option(1, MOST_CARS, default=4),
        Document(
            name="track",
            label=N_("Track"),
            help=N_("One of ours, a track file, or the centre line of a real circuit."),
            default="monaco",
            choices={"monaco": N_("Monaco"), "race-city": N_("Race City")},
            suffixes=tracks.SUFFIXES,
            built_in=tracks.built_in,
            parse=tracks.parse,
            vet=tracks.vet,
        ),
        Flag(
            name="street",
            label=N_("Street race"),
            help=N_("Nitro, and whatever the track has of angry residents, danger spaces, police and tunnel."),
            default_from=is_street_track,
        ),
        Number(
            name="laps",
            label=N_("Laps"),
            help=N_("A car recovers 10 wear points as it starts a new lap."),
            low=1,
            high=5,
            default=1,
        ),
        Number(
            name="cars_per_seat",
            label=N_("Cars per player"),
            help=N_("There is room for ten cars in all."),
            low=1,
            high=MOST_CARS,
            default=1,
        ),
        Number(
            name="wear",
            label=N_("Wear points"),
            help=N_("What a car starts with, and the most that it can hold."),
            low=1,
            high=1000,
            default=18,
        ),
        max_rounds_option(1000, N_("After this many rounds, the race is decided by place.")),
        *SWITCHES,
    ),
    presets={"rulebook": Preset(N_("Advanced rulebook’s reading"), {switch.name: True for switch in SWITCHES})},
    package=__name__,
    picture="tablee.games.formula.picture:FormulaPicture",
    study="tablee.games.formula.research.study:FormulaStudy",
    encoder="tablee.games.formula.research.encoder:FormulaEncoder",
)
