"""A squad's rank and badges in a campaign: the cards that they give, and how a mission changes them."""

from typing import Final

from tablee.core.messages import N_
from tablee.games.crusade.rules.cards import EQUIPMENT_TAKEN, MOST_SQUADS
from tablee.games.crusade.rules.figures import BLIP_COUNT
from tablee.games.crusade.rules.pieces import Squad

RANK_TITLES: Final = [N_("Recruits"), N_("Veterans"), N_("Elite"), N_("Honour guard"), N_("Legends")]  # from rank 1
TOP_RANK: Final = 5
MOST_ORDERS: Final = 4
MOST_EQUIPMENT: Final = 8
BADGES_A_RANK: Final = 4
BADGE_SCORES: Final = [10, 30, 50]  # to be beaten for each badge, where three squads share 32 blips


def equipment_taken(squad: Squad) -> int:
    return min(EQUIPMENT_TAKEN + squad.badges, MOST_EQUIPMENT)


def spare_badges(squad: Squad) -> int:
    """Those that give no card."""
    return EQUIPMENT_TAKEN + squad.badges - equipment_taken(squad)


def orders_taken(squad: Squad) -> int:
    return max(1, min(squad.rank, MOST_ORDERS))


def may_trade(squad: Squad) -> bool:
    """The top rank cannot be bought."""
    return squad.badges >= BADGES_A_RANK and squad.rank + 1 < TOP_RANK


def trade(squad: Squad) -> None:
    squad.badges -= BADGES_A_RANK
    squad.rank += 1


def badge_scores(blips: int, squads: int) -> list[int]:
    """The least score for each badge, in proportion to the blips that each squad faces."""
    return [1 + score * blips * MOST_SQUADS // (BLIP_COUNT * squads) for score in BADGE_SCORES]


def award(squad: Squad, badges: int, is_promoted: bool) -> None:
    """After a mission. A squad that earned no badge loses those that it had, and its rank."""
    if badges == 0:
        squad.rank, squad.badges = 1, 0
    else:
        squad.rank, squad.badges = min(squad.rank + int(is_promoted), TOP_RANK), squad.badges + badges
