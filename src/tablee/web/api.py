"""The public HTTP routes."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Path, Query, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, Field

from tablee.core.events import Json
from tablee.files.shapes import RequestShape
from tablee.tables.live.repeats import this_attempt
from tablee.tables.model.opening import seats_chosen
from tablee.tables.model.playing import play, require_turn
from tablee.tables.model.seating import sit
from tablee.tables.model.table import Settings, Table
from tablee.web.requests import RefereeOf, address_of


class NewTable(RequestShape):
    game: str = Field(description="A game's id.", examples=["karts"])
    options: dict[str, Any] = Field({}, description="The game's options, or a preset. Players follows from the seats.")
    seats: list[str] = Field(
        description='For each seat: "me", "open" or the name of a bot.', examples=[["me", "normal"]]
    )


class Created(BaseModel):
    id: str
    token: str = Field(description='Holds every "me" seat. It is shown only once.')


class Sitting(RequestShape):
    name: str = Field(description="1 to 40 characters.", examples=["Zoé"])


class Seated(BaseModel):
    token: str = Field(description="Holds the seat. It is shown only once.")
    seen_by_others: bool = Field(description="Whether someone else has had the chance to see the seat's cards.")


class Move(RequestShape):
    seq: int = Field(description="The seq of the table that the move answers.", examples=[0])
    move: str = Field(description="One of the table's moves.", examples=["roll"])
    again: bool = Field(False, description="Set it if this move may have been stored: if it was, it is not stale.")


class SeatShown(BaseModel):
    name: str | None
    bot: str | None = Field(description="The seat's bot, or the one that stands in for its holder.")
    open: bool


class TableShown(BaseModel):
    id: str
    game: str
    seats: list[SeatShown]
    seq: int = Field(description="Rises with every change.")
    player: int = Field(description="The seat to play, or -2 when the game is over.")
    over: bool
    moves: list[str] = Field(description="Empty unless it is the caller's turn.")
    view: dict[str, Any] = Field(description="What the caller's seat may know.")
    outcome: dict[str, Any] | None = Field(description="Winners, places, points and reason, once the game is over.")


class Refusal(BaseModel):
    code: str
    message: str


def refused(*reasons: tuple[int, str]) -> dict[int | str, dict[str, Any]]:
    return {status: {"model": Refusal, "description": why} for status, why in reasons}


async def _token(
    credentials: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
) -> str | None:
    return credentials.credentials if credentials else None


Token = Annotated[str | None, Depends(_token)]
SeatAsked = Annotated[int | None, Query(description="Whose view, for a caller who holds several seats.")]
SeatNumber = Annotated[int, Path(description="From 0.", examples=[1])]
NO_TABLE = (404, "There is no such table or seat.")
MALFORMED = (422, "The request is malformed.")

ON_ANY_ROUTE = refused(
    (400, "The body cannot be read as JSON."),
    (403, "The request comes from another site, or under a name that is not this server's."),
    (410, "The table cannot be replayed."),
    (413, "The body is over 1 MB."),
    (429, "One of the server's limits is reached."),
    (503, "The database cannot be used just now, or did not say whether it stored the request."),
)

router = APIRouter(prefix="/api/tables", responses=ON_ANY_ROUTE)


def shown(table: Table, token: str | None, seat: int | None = None) -> Json:
    viewer = table.viewer(token, seat)
    state = table.state
    to_play = table.player in table.played_by(token) and viewer in (None, table.player)
    return {
        "id": table.id,
        "game": table.game.id,
        "seats": [{"name": seat.name, "bot": seat.bot, "open": seat.is_open} for seat in table.seats],
        "seq": table.seq,
        "player": table.player,
        "over": table.over,
        "moves": state.moves() if to_play else [],
        "view": state.view(viewer),
        "outcome": state.outcome() if table.over else None,
    }


@router.post("", status_code=201, responses=refused((422, "An unknown game, option or bot, or a malformed body.")))
async def create_table(request: Request, body: NewTable, referee: RefereeOf) -> Created:
    """Open a table. Play begins at once, and waits at any seat that is still open."""
    token = this_attempt().secret
    referee.rates.tables_from_an_address.spend(address_of(request))
    seats = seats_chosen(body.seats, (), token, referee.guest_bots)
    table = await referee.opener.game(body.game, body.options, seats, token, Settings())
    return Created(id=table.id, token=token)


@router.post("/{table_id}/seats/{number}", responses=refused(NO_TABLE, (409, "The seat is taken."), MALFORMED))
async def take_seat(table_id: str, number: SeatNumber, body: Sitting, referee: RefereeOf) -> Seated:
    """Sit at an open seat."""
    token = this_attempt().secret
    table = await referee.change(table_id, lambda table: sit(table, token, number, body.name), token)
    return Seated(token=token, seen_by_others=table.has_hands and bool(table.seats[number].seen_by))


@router.get(
    "/{table_id}",
    response_model=TableShown,
    responses=refused((403, "The caller does not hold that seat."), NO_TABLE, MALFORMED),
)
async def get_table(table_id: str, referee: RefereeOf, token: Token, seat: SeatAsked = None) -> Json:
    """The table as the caller may see it. With no token, the caller is a spectator."""
    return shown((await referee.look(table_id, token)).table, token, seat)


@router.post(
    "/{table_id}/moves",
    response_model=TableShown,
    responses=refused((403, "It is not the caller's turn."), NO_TABLE, (409, "Stale seq."), (422, "Illegal move.")),
)
async def play_move(table_id: str, body: Move, referee: RefereeOf, token: Token, seat: SeatAsked = None) -> Json:
    """Make a move. It is stored, with the chance steps after it, before the answer is sent."""

    async def played(table: Table) -> Table:
        if body.again and await referee.has_played(table, token, body.seq, body.move):
            return table
        require_turn(table, token, body.seq)
        table.viewer(token, seat)  # refused now, a wrong `seat` does not hide a move that was made
        return play(table, token, body.seq, [body.move])

    return shown(await referee.change(table_id, played, token), token, seat)


@router.get(
    "/{table_id}/record", responses=refused((403, "The game has secrets and is not over."), NO_TABLE, MALFORMED)
)
async def get_record(table_id: str, referee: RefereeOf) -> Json:
    """The record, as `tablee replay` and `Match.from_record` read it."""
    return await referee.record(table_id)
