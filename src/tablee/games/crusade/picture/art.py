"""The figures, dice and cards as drawn, for a page that has no mission."""

from tablee.display import Picture


class Art(Picture):
    """Only its assets are of use: `art.svg` and `cover.svg`."""
