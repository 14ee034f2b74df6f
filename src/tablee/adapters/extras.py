"""What to say when an adapter's library is not installed."""

from importlib.util import find_spec


def require(module: str, extra: str) -> None:
    if find_spec(module) is None:
        advice = f'tablee.adapters.{extra} needs the extra {extra}: pip install "tablee[{extra}]"'
        raise ModuleNotFoundError(advice, name=module)
