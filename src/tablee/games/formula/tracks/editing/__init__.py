"""Edits of a vetted track. Each gives a vetted track with notes on what else had to change, or raises InvalidOption."""

import unicodedata

from tablee.core.errors import InvalidOption
from tablee.core.events import Json
from tablee.core.messages import N_, Note
from tablee.core.options import Noted
from tablee.files.printable import cleaned, is_visible
from tablee.games.formula.tracks import vet
from tablee.games.formula.tracks.checks.shape import LONGEST_NAME
from tablee.games.formula.tracks.editing import finish_line
from tablee.games.formula.tracks.editing.reversal import turned_round


def reversed_track(track: Json) -> Noted:
    """The finish line stays where it is, if the grid fits on its other side."""
    turned = turned_round(track)
    line = finish_line.FinishLine(turned)
    place = line.nearest(0)
    moved = line.moved_to(place)
    notes = [Note(N_("The race now runs the other way."))]
    if spaces := line.spaces_to(place):
        one = N_("The finish line has moved a space, to make room for the grid.")
        many = N_("The finish line has moved {count} spaces, to make room for the grid.")
        notes.append(Note(one if spaces == 1 else many, count=spaces))
    return _finished(track, moved, notes)


def with_finish_near(track: Json, along: float) -> Noted:
    """At the nearest place with room for the grid. `along` is a distance on the centre line."""
    line = finish_line.FinishLine(track)
    place = line.nearest(along)
    notes = []
    if line.spaces_to(place, along) > 1:
        notes.append(Note(N_("The grid does not fit there, so the finish line is at the nearest place where it does.")))
    if not line.spaces_to(place):
        return Noted(track, notes)
    return _finished(track, line.moved_to(place), notes or [Note(N_("The finish line has moved."))])


def with_finish_nudged(track: Json, forwards: bool) -> Noted:
    """By one space, or on to the next straight from the end of this one."""
    line = finish_line.FinishLine(track)
    places = [place for place in line.places if line.spaces_to(place)]
    if not places:
        raise InvalidOption(N_("the grid fits nowhere else"))
    return with_finish_near(track, places[0 if forwards else -1])


def renamed(track: Json, name: str) -> Json:
    return vet(track | {"name": _name(name)})


def with_corner_named(track: Json, number: int, name: str) -> Json:
    return _with_corner(track, number, {"name": _name(name)})


def with_stops(track: Json, number: int, stops: int) -> Json:
    return _with_corner(track, number, {"stops": stops})


def _with_corner(track: Json, number: int, changes: Json) -> Json:
    corners = list(track["corners"])
    if not 0 <= number < len(corners):
        raise InvalidOption(N_("the track has no corner number {number}"), number=number + 1)
    corners[number] = corners[number] | changes
    return vet(track | {"corners": corners})


def _name(typed: str) -> str:
    name = unicodedata.normalize("NFC", cleaned(typed))
    if not is_visible(name) or len(name) > LONGEST_NAME:
        raise InvalidOption(N_("a name must have from 1 to {most} characters"), most=LONGEST_NAME)
    return name


def _finished(before: Json, edited: Json, notes: list[Note]) -> Noted:
    """Corners that were named for their place in the lap are named for their new one."""
    track = vet(edited)
    numbered = {corner["name"] for place, corner in enumerate(before["corners"], 1) if corner["name"] == f"T{place}"}
    names = [
        f"T{place}" if each["name"] in numbered else each["name"] for place, each in enumerate(track["corners"], 1)
    ]
    if len(set(names)) == len(names):
        track["corners"] = [corner | {"name": name} for corner, name in zip(track["corners"], names, strict=True)]
    return Noted(track, notes)
