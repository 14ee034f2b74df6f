"""GPX: its tracks, or else its routes, or else its waypoints."""

from itertools import count
from xml.etree.ElementTree import ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from tablee.core.errors import InvalidOption, quote
from tablee.core.texts import N_
from tablee.games.formula.tracks.readers.circuit import Circuit, joined, place

PATHS = (("{*}trk", "{*}trkseg/{*}trkpt"), ("{*}rte", "{*}rtept"), (".", "{*}wpt"))


def read_gpx(text: str) -> Circuit:
    markup = text.lstrip()
    try:
        root = fromstring(markup)
    except DefusedXmlException:
        raise InvalidOption(N_("the file is XML that declares entities, which are not allowed")) from None
    except ParseError as error:
        wording = N_("the file is not valid XML at line {line}, and may have been cut")
        raise InvalidOption(wording, line=error.position[0] + text.count("\n", 0, len(text) - len(markup))) from None
    if (tag := root.tag.rpartition("}")[2]) != "gpx":
        raise InvalidOption(
            N_("the file is XML, but {tag} and not GPX: save it as GPX, GeoJSON or CSV"), tag=quote(tag)
        )
    for line_path, point_path in PATHS:
        if lines := [line for line in root.iterfind(line_path) if line.find(point_path) is not None]:
            numbers = count(1)
            places = [
                [place(point.get("lat"), point.get("lon"), next(numbers)) for point in line.iterfind(point_path)]
                for line in lines
            ]
            return Circuit(lines[0].findtext("{*}name") or root.findtext("{*}metadata/{*}name") or "", joined(places))
    raise InvalidOption(N_("the file holds no line of points"))
