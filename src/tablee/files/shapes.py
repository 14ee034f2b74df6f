"""The shapes of users' data, as pydantic models."""

from pydantic import BaseModel, ConfigDict


class Shape(BaseModel):
    """A misspelt key or a number in quotes is refused, not guessed at."""

    model_config = ConfigDict(strict=True, extra="forbid")
