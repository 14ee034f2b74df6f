"""The order of play."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from tablee.core.events import Json
from tablee.core.rng import Rng
from tablee.core.state import CHANCE, OVER, Outcome
from tablee.games.crusade.position.keys import write_position
from tablee.games.crusade.position.view import write_view
from tablee.games.crusade.rules.aliens import blips, phase
from tablee.games.crusade.rules.battle import ALIENS, EVEN_ODDS, FINISHED, MUSTER, RUNNING, SQUADS, Battle
from tablee.games.crusade.rules.combat import attacks
from tablee.games.crusade.rules.combat.cannon import give_hit, share
from tablee.games.crusade.rules.figures import NONE, ORDERS, RANK, SERGEANT_RANK, members, total_of
from tablee.games.crusade.rules.pieces import ABOARD, DOCKED, Figure, Squad, Turn
from tablee.games.crusade.rules.squads import building, deadline, equipment, marines, objectives
from tablee.games.crusade.rules.steps import (
    ABANDON,
    DONE,
    END,
    FIGURE_VERBS,
    FIXED_NAMES,
    MOST_FIGURES,
    OPEN,
    ORDER,
    SELECT,
    name_on_ship,
)
from tablee.games.crusade.rules.tasks import FIRST_ALIEN_TASK, LOOK_AT_BLIPS, SHARE, Task


@final
class CrusadeState(Battle):
    def actions(self) -> list[int]:
        return self.offered.copy()

    def chances(self) -> list[tuple[int, int]]:
        if self.player != CHANCE:
            return []
        return [(action, self.weights[index] if self.weights else 1) for index, action in enumerate(self.offered)]

    def random_action(self, rng: Rng) -> int:
        if len(self.weights) == 0:
            return rng.pick(self.offered)
        lot, index = rng.below(total_of(self.weights)), 0
        while lot >= self.weights[index]:
            lot -= self.weights[index]
            index += 1
        return self.offered[index]

    def name(self, action: i64) -> str:
        step = int(action)
        if step < SELECT:
            return FIXED_NAMES[step]
        if step >= OPEN:
            return "abandon" if step == ABANDON else name_on_ship(self.ship, step)
        return f"{FIGURE_VERBS[(step - SELECT) // MOST_FIGURES]} {self.figures[(step - SELECT) % MOST_FIGURES].name}"

    def perform(self, action: int) -> None:
        if self.tasks:
            self.answer(self.tasks.pop(), action)
        elif self.stage == MUSTER:
            building.answer(self, self.player, action)
        elif action == DONE:
            self.finish_with(self.figures[self.turn.marine])
        elif self.turn.marine != NONE:
            marines.act(self, self.figures[self.turn.marine], action)
        elif action == END:
            self.end_turn()
        elif action == ABANDON:
            objectives.abandon(self)
        elif action >= SELECT:
            self.turn.select(action - SELECT)
        else:
            self.give_order(self.squads[self.turn.seat], action - ORDER)
        self.carry_on()

    # A game, from top to bottom.

    def carry_on(self) -> None:
        """Run on to the next choice or chance."""
        self.player = RUNNING
        while self.player == RUNNING:
            if self.stage == FINISHED:
                self.finish()
            elif self.tasks:
                self.run(self.tasks.pop())
            elif self.stage == SQUADS:
                self.ask_squad()
            elif self.stage == ALIENS:
                self.round += 1
                self.start_turn(0)
            elif not building.ask(self):
                self.board_the_ship()

    def board_the_ship(self) -> None:
        if self.ship.object_square != NONE:
            objectives.set_up_object(self)
        self.start_turn(0)

    def start_turn(self, first: int) -> None:
        """Of the first squad still in play from that seat on, or else of the aliens."""
        for seat in range(first, len(self.squads)):
            if self.in_play(seat):
                self.stage = SQUADS
                self.turn = Turn(seat)
                if self.telling:
                    self.tell("turn", seat=seat, round=self.round, rounds_left=deadline.rounds_left(self))
                return
        self.turn = Turn(0)
        if self.round >= self.crusade.max_rounds or total_of(self.deck) == 0:
            objectives.run_out_of_time(self)
        else:
            self.stage = ALIENS
            phase.start_alien_phase(self)

    def ask_squad(self) -> None:
        squad = self.squads[self.turn.seat]
        if self.turn.marine != NONE:
            marine = self.figures[self.turn.marine]
            if marine.status in (ABOARD, DOCKED):
                self.offer(squad.seat, marines.choices(self, marine), EVEN_ODDS)
            else:
                self.finish_with(marine)
        elif self.in_play(squad.seat):
            self.offer(squad.seat, self.squad_choices(squad), EVEN_ODDS)
        else:
            self.end_turn()

    def squad_choices(self, squad: Squad) -> list[int]:
        may_order = self.turn.order == NONE and not squad.silenced
        choices = [END]
        for marine in self.figures:
            if marine.seat != squad.seat:
                continue
            if marine.acted:
                may_order = False
            elif marine.status in (ABOARD, DOCKED) and not (squad.reporting and RANK[marine.kind] == SERGEANT_RANK):
                choices.append(SELECT + marine.id)
        if may_order:
            for place, order in enumerate(members(squad.orders)):
                choices.insert(1 + place, ORDER + order)
        if deadline.may_abandon(self):
            choices.append(ABANDON)
        return choices

    def give_order(self, squad: Squad, order: int) -> None:
        squad.orders &= ~(1 << order)
        self.turn.order = order
        self.tell("ordered", seat=squad.seat, order=ORDERS[order])

    def finish_with(self, marine: Figure) -> None:
        """The first marine onto a board scans it."""
        marine.acted = True
        fresh = self.turn.entered & ~self.scanned
        self.turn.select(NONE)
        for board in reversed(members(fresh)):
            phase.scan(self, board)

    def end_turn(self) -> None:
        squad = self.squads[self.turn.seat]
        squad.jammed = squad.silenced = squad.reporting = False
        for marine in self.figures:
            if marine.seat == squad.seat:
                marine.acted = False
        self.start_turn(squad.seat + 1)

    def finish(self) -> None:
        self.tasks = []
        self.turn = Turn(0)
        self.offer(OVER, [], EVEN_ODDS)
        if self.telling:
            self.tell("ended", reason=objectives.reason_for_end(self), won=self.won, points=objectives.points(self))

    # Tasks.

    def run(self, task: Task) -> None:
        if task.kind >= FIRST_ALIEN_TASK:
            phase.run(self, task)
        elif task.kind == SHARE:
            share(self, task)
        elif task.kind == LOOK_AT_BLIPS:
            equipment.choose_blip(self, task)
        else:
            attacks.run(self, task)

    def answer(self, task: Task, action: int) -> None:
        if task.kind >= FIRST_ALIEN_TASK:
            phase.answer(self, task, action)
        elif task.kind == SHARE:
            give_hit(self, task, action)
        elif task.kind == LOOK_AT_BLIPS:
            equipment.look(self, task, action)
        else:
            attacks.answer(self, task, action)

    # The state as a whole.

    def result(self) -> Outcome:
        seats = len(self.squads)
        return {
            "winners": list(range(seats)) if self.won else [],
            "places": [1] * seats,
            "points": [objectives.points(self)] * seats,
            "reason": objectives.reason_for_end(self),
        }

    def position(self) -> Json:
        return write_position(self)

    def describe(self, seat: int | None) -> Json:
        return write_view(self)

    def resample(self, seat: int | None, rng: Rng) -> CrusadeState:
        twin = self.copy()
        blips.redraw(twin, rng)
        if twin.player == CHANCE:
            twin.carry_on()  # the odds of a blip's draw depend on what was redrawn
        return twin

    def copy(self) -> CrusadeState:
        twin = CrusadeState(self.crusade, self.turn.copy(), self.occupant.copy())
        twin.take_after(self)
        return twin
