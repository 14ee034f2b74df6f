"""The lab's page, before any run."""

from tablee.core.spec import GameSpec
from tablee.display.picture import picture_of
from tablee.lab.live import wishes
from tablee.lab.live.jobs import LONGEST_RUN
from tablee.lab.live.search import can_vary
from tablee.lab.numbers import Numbers
from tablee.lab.words import BOTS
from tablee.pages.lobby import game_titles
from tablee.pages.rendering import render

GAMES = (200, 2000, 10_000, 100_000)
USUAL_GAMES = 2000


def lab_page(spec: GameSpec, language: str) -> str:
    picture = picture_of(spec.build({}), language)
    numbers = Numbers(picture.texts.common)
    return render(
        "lab.html",
        picture.texts,
        picture=picture,
        titles=game_titles(language),
        games={count: numbers.games(count) for count in GAMES},
        usual_games=USUAL_GAMES,
        bots={name: BOTS[name] for name in ("normal", "easy", "random")},
        aims=wishes.aims_of(spec),
        levers=[option for option in spec.options if can_vary(option)],
        most_levers=wishes.MOST_LEVERS,
        longest_aim=wishes.LONGEST_AIM,
        minutes=round(LONGEST_RUN / 60),
    )
