"""Karts on paper: the cards, the board, the pawns and the hazards."""

from tablee.display import CutOut, Picture, Printable, PrintedBoard, PrintedCutOuts, filled
from tablee.games import cross
from tablee.games.karts.picture import layout
from tablee.games.karts.rules.pieces import COPIES, DECKS, HAZARDS

HAZARD_SIDE = 19


def printables(picture: Picture, karts: list[str]) -> list[Printable]:
    texts, copies = picture.texts, COPIES[picture.game.players]
    items = [
        (deck, item) for deck in DECKS for item, count in zip(deck.items, copies, strict=True) for _ in range(count)
    ]

    def card(shape: str, **facts: object) -> CutOut:
        face, back = (picture.render("print.svg", shape=f"{shape} {side}", **facts) for side in ("face", "back"))
        return CutOut(face, back)

    def piece(shape: str, name: str, width: float, height: float) -> CutOut:
        return CutOut(picture.render("print.svg", shape=shape, name=name, size=(width, height)), None, width, height)

    cards = [card("kart", name=kart) for kart in karts]
    cards += [card("item", name=item.name, deck=deck.name) for deck, item in items]
    pieces = [piece("pawn", kart, *cross.PRINTED_PAWN) for kart in karts]
    pieces += [piece("hazard", item.name, HAZARD_SIDE, HAZARD_SIDE) for _, item in items if item in HAZARDS]
    circuit = filled('<use href="#k-circuit"/>')
    return [
        PrintedCutOuts("cards", texts("Cards"), texts("Sort the items into their three decks."), cards),
        PrintedBoard("board", texts("The board"), "", circuit, layout.WHOLE, cross.PRINTED_SCALE),
        PrintedCutOuts(
            "pieces",
            texts("Pawns and hazards"),
            texts("Fold each pawn into a tent along its dashed lines, and glue its two ends one under the other."),
            pieces,
        ),
    ]
