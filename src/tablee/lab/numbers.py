"""Figures as a language writes them."""

from babel import numbers

from tablee.display.texts import Texts
from tablee.lab.statistics import Estimate


class Numbers:
    def __init__(self, texts: Texts) -> None:
        self.texts = texts
        point, comma = numbers.get_decimal_symbol(texts.language), numbers.get_group_symbol(texts.language)
        self._signs = str.maketrans({".": point, ",": comma, "-": "−"})

    def written(self, number: float, form: str = ",") -> str:
        return format(number, form).translate(self._signs)

    def amount(self, value: float, sign: str = "") -> str:
        size = abs(value)
        decimals = 0 if size >= 1000 or not size else 1 if size >= 10 else 2 if size >= 0.1 else 3
        return self.written(value, f"{sign if size else ''},.{decimals}f")

    def points(self, share: float) -> str:
        return self.written(100 * share, ".1f")

    # French keeps the singular up to 2, as in "1,5 point". English has none for a figure with decimals.

    def in_points(self, share: float) -> str:
        return self.texts.plural(
            "{number} points", "{number} points", int(round(100 * share, 1)), number=self.points(share)
        )

    def in_rounds(self, mean: float) -> str:
        return self.texts.plural("{number} rounds", "{number} rounds", int(round(mean, 2)), number=self.amount(mean))

    def percent(self, share: float) -> str:
        return self.texts("{number}%", number=self.points(share))

    def value(self, estimate: Estimate, of_rates: bool) -> str:
        return self.percent(estimate.value) if of_rates else self.amount(estimate.value)

    def interval(self, estimate: Estimate, of_rates: bool) -> str:
        if estimate.low is None or estimate.high is None:
            return "–"
        low, high = map(self.points if of_rates else self.amount, (estimate.low, estimate.high))
        return self.texts("{low} to {high}", low=low, high=high) if estimate.low < 0 else f"{low}–{high}"

    def signed(self, number: float, of_rates: bool) -> str:
        return self.written(100 * number, "+z.1f") if of_rates else self.amount(number, "+")

    def difference(self, estimate: Estimate, of_rates: bool) -> str:
        """As in "+3.1 (+1.0 to +5.2)". Between rates it is in percentage points."""
        middle, low, high = (self.signed(each or 0, of_rates) for each in (estimate.value, estimate.low, estimate.high))
        return middle if estimate.low is None else f"{middle} ({self.texts('{low} to {high}', low=low, high=high)})"

    def games(self, count: int) -> str:
        return self.texts.plural("{number} game", "{number} games", count, number=self.written(count))
