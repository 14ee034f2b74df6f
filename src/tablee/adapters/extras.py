"""Libraries that only an extra installs."""

from importlib.util import find_spec


def require(module: str, extra: str, needed_by: str = "") -> None:
    if find_spec(module) is None:
        advice = f'{needed_by or f"tablee.adapters.{extra}"} needs the extra {extra}: pip install "tablee[{extra}]"'
        raise ModuleNotFoundError(advice, name=module)
