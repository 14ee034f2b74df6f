"""The bean cards that link four deals."""

from tablee.games.monkey.cards import BEAN_COPIES
from tablee.games.monkey.deal import Deal
from tablee.games.monkey.steps import BEAN


def beans_to_draw(deal: Deal) -> list[tuple[int, int]]:
    left = BEAN_COPIES.copy()
    for held in deal.beans:
        for worth in held:
            left[worth] -= 1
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


def fine_last_place(deal: Deal) -> None:
    seat = deal.ranking()[-1]
    held = deal.beans[seat]
    if held:
        set_beans(deal, seat, held[1:])
        deal.tell("bean_lost", seat=seat, worth=held[0])


def set_beans(deal: Deal, seat: int, held: list[int]) -> None:
    deal.beans = deal.beans.copy()
    deal.beans[seat] = held
