"""Moves, by people and by bots."""

from collections.abc import Sequence

from tablee.core.errors import IllegalMove, quote
from tablee.core.events import Json
from tablee.core.rng import SystemRng
from tablee.core.texts import N_
from tablee.core.transcript import make_step, roll_on
from tablee.tables.refusals import NotYourTurn, StaleMove
from tablee.tables.table import Change, Table

DICE = SystemRng()


def play(table: Table, token: str | None, seq: int, moves: Sequence[str]) -> Table:
    """One seat's moves as one change: all of them, or none. To play on is to refuse a request to undo."""
    require_turn(table, token, seq)
    return _with_moves(table, moves, table.player, None)


def play_for_seat(table: Table, seq: int, move: str) -> Table:
    """A bot's move, at its own seat or at that of a person whose time is up."""
    require_seq(table, seq)
    late = None if table.bot_to_play else {"what": "still_late" if table.is_late else "late", "seat": table.player}
    return _with_moves(table, [move], None, late)


def require_seq(table: Table, seq: int) -> None:
    if seq != table.seq:
        raise StaleMove(N_("the table has moved on: its seq is {now}, not {sent}"), now=table.seq, sent=quote(seq))


def require_turn(table: Table, token: str | None, seq: int) -> None:
    require_seq(table, seq)
    if table.over:
        raise NotYourTurn(N_("the game is over"))
    if table.player not in table.held_by(token):
        raise NotYourTurn(N_("it is the turn of seat {seat}, which you do not hold"), seat=table.player)
    if table.bot_to_play:
        raise NotYourTurn(N_("a bot is playing for you: take your seat back first"))


def _with_moves(table: Table, moves: Sequence[str], person: int | None, notice: Json | None) -> Table:
    """Nothing may be rolled between the moves of one change, or a refusal would be a free look at the dice."""
    state, told = table.state.copy(), []
    for move in moves:
        if state.player != table.player:
            raise IllegalMove(N_("{move} cannot be sent with the move before it"), move=quote(move))
        told += make_step(state, state.action_named(move))
    rolled, told_by_chance = roll_on(state, DICE)
    change = Change(table.seq + 1, [*moves, *rolled], person, notice=notice)
    return table.after(change, state, told + told_by_chance, request=None)
