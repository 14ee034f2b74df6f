"""What a template does with each value that it reads or writes: hundreds of times a drawing, so this is compiled."""

from typing import Any, Final

from markupsafe import Markup, escape

NEW_BEFORE_FORGETTING: Final = 64

_MARKUP: Final[Any] = Markup
_NEW_TEXT: Final[Any] = str.__new__


def safe(text: str) -> Markup:
    """`Markup(text)`, without its search for `__html__`."""
    made: Markup = _NEW_TEXT(_MARKUP, text)
    return made


def escaped(value: Any) -> Any:
    """The text that `markupsafe.escape` gives, without the cost of making it a `Markup`."""
    kind: Any = type(value)
    if kind is _MARKUP:
        return value
    if kind is int or kind is float:
        return str(value)
    if kind is not str:
        return escape(value)
    text: str = value
    text = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return text.replace('"', "&#34;").replace("'", "&#39;")


def filled(wording: str, /, *values: object, **facts: object) -> Markup:
    """What `Markup(wording).format` gives for plain fields, several times as fast."""
    texts = [str(escaped(value)) for value in values]
    return safe(str.format(wording, *texts, **{name: str(escaped(fact)) for name, fact in facts.items()}))


def member(environment: Any, thing: Any, name: str) -> Any:
    """`thing.name` in a template, where `dict` has no method of that name. Jinja would try the attribute first."""
    if type(thing) is dict:
        keyed: dict[str, Any] = thing
        return keyed[name] if name in keyed else environment.getattr(thing, name)
    try:
        return getattr(thing, name)
    except AttributeError:
        return environment.getattr(thing, name)


def only(facts: dict[str, Any], *names: str) -> dict[str, Any]:
    """Those of these facts that are there."""
    return {name: facts[name] for name in names if name in facts}


def lines_after(before: list[int], text: str) -> tuple[list[object] | None, list[int]]:
    """A text's lines, with its place there for each whose hash is among those `before`; and the hashes of its own.

    There are no lines if nothing has changed.
    """
    lines = text.split("\n")
    hashes = [hash(line) for line in lines]
    if hashes == before:
        return None, before
    places: dict[int, object] = {mark: place for place, mark in enumerate(before)}
    return [places.get(mark, line) for mark, line in zip(hashes, lines, strict=False)], hashes


class Recall:
    """`recall(function, *arguments)` calls the function only if these arguments are new. What falls out of use goes."""

    def __init__(self) -> None:
        self._recent: dict[object, object] = {}
        self._older: dict[object, object] = {}
        self._new = 0

    def __call__(self, function: Any, *arguments: object) -> Any:
        key = (function, _frozen(arguments))
        made = self._recent.get(key)
        if made is None:
            made = self._older.pop(key, None)
            if made is None:
                made = function(*arguments)
                self._new += 1
                if self._new > NEW_BEFORE_FORGETTING:
                    self._older, self._recent, self._new = self._recent, {}, 0
            self._recent[key] = made
        return made


def _frozen(value: object) -> object:
    """Plain data as a key. Any other object could change unseen, and so is refused."""
    if value is None or isinstance(value, str) or isinstance(value, int) or isinstance(value, float):  # noqa: SIM101
        return value
    if isinstance(value, dict):
        return (tuple(value), tuple([_frozen(each) for each in value.values()]), None)
    if isinstance(value, list) or isinstance(value, tuple):  # noqa: SIM101
        return tuple([_frozen(each) for each in value])
    raise TypeError(f"a piece is drawn from texts, numbers, lists and dicts, not from {type(value).__name__}")
