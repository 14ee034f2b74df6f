"""What routes have in common."""

from typing import Annotated

from fastapi import Depends
from pydantic import BaseModel, ConfigDict
from starlette.requests import HTTPConnection

from tablee.tables.referee import Referee


class Body(BaseModel):
    """A misspelt key or a number in quotes is refused, not guessed at."""

    model_config = ConfigDict(strict=True, extra="forbid")


async def _referee(connection: HTTPConnection) -> Referee:
    referee: Referee = connection.app.state.referee
    return referee


RefereeOf = Annotated[Referee, Depends(_referee)]
