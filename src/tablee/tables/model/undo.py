"""Taking a move back: freely while nothing has come to light, and otherwise if every person at the table agrees."""

from collections.abc import Sequence
from dataclasses import replace

from tablee.core.events import Json
from tablee.core.messages import N_
from tablee.core.rng import Rng
from tablee.core.state import CHANCE, State
from tablee.core.transcript import make_step
from tablee.tables.model.history import History, in_slices
from tablee.tables.model.refusals import NotNow, NotYourSeat
from tablee.tables.model.table import Change, Table, UndoRequest

GUESSES = 32


def askers(table: Table, token: str) -> list[int]:
    """The caller's seats that have a move to take back."""
    if (table.over and not table.is_companion) or table.request is not None:
        return []
    return [seat for seat in table.played_by(token) if seat in table.movers]


def require_a_move(table: Table, token: str, seat: int | None) -> int:
    """Who asks. At a screen that several share, and with no seat named, it is whoever is to play."""
    mine = table.played_by(token)
    if seat is None:
        seat = table.player if table.player in mine else next(iter(askers(table, token)), None)
    if seat is None or seat not in askers(table, token):
        raise NotNow(N_("you have no move to take back just now"))
    return seat


def require_a_say(table: Table, token: str, asked_at: int) -> None:
    if not table.held_by(token):
        raise NotYourSeat(N_("only those who are playing have a say"))
    if table.request is None or table.request.asked_at != asked_at:
        raise NotNow(N_("that request to take a move back no longer stands"))


async def ask(table: Table, seat: int, present: Sequence[int], history: History) -> Table:
    """Go back to just before the seat's last move, or ask the others to: those at the same screen too."""
    moves = [change for change in history.changes if change.steps]
    last = next(change for change in reversed(moves) if change.seat == seat)
    later = sum(move.seq > last.seq for move in moves)
    onlookers = [number for number in present if table.seats[number].bot]
    request = UndoRequest(seat, table.seq + 1, last.seq - 1, [seat], later, onlookers)
    if table.is_companion:
        return await _rewound(table, history, request, {"what": "struck_out"})
    if not later and table.player == seat:
        undone = await _rewound(table, history, request, {"what": "undone"})
        if not await brings_to_light(undone.state, last.steps):
            return undone
    return await _once_agreed(table, history, request, {"what": "undo_asked", "seat": seat})


async def answer(table: Table, token: str, agrees: bool, history: History) -> Table:
    """One no ends the request, even after a yes, and so whoever made it can withdraw it."""
    mine = table.held_by(token)
    assert table.request is not None
    if not agrees:
        what = "undo_withdrawn" if table.request.seat in mine else "undo_refused"
        # Nobody knows which of those who share a screen has touched it.
        return table.noted({"what": what, "seat": mine[0]} if len(mine) == 1 else {"what": "undo_ended"}, request=None)
    if set(mine) <= set(table.request.agreed):
        return table
    request = replace(table.request, agreed=sorted({*table.request.agreed, *mine}))
    return await _once_agreed(table, history, request, None)


async def brings_to_light(before: State, steps: Sequence[str]) -> bool:
    """Whether the steps roll a die, or show anyone what they did not know.

    They show nothing to a seat if they look the same to it in every world that it could believe in.
    """
    if _seen(before.copy(), steps, None) is None:
        return True
    async for seat in in_slices([None, *range(before.game.players)] if before.game.secrets else []):
        truth = _seen(before.copy(), steps, seat)
        async for seed in in_slices(range(GUESSES)):
            if _seen(before.resample(seat, Rng(seed)), steps, seat) != truth:
                return True
    return False


def _seen(state: State, steps: Sequence[str], seat: int | None) -> list[Json] | None:
    """None if chance has a hand in the steps, or if they cannot be made in this world."""
    seen = []
    for name in steps:
        if state.player == CHANCE or name not in state.moves():
            return None
        seen += [event.seen_by(seat) for event in make_step(state, state.action_named(name))]
    return [*seen, state.view(seat)]


async def _once_agreed(table: Table, history: History, request: UndoRequest, notice: Json | None) -> Table:
    if replace(table, request=request).yet_to_agree:
        return table.noted(notice, request=request)
    unasked = [number for number, seat in enumerate(table.seats) if seat.holder and number not in request.agreed]
    if unasked:
        return await _rewound(table, history, request, {"what": "undone_without", "unasked": unasked})
    what = "undone_by_agreement" if len(request.agreed) > 1 else "undone"
    return await _rewound(table, history, request, {"what": what})


async def _rewound(table: Table, history: History, request: UndoRequest, notice: Json) -> Table:
    change = Change(table.seq + 1, back_to=request.back_to, notice={**notice, "seat": request.seat})
    past = await history.then(change).replayed(table.id)
    return replace(past, host=table.host, seats=table.seats, settings=table.settings)
