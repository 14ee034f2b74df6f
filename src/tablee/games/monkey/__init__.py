"""Hungry Monkey, published by HeidelBÄR Games."""

from tablee.core.messages import N_
from tablee.core.options import Choice, Flag, Number, max_rounds_option, players_option
from tablee.core.spec import GameSpec
from tablee.games.monkey.game import Monkey

SPEC = GameSpec(
    id="monkey",
    title=N_("Hungry Monkey"),
    summary=N_("Shed your hand, then the four cards that you have never seen."),
    credit=N_("A game published by HeidelBÄR Games. The drawings here are our own."),
    minutes=15,
    game=Monkey,
    options=(
        players_option(2, 6, default=4),
        Flag(
            name="play_on",
            label=N_("Play on"),
            help=N_("Once someone is out, the others play on for the remaining places."),
        ),
        Flag(
            name="beans",
            label=N_("Beans"),
            help=N_("Four deals, each played to the last place. The best places earn beans, and the most beans win."),
        ),
        Number(
            name="cat_depth",
            label=N_("Depth of the Black Cat"),
            help=N_("How many cards lie above the Black Cat. With 0, it depends on the number of players."),
            low=0,
            high=1000,
            default=0,
        ),
        Choice(
            name="monkey",
            label=N_("Monkeys in the pile"),
            help=N_("What becomes of a monkey when an animal is played on it."),
            choices={"fixed": N_("Stay what they copied"), "shifting": N_("Become the animal above")},
            default="fixed",
        ),
        Choice(
            name="last_ant",
            label=N_("An Ant as the last card"),
            help=N_("Whether going out comes before the Ant’s power."),
            choices={"wins": N_("Wins at once"), "takes": N_("Picks up first")},
            default="wins",
        ),
        Flag(
            name="free_take",
            label=N_("Free pick-up"),
            help=N_("The pile may be picked up at any turn, even by a player who could play."),
        ),
        max_rounds_option(1000, N_("After this many turns for each player, a deal stops and the fewest cards win.")),
    ),
    secrets=True,
    package=__name__,
    picture="tablee.games.monkey.picture:MonkeyPicture",
    study="tablee.games.monkey.research.study:MonkeyStudy",
    encoder="tablee.games.monkey.research.encoder:MonkeyEncoder",
)
