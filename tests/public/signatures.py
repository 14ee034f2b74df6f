"""Prints each name of promised.txt as the source has it now. Run interpreted: compiling hides signatures."""

import inspect
from functools import reduce
from pathlib import Path
from types import GenericAlias

import tablee

PROMISED = Path(__file__).with_name("promised.txt")
# Their constructors are not promised.
MADE_BY_TABLEE = (
    "adapters.vector.Environments",
    "Fields",
    "Picture",
    "Sight",
    "display.Picture",
    "display.Texts",
    "lab.Results",
)


def promised_names():
    return [line.partition("(")[0] for line in PROMISED.read_text("utf-8").splitlines()]


def specimens():
    """Attributes are found on an instance, not on its class."""
    game = tablee.load("karts")
    state = game.start()
    made = [game.spec, state.sight(0), tablee.Match(game), tablee.Fields(None, ""), tablee.Bot(), tablee.Rng()]
    made += [tablee.State(game), tablee.Game(game.spec, game.options, 1), tablee.Encoder(game), tablee.Study(game)]
    made += [tablee.Picture(game, None, []), tablee.testing.BrokenRule("", "", "", 0, [])]
    weights = tablee.evaluation.Weights("tablee.games.karts.bot")
    made += [weights, tablee.evaluation.Tally(weights, 1), tablee.display.Texts("en")]
    made += [tablee.series.Note(""), tablee.display.Preview(tablee.Picture(game, None, []))]
    made += [envs := tablee.adapters.vector.env("monkey", count=1), envs.reset()]
    made += [tablee.lab.run("karts", games=1, seed=1)]
    return {type(each): each for each in made}


def named(name, instances):
    *path, last = name.split(".")
    owner = reduce(getattr, path, tablee)
    return getattr(owner, last) if hasattr(owner, last) else getattr(instances[owner], last)


def written(name, instances):
    found = named(name, instances)
    is_error_or_dict = isinstance(found, type) and issubclass(found, BaseException | dict)
    if is_error_or_dict or isinstance(found, GenericAlias) or name in MADE_BY_TABLEE or not callable(found):
        return name
    parameters = [each for each in inspect.signature(found).parameters.values() if each.name != "self"]
    return f"{name}{inspect.Signature(list(map(plain, parameters)))}"


def plain(parameter):
    """With no annotation, and no default that prints as an address."""
    default = ... if inspect.isroutine(parameter.default) else parameter.default
    return parameter.replace(annotation=parameter.empty, default=default)


if __name__ == "__main__":
    instances = specimens()
    for name in promised_names():
        print(written(name, instances))
