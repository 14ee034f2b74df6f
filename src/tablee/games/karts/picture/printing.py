"""Karts on paper: the cards, the board, the pawns and the hazards."""

from tablee.display import CutOut, Picture, Printable, PrintedBoard, PrintedCutOuts, filled
from tablee.games import cross
from tablee.games.karts.picture import layout
from tablee.games.karts.picture.decks import Decks
from tablee.games.karts.rules.pieces import HAZARDS

HAZARD_SIDE = 19


def printables(picture: Picture, karts: list[str], decks: Decks) -> list[Printable]:
    texts = picture.texts
    items = [(deck, item) for deck in decks.boxed for item in deck.items for _ in range(decks.cards(item.name))]
    sorting = texts("Sort the items into their decks, by their backs.") if items else ""

    def card(shape: str, **facts: object) -> CutOut:
        face, back = (picture.render("print.svg", shape=f"{shape} {side}", **facts) for side in ("face", "back"))
        return CutOut(face, back)

    def piece(shape: str, name: str, width: float, height: float) -> CutOut:
        return CutOut(picture.render("print.svg", shape=shape, name=name, size=(width, height)), None, width, height)

    cards = [card("kart", name=kart) for kart in karts]
    cards += [card("item", name=item.name, deck=deck.name, title=decks.title(deck)) for deck, item in items]
    pieces = [piece("pawn", kart, *cross.PRINTED_PAWN) for kart in karts]
    pieces += [piece("hazard", item.name, HAZARD_SIDE, HAZARD_SIDE) for _, item in items if item in HAZARDS]
    circuit = filled('<use href="#k-circuit"/>')
    return [
        PrintedCutOuts("cards", texts("Cards"), sorting, cards),
        PrintedBoard("board", texts("The board"), "", circuit, layout.WHOLE, cross.PRINTED_SCALE),
        PrintedCutOuts(
            "pieces",
            texts("Pawns and hazards"),
            texts("Fold each pawn into a tent along its dashed lines, and glue its two ends one under the other."),
            pieces,
        ),
    ]
