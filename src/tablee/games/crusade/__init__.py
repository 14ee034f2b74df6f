"""Space Crusade, solo and co-operative, with aliens that run themselves."""

from tablee.core.events import Json
from tablee.core.messages import N_
from tablee.core.options import Choice, Document, Number, SeatChoice, max_rounds_option, players_option
from tablee.core.spec import GameSpec
from tablee.games.crusade import missions
from tablee.games.crusade.game import Crusade
from tablee.games.crusade.rules.figures import MOST_SQUADS
from tablee.games.crusade.rules.ship.blueprint import MOST_BOARDS

USUAL_BOARDS = 2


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
    options=(
        players_option(1, MOST_SQUADS, default=1),
        Document(
            name="mission",
            label=N_("Mission"),
            help=N_("One of ours, or a mission file of your own."),
            default=missions.DEFAULT,
            choices=missions.CHOICES,
            suffixes=missions.SUFFIXES,
            built_in=missions.built_in,
            parse=missions.parse,
            vet=missions.vet,
        ),
        Number(
            name="boards",
            label=N_("Boards"),
            help=N_("Each board makes the ship larger, and adds eight blips. Several squads seldom lose on two."),
            low=1,
            high=MOST_BOARDS,
            default=USUAL_BOARDS,
            default_from=usual_boards,
        ),
        Choice(
            name="sergeant_life",
            label=N_("Sergeant’s life"),
            help=N_("6 as in the box, 3 for a harder game, or 1 for the hardest."),
            choices={6: N_("6: full"), 3: N_("3: halved"), 1: N_("1: hardcore")},
            default=6,
        ),
        SeatChoice(
            name="chapters",
            label=N_("Chapters"),
            help=N_("Choose who leads which chapter, or leave it to chance."),
            choices={
                "blood_angels": N_("Blood Angels"),
                "imperial_fists": N_("Imperial Fists"),
                "ultramarines": N_("Ultramarines"),
            },
        ),
        max_rounds_option(30, N_("After this round, whoever is still aboard is lost. The events run out in round 29.")),
    ),
    first_game={"boards": 1, "chapters": "blood_angels"},
    secrets=True,
    private_hands=False,
    package=__name__,
    picture="tablee.games.crusade.picture:CrusadePicture",
    study="tablee.games.crusade.research.study:CrusadeStudy",
    encoder="tablee.games.crusade.research.encoder:CrusadeEncoder",
)
