"""The encoder's numbers, written straight from the state. This is compiled."""

from typing import Final, cast, final

from mypy_extensions import i64

from tablee.core.bits import count_bits, lowest_bit
from tablee.core.game import Game
from tablee.core.state import State
from tablee.games.tactik.game import TacTik
from tablee.games.tactik.rules.board import HOME, HORSES, PLACES, RING, WHOLE_RING, Side, on_ring
from tablee.games.tactik.rules.cards import COPIES, FIRST_COPIES, HAND, KINDS, SEVEN_STEPS, pack_of
from tablee.games.tactik.rules.knowledge import given_and_kept
from tablee.games.tactik.rules.race import Race
from tablee.games.tactik.rules.turn import JOKER_NAMED, STAGES, STEPPING
from tablee.research.writer import SPECTATOR, Row, Writer, place_in, row_of

STEPS_A_TURN: Final = 5 + SEVEN_STEPS  # a card dealt, an exchange, and a joker played as a seven


@final
class TacTikWriter(Writer):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        players = game.players
        self.settings = cast(TacTik, game).settings
        self.places = self.part("places", players, PLACES)
        self.from_own_start = self.part("from_own_start", players, PLACES)
        self.progress = self.part("progress", players, HORSES)
        self.pieu = self.part("pieu", players)
        self.hand = self.part("hand", KINDS)
        self.partner_holds = self.part("partner_holds", KINDS)
        self.gift = self.part("gift", KINDS)
        self.discards = self.part("discards", KINDS)
        self.hand_sizes = self.part("hand_sizes", players)
        self.givers = self.part("givers", players)
        self.turn = self.part("turn", players)
        self.lead = self.part("lead", players)
        self.stage = self.part("stage", len(STAGES))
        self.joker_as = self.part("joker_as", KINDS)
        self.steps_left = self.part("steps_left", SEVEN_STEPS)
        self.stock = self.part("stock", 1)
        self.clock = self.part("clock", 1)

    def step_bound(self) -> int:
        return STEPS_A_TURN * (self.settings.max_turns + HAND * self.players)

    def write(self, state: State, seat: i64, out: Row) -> None:
        race, players = cast(Race, state), self.players
        own_start = race.sides[0 if seat == SPECTATOR else int(seat)].start
        for side in race.sides:
            row = row_of(side.colour, seat, players)
            self.write_horses(side, row, own_start, out)
            out.mark_if(self.pieu.at(row), race.has_pieu(side.colour))
            out.share(self.hand_sizes.at(row), count_bits(side.hand), HAND)
        for giver, gift in enumerate(race.gifts):
            if gift is not None:
                out.mark(self.givers.at(row_of(giver, seat, players)))
                out.mark_if(self.gift.at(gift.number), giver == int(seat))
        if seat != SPECTATOR:
            out.shares(self.hand.start, counts_in(race.sides[seat].hand), COPIES)
            if self.settings.teams:
                out.shares(self.partner_holds.start, counts_in(pack_of(given_and_kept(race.notes, seat))), COPIES)
        out.shares(self.discards.start, discarded(race), COPIES)
        out.mark(self.turn.at(row_of(race.turn, seat, players)))
        out.mark(self.lead.at(row_of(race.lead, seat, players)))
        out.mark(self.stage.at(place_in(STAGES, race.stage)))
        if race.stage is JOKER_NAMED and race.joker_as is not None:
            out.mark(self.joker_as.at(race.joker_as.number))
        if race.stage is STEPPING:
            out.mark(self.steps_left.at(race.steps_left - 1))
        out.share(self.stock.start, race.stocked, KINDS * COPIES)
        out.share(self.clock.start, race.turns, self.settings.max_turns)

    def write_horses(self, side: Side, row: i64, own_start: i64, out: Row) -> None:
        ring = side.places & WHOLE_RING
        behind = ring & ((1 << side.start) - 1)
        by_distance = (side.places - ring) | (ring >> side.start) | (behind << (RING - side.start))
        rank = count_bits(by_distance)
        while by_distance != 0:
            driven = lowest_bit(by_distance)
            place = driven if driven >= HOME else on_ring(driven + side.start)
            rank -= 1
            out.mark(self.places.at(row, place))
            out.mark(self.from_own_start.at(row, place if place >= HOME else on_ring(place - own_start)))
            out.share(self.progress.at(row, rank), driven + 1, PLACES)
            by_distance &= by_distance - 1


def counts_in(pack: i64) -> i64:
    """Four bits for each kind, as in a pack, but holding its count, so that they add and subtract."""
    return (pack & FIRST_COPIES) + (pack >> 1 & FIRST_COPIES) + (pack >> 2 & FIRST_COPIES) + (pack >> 3 & FIRST_COPIES)


def discarded(race: Race) -> i64:
    """What is neither in the stock nor in a hand, which is quicker to work out than to go through the discards."""
    counts = counts_in(race.settings.deck) - counts_in(race.stock)
    for side in race.sides:
        counts -= counts_in(side.hand)
    return counts
