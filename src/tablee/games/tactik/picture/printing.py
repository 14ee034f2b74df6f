"""Tac-Tik on paper: the deck, the board and the horses."""

from tablee.display import CutOut, Picture, Printable, PrintedBoard, PrintedCutOuts
from tablee.games import cross
from tablee.games.tactik.picture.layout import WHOLE
from tablee.games.tactik.rules.board import HORSES
from tablee.games.tactik.rules.cards import cards_in, named
from tablee.games.tactik.rules.settings import Settings


def printables(picture: Picture, settings: Settings) -> list[Printable]:
    texts, back = picture.texts, picture.render("print.svg", shape="back")
    deck = [
        CutOut(picture.render("print.svg", shape="face", card=card), back) for card in named(cards_in(settings.deck))
    ]
    horses = [
        CutOut(picture.render("print.svg", shape="horse", seat=seat), None, *cross.PRINTED_PAWN)
        for seat in range(picture.game.players)
        for _ in range(HORSES)
    ]
    sleeves = texts("The cards measure 63 × 88 mm, and fit ordinary sleeves. Thick paper hides their faces best.")
    folding = texts("Fold each pawn into a tent along its dashed lines, and glue its two ends one under the other.")
    board = picture.render("print.svg", shape="board")
    return [
        PrintedCutOuts("cards", texts("Cards"), sleeves, deck),
        PrintedBoard("board", texts("The board"), "", board, WHOLE, cross.PRINTED_SCALE),
        PrintedCutOuts("pieces", texts("Horses"), folding, horses),
    ]
