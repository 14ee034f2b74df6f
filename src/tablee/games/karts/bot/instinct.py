"""The `strong` bot's instinct: it aims an item as the `normal` bot does, but has learned when to keep it for later."""

import math
from typing import Final

from tablee.core.position_keys import NONE
from tablee.evaluation import Tally, Weights
from tablee.games.karts.bot.heuristic import WHOLE, Outlook, choose, make_plan, may_shoot, setback
from tablee.games.karts.rules.pieces import BLUE, GHOST, ITEMS, Horse
from tablee.games.karts.rules.race import Race
from tablee.games.karts.rules.steps import DIE_FACES, END, GO, ROLL
from tablee.games.karts.rules.turn import MOVING, TO_ROLL

WEIGHTS: Final = Weights("tablee.games.karts.bot", "instinct.json")
USUAL: Final = WEIGHTS.trait("the normal bot's move")
ITEM: Final = WEIGHTS.trait("item", len(ITEMS))
BEFORE_THE_ROLL: Final = WEIGHTS.trait("before the roll", len(ITEMS))
GAIN: Final = WEIGHTS.trait("gain in the normal bot's eyes", len(ITEMS))
REPLACED: Final = WEIGHTS.trait("replaced at a corner", len(ITEMS))
BEHIND: Final = WEIGHTS.trait("squares behind the best rival", len(ITEMS))
FIRST: Final = WEIGHTS.trait("in first place", len(ITEMS))
LAST: Final = WEIGHTS.trait("in last place", len(ITEMS))
EXPOSED: Final = WEIGHTS.trait("squares that it would lose by dying", len(ITEMS))
RIVAL_EXPOSED: Final = WEIGHTS.trait("squares that the best rival would lose by dying", len(ITEMS))
THREATENED: Final = WEIGHTS.trait("squares at risk from a shell or a crash", len(ITEMS))
PREY: Final = WEIGHTS.trait("squares that rivals within two rolls would lose", len(ITEMS))
FOLLOWED: Final = WEIGHTS.trait("rivals within two rolls behind", len(ITEMS))
LAST_CHANCE: Final = WEIGHTS.trait("the best rival may finish", len(ITEMS))
LOOT: Final = WEIGHTS.trait("item that a ghost would take", len(ITEMS))

FINISHING: Final = 12.0  # with this many squares to go, it is half way from early to late


def choose_by_instinct(race: Race) -> int:
    actions = moves_to_weigh(race)
    if len(actions) == 1:
        return actions[0]
    tally = Tally(WEIGHTS, len(actions))
    weigh(race, actions, tally)
    return actions[tally.best()]


def moves_to_weigh(race: Race) -> list[int]:
    """The `normal` bot's move, then the one that keeps the item, if that is another."""
    usual, keep = choose(race), ROLL if race.stage is TO_ROLL else GO if race.stage is MOVING else END
    return [usual] if usual == keep else [usual, keep]


def weigh(race: Race, actions: list[int], tally: Tally) -> None:
    """All is counted for the use of the item, so to keep it has a merit of nothing."""
    horse, outlook = race.mover, Outlook(race)
    assert horse.item is not None
    item, best = horse.item.number, race.best_rival(horse)
    tally.lateness = FINISHING / (FINISHING + float(race.route.last - max(horse.at, best.at)))
    tally.count(USUAL)
    tally.count(ITEM + item)
    if race.stage is TO_ROLL:
        tally.count(BEFORE_THE_ROLL + item)
    else:
        tally.count(GAIN + item, math.sqrt(make_plan(race, horse, outlook).gain / WHOLE))
    if outlook.last_corner != NONE:
        tally.count(REPLACED + item)
    tally.count(BEHIND + item, max(-2.0, min(2.0, float(best.at - outlook.end) / 10)))
    if race.is_first(horse):
        tally.count(FIRST + item)
    elif race.deck_of(horse) is race.settings.last_draws:
        tally.count(LAST + item)
    tally.count(RIVAL_EXPOSED + item, loss_of(best))
    if race.route.finish - best.at <= DIE_FACES:
        tally.count(LAST_CHANCE + item)
    if horse.item is GHOST and best.item is not None:
        tally.count(LOOT + best.item.number)
    weigh_company(outlook, item, tally)


def weigh_company(outlook: Outlook, item: int, tally: Tally) -> None:
    race = outlook.after
    horse, loss = race.mover, setback(race.route, outlook.end) / 5
    threatened, prey, followers = outlook.dies, 0.0, 0.0
    for rival in race.horses:
        if rival is not horse:
            threatened = threatened or may_shoot(race, rival, horse) or (rival.item is BLUE and rival.at < horse.at)
            gap = race.route.gap(horse.at, rival.at)
            if 0 < gap <= 2 * DIE_FACES:
                prey += loss_of(rival) * (1 - float(gap - 1) / (2 * DIE_FACES))
            followers += float(0 < race.route.gap(rival.at, horse.at) <= 2 * DIE_FACES)
    tally.count(EXPOSED + item, loss)
    tally.count(THREATENED + item, loss * float(threatened))
    tally.count(PREY + item, prey)
    tally.count(FOLLOWED + item, followers)


def loss_of(horse: Horse) -> float:
    return 0.0 if horse.in_inn or horse.star or horse.ghost else setback(horse.route, horse.at) / 5
