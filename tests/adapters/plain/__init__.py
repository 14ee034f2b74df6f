"""Encoders that are handed only the view, so that they cannot know a secret. The games' own are held to them."""

from tests.adapters.plain.crusade import PlainCrusade
from tests.adapters.plain.formula import PlainFormula
from tests.adapters.plain.karts import PlainKarts
from tests.adapters.plain.monkey import PlainMonkey
from tests.adapters.plain.tactik import PlainTacTik

PLAIN = {
    "crusade": PlainCrusade,
    "formula": PlainFormula,
    "karts": PlainKarts,
    "monkey": PlainMonkey,
    "tactik": PlainTacTik,
}
