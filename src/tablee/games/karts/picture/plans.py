"""A whole plan in a line, as in "Drive to 14, throw the green shell at Zoé"."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from tablee.display import Picture
from tablee.games.karts.picture import offers
from tablee.games.karts.picture.offers import Use
from tablee.games.karts.picture.words import THE_ITEM
from tablee.games.karts.rules.race import Race


def label(picture: Picture, race: Race, moves: Sequence[str]) -> str:
    words = ", ".join(_clauses(picture, race, list(moves)))
    return words[0].upper() + words[1:]


def _clauses(picture: Picture, race: Race, moves: list[str]) -> Iterator[str]:
    texts, horse = picture.texts, race.mover
    item = "" if horse.item is None else texts(THE_ITEM[horse.item.name])
    driving = list(takewhile(offers.DRIVING.__contains__, moves))
    drive, whole = offers.attempt(race, driving), offers.attempt(race, moves)
    wins = whole.after.horses[horse.seat].finished
    struck: list[int] = []
    if path := drive.path(horse.seat):
        square = race.route.squares[path[-1]]
        yield (
            texts("drive to the finish") if path[-1] == race.route.finish else texts("drive to {square}", square=square)
        )
    if offers.uses_item(moves):
        use = offers.Stop(driving, drive.after).use(moves[len(driving)])
        struck = use.struck
        yield _of_use(picture, use, item)
    elif "roll" not in moves and not wins:
        yield texts("keep {item}", item=item)
    if "roll" in moves:
        yield texts("roll the die")
    if rivals := [seat for seat in whole.crashed() if seat not in (horse.seat, *struck)]:
        yield texts("send {who} back", who=_names(picture, rivals))
    if horse.seat in whole.crashed():
        yield texts("and crash")
    elif wins:
        yield texts("and win")


def _of_use(picture: Picture, use: Use, item: str) -> str:
    texts = picture.texts
    if use.square is not None:
        return texts("drop {item} on {square}", item=item, square=use.square)
    if use.move == "use":
        return texts("use {item}", item=item)
    if use.struck:
        return texts("throw {item} at {who}", item=item, who=_names(picture, use.struck))
    if use.plan.after.shell is not None:
        return texts("throw {item}", item=item)
    if use.destroyed:
        return texts("throw {item} at {who}", item=item, who=texts(THE_ITEM[use.destroyed[0]]))
    return texts("throw {item} at nothing", item=item)


def _names(picture: Picture, seats: Sequence[int]) -> str:
    return picture.everyone(seats).striptags()
