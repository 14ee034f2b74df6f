"""The encoder's numbers, written straight from the state. This is compiled."""

from typing import Final, cast, final

from mypy_extensions import i64

from tablee.core.bits import lowest_bit
from tablee.core.game import Game
from tablee.core.state import State
from tablee.games.monkey.game import Monkey
from tablee.games.monkey.rules import cards
from tablee.games.monkey.rules.cards import ANT, BEAN_COPIES, COPIES, DEALS, DEALT_EACH, HAND, MONKEY, RUN, SLOTS
from tablee.games.monkey.rules.deal import Deal
from tablee.games.monkey.rules.holding import Holding
from tablee.games.monkey.rules.pile import MIMIC, VALUE, bag_of
from tablee.games.monkey.rules.turn import STAGES
from tablee.research.writer import Row, Writer, place_in, row_of

KINDS: Final = MONKEY
TOP_OF_PILE: Final = RUN
STEPS_A_TURN: Final = 3 + HAND  # a play, a card turned over, a power, and the hand refilled
BEANS_A_DEAL: Final = 3


@final
class MonkeyWriter(Writer):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        players = game.players
        self.settings = cast(Monkey, game).settings
        self.hand = self.part("hand", players, KINDS)
        self.hand_or_row = self.part("hand_or_row", players, KINDS)
        self.hand_size = self.part("hand_size", players, 2)
        self.row = self.part("row", players, SLOTS, 1 + KINDS)
        self.seen_by = self.part("seen_by", players, SLOTS, players)
        self.place = self.part("place", players)
        self.pile = self.part("pile", KINDS)
        self.pile_top = self.part("pile_top", TOP_OF_PILE, KINDS)
        self.discards = self.part("discards", KINDS)
        self.unseen = self.part("unseen", KINDS)
        self.stock = self.part("stock", 1)
        self.turn = self.part("turn", players)
        self.stage = self.part("stage", len(STAGES))
        self.beans = self.part("beans", players, len(BEAN_COPIES) - 1)
        self.deal = self.part("deal", DEALS)
        self.clock = self.part("clock", 1)

    def step_bound(self) -> int:
        a_deal = DEALT_EACH * self.players + STEPS_A_TURN * self.settings.most_turns + BEANS_A_DEAL
        return a_deal * (DEALS if self.settings.with_beans else 1)

    def write(self, state: State, seat: i64, out: Row) -> None:
        deal, players = cast(Deal, state), self.players
        located = self.write_pile(deal.pile, out) + deal.discards
        for holding in deal.holdings:
            located += self.write_holding(holding, seat, out)
        for place, gone in enumerate(deal.out):
            out.put(self.place.at(row_of(gone, seat, players)), 1 - place / int(players))
        write_bag(self.discards.start, deal.discards, out)
        write_bag(self.unseen.start, cards.DECK - located, out)
        out.share(self.stock.start, deal.stock, cards.DECK_SIZE)
        out.mark(self.turn.at(row_of(deal.turn, seat, players)))
        out.mark(self.stage.at(place_in(STAGES, deal.stage)))
        if self.settings.with_beans:
            for owner, beans in enumerate(deal.beans):
                row = row_of(owner, seat, players)
                for worth in range(1, len(BEAN_COPIES)):
                    out.share(self.beans.at(row, worth - 1), beans.count(worth), BEAN_COPIES[worth])
        out.mark(self.deal.at(deal.number - 1))
        out.share(self.clock.start, deal.turns, self.settings.most_turns)

    def write_pile(self, pile: list[int], out: Row) -> i64:
        """Gives its bag. A monkey that has copied a 5 shows as both on top of it."""
        for depth in range(min(i64(len(pile)), i64(TOP_OF_PILE))):
            laid: i64 = pile[i64(len(pile)) - 1 - depth]
            out.mark_if(self.pile_top.at(depth, MONKEY - ANT), laid >= MIMIC)
            out.mark_if(self.pile_top.at(depth, (laid & VALUE) - ANT), laid & VALUE != 0)
        bag = bag_of(pile)
        write_bag(self.pile.start, bag, out)
        return bag

    def write_holding(self, holding: Holding, seat: i64, out: Row) -> i64:
        """Gives the bag of the cards that the seat knows to be there."""
        row, size = row_of(holding.seat, seat, self.players), holding.hand_size
        in_hand, loose, in_row = holding.located(seat)
        write_bag(self.hand.at(row), in_hand, out)
        write_bag(self.hand_or_row.at(row), loose, out)
        out.share(self.hand_size.at(row, 0), size, cards.DECK_SIZE)
        out.share(self.hand_size.at(row, 1), size, HAND + 1)
        located = in_hand + loose
        for slot in range(i64(SLOTS)):
            if holding.has_slot(slot):
                out.mark(self.row.at(row, slot))
                if (card := (in_row >> (slot << 2)) & 15) != cards.NO_CARD:
                    out.mark(self.row.at(row, slot, card))
                    located += cards.one(card)
        looks = holding.looks
        while looks != 0:
            look = lowest_bit(looks)
            out.mark(self.seen_by.at(row, look >> 3, row_of(look & 7, seat, self.players)))
            looks &= looks - 1
        return located


def write_bag(first: i64, bag: i64, out: Row) -> None:
    """For each kind, the share of its copies that the bag holds."""
    out.shares(first - ANT, bag, COPIES)
