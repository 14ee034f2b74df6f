"""Moves, by people and by bots."""

from collections.abc import Sequence

from tablee.core.errors import IllegalMove
from tablee.core.events import Json
from tablee.core.messages import N_, quote
from tablee.core.rng import SystemRng
from tablee.core.state import CHANCE, State
from tablee.core.transcript import make_step, roll_on
from tablee.tables.model.authors import BOT, PERSON, REAL_DIE, STAND_IN, TIMER, decider_of
from tablee.tables.model.refusals import NotYourTurn, SeatNumber, StaleMove
from tablee.tables.model.table import Change, Table

DICE = SystemRng()
TABLE_ROLLS = "let the table roll"  # in the place of a real die


def play(table: Table, token: str | None, seq: int, moves: Sequence[str]) -> Table:
    """One seat's moves as one change: all of them, or none. To play on is to refuse a request to undo."""
    require_turn(table, token, seq)
    return _with_moves(table, moves, PERSON, None)


def play_for_seat(table: Table, seq: int, move: str) -> Table:
    """A bot's move, at its own seat or at that of a person whose time is up."""
    require_seq(table, seq)
    if table.bot_to_play:
        return _with_moves(table, [move], STAND_IN if table.seats[table.player].holder else BOT, None)
    return _with_moves(table, [move], TIMER, {"what": "still_late" if table.is_late else "late", "seat": table.player})


def die_awaited(table: Table) -> tuple[list[str], State] | None:
    """The state in which the person to play rolls a real die, with the move that leads there if it is forced."""
    if table.state.player == CHANCE:
        return [], table.state
    if table.player not in table.settings.throwers(table.seats) or len(moves := table.state.moves()) != 1:
        return None
    state = table.state.copy()
    state.play(moves[0])
    return (moves, state) if state.player == CHANCE and decider_of(state) == table.player else None


def brought_up_to_date(table: Table, seq: int) -> int:
    """A page's seq. What it shows still stands if no move was made or taken back since, whoever sat down meanwhile."""
    return table.seq if table.position <= seq <= table.seq else seq


def require_seq(table: Table, seq: int) -> None:
    if seq != table.seq:
        raise StaleMove(N_("the table has moved on: its seq is {now}, not {sent}"), now=table.seq, sent=quote(seq))


def require_turn(table: Table, token: str | None, seq: int) -> None:
    require_seq(table, seq)
    if table.over:
        raise NotYourTurn(N_("the game is over"))
    if table.player not in table.held_by(token):
        raise NotYourTurn(N_("it is the turn of seat {seat}, which you do not hold"), seat=SeatNumber(table.player))
    if table.bot_to_play:
        raise NotYourTurn(N_("a bot is playing for you: take your seat back first"))


def _with_moves(table: Table, moves: Sequence[str], played_by: str, notice: Json | None) -> Table:
    """Nothing may be rolled between the moves of one change, or a refusal would be a free look at the dice."""
    state, told, person = table.state.copy(), [], table.player if played_by == PERSON else None
    if state.player == CHANCE and list(moves) == [TABLE_ROLLS]:
        moves = [state.name(state.random_action(DICE))]
    elif state.player == CHANCE:
        played_by = REAL_DIE
    for number, move in enumerate(moves):
        if number and (state.player != table.player or table.state.player == CHANCE):
            raise IllegalMove(N_("{move} cannot be sent with the move before it"), move=quote(move))
        told += make_step(state, state.action_named(move))
    rolled, told_by_chance = roll_on(state, DICE, table.settings.throwers(table.seats))
    change = Change(table.seq + 1, [*moves, *rolled], person, notice=notice, played_by=played_by)
    return table.after(change, state, told + told_by_chance, request=None)
