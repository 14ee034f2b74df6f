"""The bean cards that link four deals, and the result of the game."""

from tablee.core.state import Outcome, places_by, ranked
from tablee.games.monkey.rules.cards import BEAN_COPIES
from tablee.games.monkey.rules.deal import Deal
from tablee.games.monkey.rules.steps import BEAN


def beans_to_draw(deal: Deal) -> list[tuple[int, int]]:
    left = [copies - sum([held.count(worth) for held in deal.beans]) for worth, copies in enumerate(BEAN_COPIES)]
    return [(BEAN + worth, copies) for worth, copies in enumerate(left) if copies > 0]


def rewarded_seats(deal: Deal) -> list[int]:
    """A seat for each bean card to be drawn: first place twice, then second place unless it is last."""
    ranking = deal.ranking()
    return [ranking[0], ranking[0], *ranking[1:-1][:1]]


def is_reward_due(deal: Deal) -> bool:
    return deal.rewards < len(rewarded_seats(deal)) and len(beans_to_draw(deal)) > 0


def reward(deal: Deal, worth: int) -> None:
    seat = rewarded_seats(deal)[deal.rewards]
    deal.rewards += 1
    set_beans(deal, seat, sorted([*deal.beans[seat], worth]))
    deal.tell("bean_won", seat=seat, worth=worth, place=deal.ranking().index(seat) + 1)


def take_bean_from_last(deal: Deal) -> None:
    seat = deal.ranking()[-1]
    held = deal.beans[seat]
    if held:
        set_beans(deal, seat, held[1:])
        deal.tell("bean_lost", seat=seat, worth=held[0])


def set_beans(deal: Deal, seat: int, held: list[int]) -> None:
    deal.beans = [*deal.beans[:seat], held, *deal.beans[seat + 1 :]]


def outcome_of(deal: Deal) -> Outcome:
    ranking = deal.ranking()
    seats = range(len(ranking))
    reason = "max_rounds" if not deal.played_out else "beans" if deal.settings.with_beans else "out"
    if not deal.settings.with_beans:
        return ranked([ranking.index(seat) + 1 for seat in seats], reason)
    totals = [sum(held) for held in deal.beans]
    return ranked(places_by([totals[seat] * len(ranking) - ranking.index(seat) for seat in seats]), reason, totals)
