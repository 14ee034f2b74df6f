"""Why the referee says no. A refusal changes nothing, but for `MaybeStored`, which may have."""

from tablee.core.errors import TableeError
from tablee.core.messages import N_

FAILED = N_("something went wrong: try again")


class SeatNumber(int):
    """A fact of a refusal. Programs count seats from 0, and pages from 1."""


class NoSuchTable(TableeError):
    """The id is of no table here."""


class NoSuchRun(TableeError):
    """The lab keeps only its latest runs, and each process its own."""


class NoSuchSeat(TableeError):
    """The table has fewer seats."""


class SeatTaken(TableeError):
    """A person or a bot sits there already."""


class InvalidName(TableeError):
    """A player's name is empty, too long or unprintable."""


class InvalidMessage(TableeError):
    """A line of chat is empty, too long or unprintable."""


class StaleMove(TableeError):
    """The table has changed since the caller saw it."""


class NotYourTurn(TableeError):
    """The caller does not hold the seat that is to play."""


class NotYourSeat(TableeError):
    """The caller asks for what only another seat may see or do."""


class NotTheHost(TableeError):
    """Only whoever made the table may do that."""


class NotNow(TableeError):
    """There is nothing to take back, to answer or to hand over, or the host has turned that off."""


class StillSecret(TableeError):
    """The record would show hidden cards of a game in progress."""


class TooMany(TableeError):
    """One of the server's limits is reached."""


class BrokenTable(TableeError):
    """What is stored for this table cannot be replayed."""


class StorageFailure(TableeError):
    """The database cannot be opened, read or written."""


class MaybeStored(StorageFailure):
    """The database was told to commit, and did not say whether it had."""


def not_stored(cause: object) -> StorageFailure:
    wording = N_("the database cannot be used just now, and nothing was changed: {cause}")
    return StorageFailure(wording, cause=cause)


def maybe_stored(cause: object) -> MaybeStored:
    wording = N_("the database did not say whether this was saved: it is safe to send it again ({cause})")
    return MaybeStored(wording, cause=cause)
