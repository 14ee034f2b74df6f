"""The shapes of users' data, as pydantic models, and their faults in words that can be translated."""

from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from itertools import islice
from typing import Any

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    PlainValidator,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_validator,
)
from pydantic_core import ErrorDetails, PydanticCustomError

from tablee.core.errors import Fault, Faults
from tablee.core.events import Json
from tablee.core.messages import N_, listing, quote

MOST_FAULTS = 30
UNKNOWN_KEY = "extra_forbidden"
NOT_A_TABLE = N_("{where} must be a table of keys and values, not {value}")

Labeller = Callable[[object, Any], str | None]


class RequestShape(BaseModel):
    """What a page or a program sends. A misspelt key or a number in quotes is refused, not guessed at."""

    model_config = ConfigDict(strict=True, extra="forbid")


class FileShape(BaseModel):
    """A table in a user's file. Each field says what it must be by way of `refusal`, as the helpers below do."""

    model_config = ConfigDict(extra="forbid", serialize_by_alias=True, validate_default=True)

    @model_validator(mode="before")
    @classmethod
    def _with_few_unknown_keys(cls, given: object) -> object:
        """Each is quoted, and given the known keys for its value, since that is all that its error will carry."""
        if not isinstance(given, Mapping):
            return given
        keys = [field.alias or name for name, field in cls.__pydantic_fields__.items()]
        unknown = islice((quote(key) for key in given if key not in keys), MOST_FAULTS + 1)
        return {**dict.fromkeys(unknown, keys), **{key: given[key] for key in keys if key in given}}


def refusal(wording: str, /, **facts: object) -> PydanticCustomError:
    """For a validator to raise. The wording may also use `where` and `value`."""
    return PydanticCustomError("refusal", "", {"wording": wording, "facts": facts})


def or_else(wording: str, /, **facts: object) -> WrapValidator:
    """Whatever pydantic finds wrong with the value is said in these words."""

    def checked(value: object, check: ValidatorFunctionWrapHandler) -> object:
        try:
            return check(value)
        except ValidationError:
            raise refusal(wording, **facts) from None

    return WrapValidator(checked)


def whole_number(low: int, high: int) -> PlainValidator:
    def checked(value: object) -> int:
        if type(value) is int and low <= value <= high:
            return value
        raise refusal(N_("{where} must be a whole number from {low} to {high}, not {value}"), low=low, high=high)

    return PlainValidator(checked)


def chosen(value: object, choices: Collection[object]) -> Any:
    """Unlike a `Literal`, this tells 1 from true, and its choices may depend on the file."""
    for choice in choices:
        if value == choice and isinstance(value, type(choice)) and isinstance(value, bool) == isinstance(choice, bool):
            return choice
    shown = listing(str(choice).lower() for choice in choices)
    raise refusal(N_("{where} must be one of {choices}, not {value}"), choices=shown, value=quote(value))


def one_of(*choices: object) -> PlainValidator:
    return PlainValidator(lambda value: chosen(value, choices))


def items(fewest: int, most: int) -> BeforeValidator:
    """The length is checked first, so that a huge list costs nothing."""

    def checked(value: object) -> object:
        if not isinstance(value, list | tuple):
            raise refusal(N_("{where} must be a list, not {value}"))
        if fewest <= len(value) <= most:
            return value
        if fewest == most:
            raise refusal(N_("{where} must have {most} items, not {count}"), most=most, count=len(value))
        wording = N_("{where} must have from {fewest} to {most} items, not {count}")
        raise refusal(wording, fewest=fewest, most=most, count=len(value))

    return BeforeValidator(checked)


def shaped(
    shape: type[FileShape], content: object, path: str, context: object = None, label: Labeller = lambda *_: None
) -> tuple[Json | None, list[Fault]]:
    """A clean copy with its defaults filled in, and its faults. There is no copy if a value is of no use.

    `path` names the content itself. `label` may name an item of the list with that key, in place of its number.
    """
    try:
        return shape.model_validate(content, context=context).model_dump(), []
    except ValidationError as error:
        found = sorted(error.errors(include_url=False), key=lambda each: each["type"] != UNKNOWN_KEY)
    faults = [_fault(each, content, path, label) for each in found[: MOST_FAULTS + 1]]
    if all(each["type"] == UNKNOWN_KEY for each in found):
        with suppress(ValidationError):
            return shape.model_validate(content, context=context, extra="ignore").model_dump(), faults
    return None, faults


def first_faults(faults: Iterable[Fault]) -> Faults:
    shown = list(islice(faults, MOST_FAULTS + 1))
    if len(shown) > MOST_FAULTS:
        shown[-1] = Fault(N_("there are more faults: mend these first"))
    return Faults(shown)


def _fault(error: ErrorDetails, content: object, path: str, label: Labeller) -> Fault:
    if error["type"] == UNKNOWN_KEY:
        *table, key = error["loc"]
        wording = N_("{where} has an unknown key {key}; its keys are {keys}")
        return Fault(wording, where=_where(table, content, path, label), key=key, keys=listing(error["input"]))
    where = _where(error["loc"], content, path, label)
    if error["type"] == "missing" or error["input"] is None:
        return Fault(N_("{where} is missing"), where=where)
    said: Json = error["ctx"] if error["type"] == "refusal" else {"wording": NOT_A_TABLE, "facts": {}}
    return Fault(said["wording"], **{"where": where, "value": quote(error["input"]), **said["facts"]})


def _where(keys: Iterable[int | str], value: Any, path: str, label: Labeller) -> str:
    """People count from 1. Only a path with a dot in it is kept in front of the keys."""
    where, last = path if "." in path else "", None
    for key in keys:
        if isinstance(key, int):
            value = value[key]
            where += f"[{label(last, value) or key + 1}]"
        else:
            value, last = value.get(key) if isinstance(value, Mapping) else None, key
            where += f".{key}"
    return where.removeprefix(".") or path
