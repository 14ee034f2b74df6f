"""Formula D, by Laurent Lavaur and Éric Randall: the basic game and the street race."""

from tablee.core.messages import N_
from tablee.core.options import Document
from tablee.core.spec import GameSpec, Preset
from tablee.games.formula import tracks
from tablee.games.formula.game import Formula
from tablee.games.formula.rules.settings import OPTIONS, PLAYERS, SWITCHES

TRACK = Document(
    name="track",
    label=N_("Track"),
    help=N_("One of ours, a track file, or the centre line of a real circuit."),
    default="monaco",
    choices={
        "monaco": N_("Monaco"),
        "race-city": N_("Race City"),
        "val-d-aigle": N_("Val d’Aigle"),
        "mirage": N_("Mirage"),
        "polder": N_("Polder"),
        "caldera": N_("Caldera"),
    },
    suffixes=tracks.SUFFIXES,
    built_in=tracks.built_in,
    parse=tracks.parse,
    vet=tracks.vet,
    preview="tablee.games.formula.picture.preview:TrackPreview",
)

SPEC = GameSpec(
    id="formula",
    title=N_("Formula D"),
    summary=N_("Six gears, six dice, and a corner that always comes too soon."),
    credit=N_("After the game by Laurent Lavaur and Éric Randall, published by Asmodee. The boards are our own."),
    minutes=30,
    game=Formula,
    rules=2,
    options=(PLAYERS, TRACK, *OPTIONS),
    presets={
        "advanced": Preset(N_("Advanced game"), {"advanced": True, "laps": 2}),
        "rulebook": Preset(N_("Advanced rulebook’s reading"), {switch.name: True for switch in SWITCHES}),
    },
    series=("tablee.games.formula.series:Championship", "tablee.series:SeriesKind"),
    package=__name__,
    picture="tablee.games.formula.picture:FormulaPicture",
    study="tablee.games.formula.research.study:FormulaStudy",
    encoder="tablee.games.formula.research.encoder:FormulaEncoder",
)
