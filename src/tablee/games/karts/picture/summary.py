"""The position in words."""

from collections.abc import Iterator

from tablee.core.events import Json
from tablee.core.state import places_by
from tablee.display import N_, Picture
from tablee.games.karts.picture import words
from tablee.games.karts.rules.pieces import Horse
from tablee.games.karts.rules.race import Race
from tablee.games.karts.rules.route import CENTRE, CORNERS, Route

LONGEST_MOVE = 13  # a doubled six, and a kart's extra square
EFFECTS = {"star": N_("A star protects it."), "ghost": N_("It is a ghost.")}


def places(race: Race) -> list[int]:
    return places_by([horse.progress for horse in race.horses])


def sentences(picture: Picture, race: Race, seat: int | None) -> Iterator[str]:
    texts, view = picture.texts, race.view(seat)
    for name, horse, place in zip(picture.names, view["horses"], places(race), strict=True):
        if horse["kart"]:
            yield " ".join([f"{picture.place(place)}.", *of_kart(picture, race.route, name, horse)])
    if seat is not None and (ahead := "; ".join(_ahead_of(picture, race, race.horses[seat]))):
        yield texts("Ahead of you: {things}.", things=ahead)
    for square, item in view["hazards"].items():
        yield texts("On square {square} lies {item}.", square=square, item=texts(words.AN_ITEM[item]))


def to_go(picture: Picture, horse: Horse) -> str:
    squares = horse.route.finish - horse.at
    return picture.texts.plural("{count} square to go", "{count} squares to go", squares) if squares else ""


def of_kart(picture: Picture, route: Route, name: str, horse: Json) -> Iterator[str]:
    texts, at = picture.texts, horse["at"]
    kart = texts(words.THE_KART[horse["kart"]])
    if at in route.inns:
        yield texts("{name} drives {kart}, in inn {number}.", name=name, kart=kart, number=route.inn_number(at))
    elif at == route.finish:
        yield texts("{name} drives {kart}, and has finished.", name=name, kart=kart)
    elif at == CENTRE:
        yield texts("{name} drives {kart}, at the start.", name=name, kart=kart)
    else:
        where = {"square": route.squares[at], "count": route.finish - at}
        yield texts("{name} drives {kart}, on square {square}, {count} from the finish.", name=name, kart=kart, **where)
    if route.laps > 1 and at != route.finish:
        lap = route.lap_of(route.starts[route.inns.index(at)] if at in route.inns else at)
        yield texts("It is on lap {lap} of {laps}.", lap=lap, laps=route.laps)
    if horse["item"]:
        yield texts("It holds {item}.", item=texts(words.AN_ITEM[horse["item"]]))
    if horse["shrunk_by"] is not None:
        yield texts("The storm has shrunk it.")
    yield from (texts(wording) for effect, wording in EFFECTS.items() if horse[effect])


def _ahead_of(picture: Picture, race: Race, horse: Horse) -> Iterator[str]:
    """As far as a red shell flies, or a move goes."""
    texts, reach = picture.texts, max(race.settings.red_range, LONGEST_MOVE)
    for far, square in enumerate(race.route.squares[horse.at + 1 : -1][:reach], start=1):
        if rival := race.horse_met(square, horse):
            thing = picture.names[rival.seat]
        elif hazard := race.hazard_on(square):
            thing = texts(words.AN_ITEM[hazard.name])
        elif square in CORNERS:
            thing = texts("a corner")
        else:
            continue
        yield texts.plural("{thing}, {count} square away", "{thing}, {count} squares away", far, thing=thing)
