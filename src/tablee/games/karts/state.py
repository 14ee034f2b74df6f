"""The order of a turn."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from tablee.core.bits import add_bits, bit, count_bits, nth_bit
from tablee.core.events import Json
from tablee.core.rng import Rng
from tablee.core.state import CHANCE, OVER, Outcome, places_by, ranked
from tablee.games.karts import items, moving, shells
from tablee.games.karts.pieces import DECK_KINDS, DECKS, ITEMS, KARTS, NONE, TEN, Horse
from tablee.games.karts.position import write_position
from tablee.games.karts.race import DEALING, DRAWING, FINISHED, LANDED, MOVING, ROLLING, TO_ROLL, Race
from tablee.games.karts.route import FINISH
from tablee.games.karts.steps import DIE, DIE_FACES, DROP, END, GO, ITEM, KART, NAMES, ROLL, STEP


@final
class KartsState(Race):
    def actions(self) -> list[int]:
        if self.player == CHANCE:
            return [action for action, _ in self.chances()]
        if self.player == OVER:
            return []
        actions: list[int] = []
        add_bits(self.verbs(), 0, actions)
        add_bits(items.banana_squares(self, self.mover), DROP, actions)
        return actions

    def verbs(self) -> i64:
        """A bit for each legal action that names no square."""
        driving = bit(ROLL) if self.stage == TO_ROLL else bit(STEP) | bit(GO) if self.stage == MOVING else bit(END)
        return driving | items.item_verbs(self, self.mover)

    def chances(self) -> list[tuple[int, int]]:
        if self.player != CHANCE:
            return []
        if self.stage == DEALING:
            dealt = [horse.kart for horse in self.horses]
            return [(KART + kart, 1) for kart in range(len(KARTS)) if kart not in dealt]
        if self.stage == DRAWING:
            return self.cards_to_draw()
        return [(DIE + face, 1) for face in range(1, DIE_FACES + 1)]

    def random_action(self, rng: Rng) -> int:
        if self.player == CHANCE:
            if self.stage == DEALING:
                return rng.weighted(self.chances())
            return self.random_card(rng) if self.stage == DRAWING else DIE + 1 + rng.below(DIE_FACES)
        verbs, squares = self.verbs(), items.banana_squares(self, self.mover)
        plain = count_bits(verbs)
        lot = rng.below(plain + count_bits(squares))
        return nth_bit(verbs, lot) if lot < plain else DROP + nth_bit(squares, lot - plain)

    def random_card(self, rng: Rng) -> i64:
        deck = self.deck_of(self.mover)
        item, lot = deck * DECK_KINDS, rng.below(self.cards_in(deck))
        while lot >= self.decks[item]:
            lot -= self.decks[item]
            item += 1
        return ITEM + item

    def name(self, action: i64) -> str:
        return NAMES[action]

    def perform(self, action: int) -> None:
        if self.shell is not None:
            shells.roll_against_blue(self, self.mover, self.shell, action - DIE)
            self.carry_on()
        elif self.stage == DEALING:
            self.deal_kart(action - KART)
        elif action == ROLL:
            self.wait_for(CHANCE, ROLLING)
        elif self.stage == ROLLING:
            moving.count_points(self, self.mover, action - DIE)
            self.drive(asking=True)
        elif action in (STEP, GO):
            moving.try_next_square(self, self.mover)
            self.drive(asking=action == STEP)
        elif action == END:
            self.settle_items()
        elif self.stage == DRAWING:
            self.draw_item(action - ITEM)
        else:
            items.use_item(self, self.mover, action)
            self.carry_on()

    # A turn, from top to bottom.

    def deal_kart(self, kart: i64) -> None:
        for horse in self.horses:
            if horse.kart == NONE:
                horse.kart = kart
                if self.telling:
                    self.tell("dealt", seat=horse.seat, kart=KARTS[kart])
                break
        self.start_turn()

    def start_turn(self) -> None:
        self.begin_move(self.turn)
        items.end_effects(self, self.mover)
        if self.rounds >= self.karts.max_rounds:
            self.wait_for(OVER, FINISHED)
        elif self.stage == DEALING and any(horse.kart == NONE for horse in self.horses):
            self.wait_for(CHANCE, DEALING)
        else:
            self.wait_for(self.turn, TO_ROLL)

    def drive(self, asking: bool) -> None:
        horse = self.mover
        while moving.can_go_on(self, horse):
            if asking and items.has_item_action(self, horse):
                self.wait_for(self.turn, MOVING)
                return
            moving.try_next_square(self, horse)
        if horse.at == FINISH:
            self.wait_for(OVER, FINISHED)
            return
        moving.land(self, horse)
        if not self.surging and not self.move.died and items.has_item_action(self, horse):
            self.wait_for(self.turn, LANDED)
        else:
            self.settle_items()

    def carry_on(self) -> None:
        """Take up the turn where an item broke into it."""
        if self.shell is not None:
            self.player = CHANCE
        elif self.stage == TO_ROLL:
            self.player = self.turn
        elif self.stage == MOVING:
            self.drive(asking=False)
        else:
            self.settle_items()

    def settle_items(self) -> None:
        horse = self.mover
        if horse.ghost and not self.surging:
            items.steal_item(self, horse)
        if self.move.earned and horse.item == NONE:
            if self.cards_in(self.deck_of(horse)) > 0:
                self.wait_for(CHANCE, DRAWING)
                return
            if self.telling:
                self.tell("empty_deck", seat=horse.seat, deck=DECKS[self.deck_of(horse)])
        self.surge_or_end_turn()

    def draw_item(self, item: i64) -> None:
        horse = self.mover
        horse.item = item
        self.decks[item] -= 1
        if self.telling:
            self.tell("drew", seat=horse.seat, item=ITEMS[item], deck=DECKS[item // DECK_KINDS], at=horse.whereabouts)
        self.surge_or_end_turn()

    def surge_or_end_turn(self) -> None:
        if self.move.overtook_ten:
            ten = next(horse for horse in self.horses if horse.kart == TEN)
            self.surge(ten, self.move.die * self.karts.ten_surge // 100)
            return
        self.turn += 1
        if self.turn == len(self.horses):
            self.turn = 0
            self.rounds += 1
        self.start_turn()

    def surge(self, ten: Horse, points: i64) -> None:
        self.begin_move(ten.seat)
        self.move.points = points
        if self.telling and points > 0:
            self.tell("surged", seat=ten.seat, points=points, overtaker=self.turn, at=ten.at)
        self.drive(asking=False)

    # What the turn leans on.

    @property
    def surging(self) -> bool:
        return self.move.seat != self.turn

    def wait_for(self, player: i64, stage: i64) -> None:
        self.player = player
        self.stage = stage

    def cards_in(self, deck: i64) -> i64:
        cards: i64 = 0
        for item in range(deck * DECK_KINDS, (deck + 1) * DECK_KINDS):
            cards += self.decks[item]
        return cards

    def cards_to_draw(self) -> list[tuple[int, int]]:
        first = self.deck_of(self.mover) * DECK_KINDS
        return [(ITEM + item, self.decks[item]) for item in range(first, first + DECK_KINDS) if self.decks[item] > 0]

    def result(self) -> Outcome:
        crossed = any(horse.at == FINISH for horse in self.horses)
        return ranked(places_by([horse.progress for horse in self.horses]), "finish" if crossed else "max_rounds")

    def position(self) -> Json:
        return write_position(self)

    def copy(self) -> KartsState:
        horses = [horse.copy() for horse in self.horses]
        twin = KartsState(self.karts, horses, self.decks.copy(), self.move.copy())
        twin.mined = self.mined
        twin.bananas = self.bananas
        twin.greens = self.greens
        twin.shell = None if self.shell is None else self.shell.copy()
        twin.turn = self.turn
        twin.rounds = self.rounds
        twin.wait_for(self.player, self.stage)
        return twin
