"""Classic petits chevaux, as a game for Tablée."""

import tablee
from petits_chevaux.rules import PetitsChevaux

SPEC = tablee.GameSpec(
    id="chevaux",
    title="Petits chevaux",
    summary="A six to leave the stable, one lap, and six steps to climb.",
    credit="A traditional French game.",
    minutes=30,
    game=PetitsChevaux,
    options=[
        tablee.Number(name="players", label="Players", help="How many seats there are.", low=2, high=4, default=4),
        tablee.Number(name="horses", label="Horses", help="How many each player has.", low=1, high=4, default=2),
        tablee.Number(
            name="max_rounds",
            label="Round limit",
            help="After this many rounds, whoever has come furthest wins.",
            low=1,
            high=10_000,
            default=1000,
        ),
    ],
    package=__name__,
    picture="petits_chevaux.picture:Board",
    study="petits_chevaux.research:Captures",
    encoder="petits_chevaux.research:Numbers",
)
