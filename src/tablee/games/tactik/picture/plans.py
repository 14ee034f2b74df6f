"""A whole plan in a line, as in "Play the 7: 3 → 6, 20 → 24, sending Zoé back"."""

from collections.abc import Iterator, Sequence

from tablee.display import Picture, Texts, tried
from tablee.games.tactik.picture import offers, words
from tablee.games.tactik.picture.layout import Where
from tablee.games.tactik.picture.offers import Ride
from tablee.games.tactik.rules.race import Race, partner
from tablee.games.tactik.rules.turn import STEPPING


def label(picture: Picture, race: Race, plan: Sequence[str]) -> str:
    texts, moves = picture.texts, offers.one_card(race, plan)
    match moves[0].split():
        case ["give", card]:
            mate = picture.names[partner(race.player)]
            return texts("Give {card} to {name}", card=words.the_card(texts, card), name=mate)
        case ["discard", _]:
            return picture.label(moves[0])
    opening, deeds = _opening(picture, race, moves[0]), ", ".join(_deeds(picture, race, moves))
    return texts("{card}: {deeds}", card=opening, deeds=deeds) if deeds else opening


def _opening(picture: Picture, race: Race, move: str) -> str:
    if race.stage is STEPPING:
        return picture.label("play 7")
    if race.joker_as is not None:
        return picture.label(f"joker as {race.joker_as.name}")
    return picture.label(" ".join(move.split()[:2]) if move.startswith("play") else move)


def _deeds(picture: Picture, race: Race, moves: list[str]) -> Iterator[str]:
    texts, after = picture.texts, race.copy()
    for event in tried(after, *moves):
        if event["kind"] == "swapped":
            yield texts("{at} ⇄ {to}, with {name}", at=event["at"], to=event["to"], name=picture.names[event["other"]])
    rides = offers.rides_of(race, moves)
    yield from (_way(texts, ride) for ride in rides)
    victims = sorted({colour for ride in rides for colour, _ in ride.victims})
    if race.colour in victims:
        victims.remove(race.colour)
        yield texts("losing a horse")
    if victims:
        yield texts("sending {who} back", who=picture.everyone(victims).striptags())
    if after.has_won(race.turn):
        yield texts("and win")


def _way(texts: Texts, ride: Ride) -> str:
    if ride.at is None:
        return texts("start a horse")
    way = f"{_place(texts, ride.at)} → {_place(texts, ride.to)}"
    return texts("{way}, past its home", way=way) if ride.misses_home else way


def _place(texts: Texts, where: Where) -> str:
    return texts("home {number}", number=where[1:]) if isinstance(where, str) else str(where)
