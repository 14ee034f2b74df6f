"""The position in words."""

from collections.abc import Iterator

from tablee.core.events import Json
from tablee.core.picture import Picture
from tablee.core.texts import N_
from tablee.games.karts.picture import words
from tablee.games.karts.route import FINISH, INNS

EFFECTS = {"star": N_("A star protects it."), "ghost": N_("It is a ghost.")}


def sentences(picture: Picture, view: Json) -> Iterator[str]:
    texts = picture.texts
    for name, horse in zip(picture.names, view["horses"], strict=True):
        if horse["kart"]:
            yield " ".join(of_kart(picture, name, horse))
    for square, item in view["hazards"].items():
        yield texts("On square {square} lies {item}.", square=square, item=texts(words.AN_ITEM[item]))


def of_kart(picture: Picture, name: str, horse: Json) -> Iterator[str]:
    texts, at = picture.texts, horse["at"]
    kart = texts(words.THE_KART[horse["kart"]])
    if at in INNS:
        yield texts("{name} drives {kart}, in inn {number}.", name=name, kart=kart, number=INNS.index(at) + 1)
    else:
        yield texts("{name} drives {kart}, on square {square} of {last}.", name=name, kart=kart, square=at, last=FINISH)
    if horse["item"]:
        yield texts("It holds {item}.", item=texts(words.AN_ITEM[horse["item"]]))
    if horse["shrunk_by"] is not None:
        yield texts("The storm has shrunk it.")
    yield from (texts(wording) for effect, wording in EFFECTS.items() if horse[effect])
