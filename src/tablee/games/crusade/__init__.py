"""Space Crusade, solo and co-operative, with aliens that run themselves."""

from tablee.core.events import Json
from tablee.core.messages import N_
from tablee.core.options import Document
from tablee.core.spec import GameSpec
from tablee.games.crusade import missions
from tablee.games.crusade.game import Crusade
from tablee.games.crusade.rules.settings import USUAL_BOARDS, options_with

MISSION = Document(
    name="mission",
    label=N_("Mission"),
    help=N_("One of ours, or a mission file of your own."),
    default=missions.DEFAULT,
    choices=missions.CHOICES,
    suffixes=missions.SUFFIXES,
    built_in=missions.built_in,
    parse=missions.parse,
    vet=missions.vet,
    preview="tablee.games.crusade.picture.preview:MissionPreview",
)


def usual_boards(settled: Json) -> object:
    counts = missions.board_counts(settled["mission"])
    return USUAL_BOARDS if USUAL_BOARDS in counts else counts[0]


SPEC = GameSpec(
    id="crusade",
    title=N_("Space Crusade"),
    summary=N_("Five marines, a dead ship, and something moving behind the next door."),
    credit=N_(
        "After the game by Milton Bradley and Games Workshop, with fan-made solo rules. The maps and missions are ours."
    ),
    minutes=45,
    game=Crusade,
    rules=2,
    options=options_with(MISSION, usual_boards),
    first_game={"boards": 1, "chapters": "blood_angels"},
    secrets=True,
    private_hands=False,
    package=__name__,
    picture="tablee.games.crusade.picture:CrusadePicture",
    study="tablee.games.crusade.research.study:CrusadeStudy",
    encoder="tablee.games.crusade.research.encoder:CrusadeEncoder",
    series=("tablee.games.crusade.series:Campaign",),
)
