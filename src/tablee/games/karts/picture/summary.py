"""The position in words."""

from collections.abc import Iterator

from tablee.core.events import Json
from tablee.core.state import places_by
from tablee.display import N_, Picture
from tablee.games.karts.picture import words
from tablee.games.karts.rules.pieces import Horse
from tablee.games.karts.rules.race import Race
from tablee.games.karts.rules.route import CENTRE, CORNERS, FINISH, INNS, SQUARE
from tablee.games.karts.rules.shells import RED_RANGE

EFFECTS = {"star": N_("A star protects it."), "ghost": N_("It is a ghost.")}


def places(race: Race) -> list[int]:
    return places_by([horse.progress for horse in race.horses])


def sentences(picture: Picture, race: Race, seat: int | None) -> Iterator[str]:
    texts, view = picture.texts, race.view(seat)
    for name, horse, place in zip(picture.names, view["horses"], places(race), strict=True):
        if horse["kart"]:
            yield " ".join([f"{picture.place(place)}.", *of_kart(picture, name, horse)])
    if seat is not None and (ahead := "; ".join(_ahead_of(picture, race, race.horses[seat]))):
        yield texts("Ahead of you: {things}.", things=ahead)
    for square, item in view["hazards"].items():
        yield texts("On square {square} lies {item}.", square=square, item=texts(words.AN_ITEM[item]))


def to_go(picture: Picture, horse: Horse) -> str:
    squares = FINISH - horse.at
    return picture.texts.plural("{count} square to go", "{count} squares to go", squares) if squares else ""


def of_kart(picture: Picture, name: str, horse: Json) -> Iterator[str]:
    texts, at = picture.texts, horse["at"]
    kart = texts(words.THE_KART[horse["kart"]])
    if at in INNS:
        yield texts("{name} drives {kart}, in inn {number}.", name=name, kart=kart, number=INNS.index(at) + 1)
    elif at == FINISH:
        yield texts("{name} drives {kart}, and has finished.", name=name, kart=kart)
    elif at == CENTRE:
        yield texts("{name} drives {kart}, at the start.", name=name, kart=kart)
    else:
        where = {"square": SQUARE[at], "count": FINISH - at}
        yield texts("{name} drives {kart}, on square {square}, {count} from the finish.", name=name, kart=kart, **where)
    if horse["item"]:
        yield texts("It holds {item}.", item=texts(words.AN_ITEM[horse["item"]]))
    if horse["shrunk_by"] is not None:
        yield texts("The storm has shrunk it.")
    yield from (texts(wording) for effect, wording in EFFECTS.items() if horse[effect])


def _ahead_of(picture: Picture, race: Race, horse: Horse) -> Iterator[str]:
    """As far as a red shell flies, which is further than any die."""
    texts = picture.texts
    for far, square in enumerate(SQUARE[horse.at + 1 : FINISH][:RED_RANGE], start=1):
        if rival := race.horse_met(square, horse):
            thing = picture.names[rival.seat]
        elif hazard := race.hazard_on(square):
            thing = texts(words.AN_ITEM[hazard.name])
        elif square in CORNERS:
            thing = texts("a corner")
        else:
            continue
        yield texts.plural("{thing}, {count} square away", "{thing}, {count} squares away", far, thing=thing)
