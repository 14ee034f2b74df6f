"""The arithmetic of worths: the better of two choices, a black die, and a round lost."""

from tablee.games.formula.rules.gears import BLACK, TOP_ROLL
from tablee.games.formula.rules.pieces import DAMAGE, HITS_FROM, HITS_UP_TO

Worths = list[int]  # by wear
Table = list[Worths]  # by gear


def better_of(worths: Worths, others: Worths, cost: int) -> Worths:
    """At each wear, the better of two choices, the second of which costs some. Neither list is changed."""
    best = worths
    for wear in range(cost + 1, len(worths)):
        other = others[wear - cost]
        if other > worths[wear]:
            if best is worths:
                best = worths.copy()
            best[wear] = other
    return best


def hit_odds(test: int) -> int:
    """In a hundred."""
    return 100 * (HITS_UP_TO[test] - HITS_FROM[test] + 1) // TOP_ROLL[BLACK]


def tested(worths: Worths, test: int) -> Worths:
    odds, damage = hit_odds(test), DAMAGE[test]
    return [blend(worths[wear], worths[wear - damage] if wear > damage else 0, odds) for wear in range(len(worths))]


def blend(spared: int, hit: int, odds: int) -> int:
    return (spared * (100 - odds) + hit * odds) // 100


def a_round_earlier(worth: int, patience: int) -> int:
    return worth - worth // patience
