"""Hungry Monkey, published by HeidelBÄR Games."""

from tablee.core.messages import N_
from tablee.core.spec import GameSpec
from tablee.games.monkey.game import Monkey
from tablee.games.monkey.rules.settings import OPTIONS

SPEC = GameSpec(
    id="monkey",
    title=N_("Hungry Monkey"),
    summary=N_("Shed your hand, then the four cards that you have never seen."),
    credit=N_("A game published by HeidelBÄR Games. The drawings here are our own."),
    minutes=15,
    game=Monkey,
    options=OPTIONS,
    secrets=True,
    package=__name__,
    picture="tablee.games.monkey.picture:MonkeyPicture",
    study="tablee.games.monkey.research.study:MonkeyStudy",
    encoder="tablee.games.monkey.research.encoder:MonkeyEncoder",
)
