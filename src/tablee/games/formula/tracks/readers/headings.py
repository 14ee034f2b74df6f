"""Which column of a CSV file is which, from the words of its header."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

# Words that name the latitude and the longitude, the surest first.
HEADINGS = (
    ({"latitude", "latitud", "breitengrad"}, {"longitude", "longitud", "langengrad"}),
    ({"lat"}, {"lon", "lng", "long"}),
    ({"y", "northing"}, {"x", "easting"}),
)
# To a lap timer, "lat" and "long" also mean sideways and lengthways.
LOOK_ALIKES = {"acc", "accel", "acceleration", "accelerometer", "g", "gs", "force", "gyro", "slip", "grip", "jerk"}
LOOK_ALIKES |= {"vel", "velocity", "speed", "accuracy", "error", "err", "std", "sigma", "offset", "ref", "hemisphere"}
PLAIN_WORDS = {"gps", "gnss", "deg", "degree", "degrees", "decimal", "pos", "position", "wgs", "m"}
LAP_WORDS = {"lap", "laps", "tour", "runde", "vuelta", "giro"}
COUNTING_WORDS = {"number", "num", "no", "nr", "n", "index", "id", "count", "current", "numero", "de", "du"}


class Columns(NamedTuple):
    """More than one latitude or longitude is a tie. Columns named x and y `may_be_flat`."""

    latitudes: list[int]
    longitudes: list[int]
    may_be_flat: bool
    lap: int | None
    z: int | None


def columns_named(cells: Sequence[str]) -> Columns | None:
    headings = [words_of(cell) for cell in cells]
    latitudes, longitudes = (_likeliest(headings, names) for names in zip(*HEADINGS, strict=True))
    if not latitudes or not longitudes or {*latitudes} & {*longitudes}:
        return None
    may_be_flat = not any(headings[latitudes[0]] & north for north, _ in HEADINGS[:-1])
    laps = (at for at, words in enumerate(headings) if words & LAP_WORDS and words <= LAP_WORDS | COUNTING_WORDS)
    return Columns(
        latitudes, longitudes, may_be_flat, next(laps, None), next(iter(_likeliest(headings, [{"z"}])), None)
    )


def words_of(heading: str) -> set[str]:
    """Those of "GPSLatitude" and of "PosX" too."""
    plain = "".join(part for part in unicodedata.normalize("NFKD", heading) if not unicodedata.combining(part))
    return {word.lower() for word in re.findall("[A-Z]+(?![a-z])|[A-Z]?[a-z]+", plain)}


def _likeliest(headings: Sequence[set[str]], names: Sequence[set[str]]) -> list[int]:
    """The columns with the surest of these names, and among them with the fewest other words."""
    for name in names:
        named = {at: words for at, words in enumerate(headings) if words & name and not words & LOOK_ALIKES}
        if others := {at: len(words - name - PLAIN_WORDS) for at, words in named.items()}:
            fewest = min(others.values())
            return [at for at, count in others.items() if count == fewest]
    return []
