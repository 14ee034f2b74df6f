"""What a template does with each value that it reads or writes: hundreds of times a drawing, so this is compiled."""

from typing import Any, Final

from markupsafe import Markup, escape

_MARKUP: Final[Any] = Markup


def escaped(value: Any) -> Any:
    """The text that `markupsafe.escape` gives, without the cost of making it a `Markup`."""
    kind: Any = type(value)
    if kind is _MARKUP:
        return value
    if kind is int or kind is float:
        return str(value)
    if kind is str:
        text: str = value
        if not ("&" in text or "<" in text or ">" in text or '"' in text or "'" in text):
            return text
    return escape(value)


def member(environment: Any, thing: Any, name: str) -> Any:
    """`thing.name` in a template, where `dict` has no method of that name. Jinja would try the attribute first."""
    if type(thing) is dict:
        keyed: dict[str, Any] = thing
        return keyed[name] if name in keyed else environment.getattr(thing, name)
    try:
        return getattr(thing, name)
    except AttributeError:
        return environment.getattr(thing, name)


def frozen(value: object) -> object:
    """Plain data as a key. Any other object could change unseen, and so is refused."""
    if value is None or isinstance(value, str) or isinstance(value, int) or isinstance(value, float):  # noqa: SIM101
        return value
    if isinstance(value, dict):
        return (tuple(value), tuple([frozen(each) for each in value.values()]), None)
    if isinstance(value, list) or isinstance(value, tuple):  # noqa: SIM101
        return tuple([frozen(each) for each in value])
    raise TypeError(f"a piece is drawn from texts, numbers, lists and dicts, not from {type(value).__name__}")
