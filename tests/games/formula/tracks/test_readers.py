import json
import re

import pytest

from tablee import InvalidOption
from tablee.files import text
from tablee.games.formula import tracks
from tablee.games.formula.tracks.readers import read
from tablee.games.formula.tracks.writer import to_toml
from tests.games.formula.tracks.circuits import CLUB, as_csv, as_geojson, as_gpx, on_earth, positions

PLACES = on_earth(CLUB, -37.8, -58.4)
RING = positions([*PLACES, PLACES[0]])
CSV, GEOJSON, GPX = as_csv(PLACES), as_geojson(PLACES), as_gpx(PLACES)
SEMICOLONS = as_csv(PLACES, "Latitude;Longitude", "{0};{1}").replace(".", ",")
UNSIGNED = [(-latitude, -longitude) for latitude, longitude in PLACES]
BOMB = '<!DOCTYPE gpx [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]><gpx><name>&b;</name></gpx>'


def shape(kind, coordinates):
    return {"type": kind, "coordinates": coordinates}


def collection(*shapes):
    features = [{"type": "Feature", "properties": None, "geometry": geometry} for geometry in shapes]
    return json.dumps({"type": "FeatureCollection", "features": features})


def as_bytes(content):
    return content if isinstance(content, bytes) else content.encode()


SAME = {
    "closed line.csv": as_csv([*PLACES, PLACES[0]]),
    "repeated points.csv": as_csv([place for place in [*PLACES, PLACES[0]] for _ in range(3)]),
    "elevation.csv": as_csv(PLACES, "ele,lat,lon,time", "12.5,{0},{1},2024-05-26T13:00:00Z"),
    "byte-order mark.csv": CSV.encode("utf-8-sig"),
    "utf-16.txt": CSV.replace(",", "\t").encode("utf-16"),
    "utf-16 with no mark.csv": CSV.encode("utf-16-be"),
    "utf-32.csv": CSV.encode("utf-32"),
    "old end of file.csv": (CSV + "\x1a").encode("utf-16"),
    "old mac.csv": as_csv(PLACES, "Repère;Longitude;Latitude", "Côte;{1};{0}").encode("mac_roman"),
    "other scripts.csv": as_csv(PLACES, "name,lat,lon", "鈴鹿 🏁,{0},{1}"),
    "crlf.csv": CSV.replace("\n", "\r\n"),
    "cr.csv": CSV.replace("\n", "\r"),
    "decimal commas.csv": SEMICOLONS,
    "quoted decimal commas.csv": as_csv(PLACES, row='"{0}","{1}"').replace(".", ","),
    "excel.csv": "sep=;\n" + SEMICOLONS + ";\n;\n",
    "title.csv": "Circuit du club, 2024\n\n" + CSV,
    "title that names the columns.csv": "Longitude and latitude of the club\n" + CSV,
    "upper case, other order.csv": as_csv(PLACES, " LON , LAT ", " {1} , {0} "),
    "french.csv": as_csv(PLACES, "Repère;Longitude (°);Latitude (°)", "Épingle;{1};{0}").encode("cp1252"),
    "logger.csv": as_csv(PLACES, "GPSLatitude,GPSLongitude,Lat accel", "{0},{1},0.3"),
    "x and y.csv": as_csv(PLACES, "X,Y", "{1},{0}"),
    "compass.csv": as_csv(UNSIGNED, row="{0}° S,{1}° O"),
    "minus signs.csv": CSV.replace("-", "−"),
    "spaces.txt": as_csv(PLACES, "lat   lon", "{0}   {1}"),
    "comments.csv": CSV.replace("\n", "\n# pit lane, left out\n", 3),
    "labels with a hash.csv": as_csv(PLACES, "point,lat,lon", "#1,{0},{1}"),
    "feature.geojson": GEOJSON,
    "fenced.geojson": f"```json\n{GEOJSON}\n```\n",
    "fenced.csv": f"```\r\n{CSV}```",
    "utf-16.geojson": GEOJSON.encode("utf-16"),
    "wrong suffix.csv": GEOJSON,
    "bare, with elevation.json": json.dumps(shape("LineString", [[*position, 30] for position in RING])),
    "with a marker.geojson": collection(shape("Point", [2, 3]), shape("LineString", RING), None),
    "polygon.geojson": collection(shape("Polygon", [RING])),
    "multipolygon.geojson": collection(shape("MultiPolygon", [[RING]])),
    "pieces.geojson": collection(shape("MultiLineString", [RING[:3], RING[5:], RING[2:6][::-1]])),
    "points.geojson": collection(*(shape("Point", position) for position in RING)),
    "keys in another order.geojson": json.dumps(json.loads(GEOJSON), sort_keys=True),
    "from pandas.geojson": GEOJSON.replace('{"name"', '{"width": NaN, "id": 123456789012345678901234, "name"'),
    "track.gpx": GPX,
    "prefixes.gpx": re.sub(r"<(/?)(?=\w)", r"<\1g:", GPX).replace("xmlns", "xmlns:g"),
    "doctype.gpx": GPX.replace("<gpx", '<!DOCTYPE gpx SYSTEM "missing.dtd"><gpx'),
    "faulty waypoint.gpx": GPX.replace("<trk>", '<wpt lat="north"/><trk>'),
    "route.gpx": as_gpx(PLACES, '<wpt lat="1" lon="1"/><rte>{}</rte>', "rtept"),
    "waypoints.gpx": as_gpx(PLACES, "{}", "wpt"),
    "segments.gpx": GPX.replace("</trkpt>\n", "</trkpt></trkseg><trkseg>", 2),
    "no namespace.gpx": "\n" + GPX.replace("xmlns", "creator"),
    "utf-16.gpx": GPX.replace("UTF-8", "UTF-16").encode("utf-16"),
}
REFUSED = {
    "empty.csv": (" \n", "the file is empty"),
    "large.csv": (b"1" * 20_000_001, "the file is over 20 MB"),
    "long.csv": (CSV + "\n" * 1_000_000, "more than 1000000 lines"),
    "workbook.xlsx": (b"PK\x03\x04...", "an archive or a workbook"),
    "picture.png": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "the file is not text"),
    "no header.csv": (CSV.partition("\n")[2], "no line names the columns"),
    "two latitudes.csv": (as_csv(PLACES, "lat,lon,lat"), "line 1 names several columns"),
    "commas for both.csv": (CSV.replace(".", ","), "line 2 has more values than the header"),
    "word.csv": (CSV + "north,2\n", "line 10: 'north' is not a latitude"),
    "spreadsheet error.csv": (CSV + "#REF!,#REF!\n", "line 10: '#REF!' is not a latitude"),
    "nan.csv": (CSV + "1,nan\n", "line 10: 'nan' is not a longitude"),
    "short row.csv": (CSV + "1\n", "line 10: '' is not a longitude"),
    "wrong compass.csv": (CSV + "1E,2N\n", "line 10: '1E' is not a latitude"),
    "metres.csv": ("x,y\n652000,6862000\n", "line 2: '6862000' is not a latitude in degrees"),
    "open quote.csv": (CSV + '"1,2\n3,4\n', "line 10 cannot be read"),
    "stray.csv": (CSV + "0,1\n", r"point 9 is 7\d{3} km from the first"),
    "two points.csv": (as_csv(PLACES[:2] * 2), "at least 3 different points, and the file has 2"),
    "cut.geojson": (GEOJSON[:100], "not valid JSON at line 1, column .* may have been cut"),
    "large and cut.geojson": ('{"a":[\n' + "1,\n" * 400_000, "at line 400002, column 1: .* may have been cut"),
    "large.geojson": ('{"a":[\n' + "1,\n" * 400_000 + "  2 true]}", "line 400002, column [5-8]: .* is not expected"),
    "comma too many.geojson": (GEOJSON.replace("]]", "],]"), "column \\d+: there is a comma too many$"),
    "comment.geojson": ("// Mine\n" + GEOJSON, "line 1, column 1: JSON allows no comments"),
    "no-break space.toml": ("\nname =\xa0'Mine'", r"a no-break space stands there.*line 2, column 7"),
    "curly quotes.geojson": (GEOJSON.replace('"type"', "“type”"), "column 2: a key in straight double quotation"),
    "no comma.geojson": ('{"a":[\n' + "1,\n" * 50_000 + "  2 true]}", "at line 50002, column 5: a comma or a closing"),
    "two files.geojson": (GEOJSON + "\n" + GEOJSON, "not valid JSON at line 2, column 1: something follows its end"),
    "digits.geojson": ('{"a":' + "9" * 5000 + "}", "too large"),
    "second piece.geojson": (collection(shape("MultiLineString", [RING[:3], [RING[2], None]])), "point 5 must be"),
    "deep.geojson": ('{"a":' * 100_000, "nested too deeply"),
    "other.json": ('{"moves": []}', "holds no GeoJSON line"),
    "flat.geojson": (collection(shape("LineString", [1, 2])), r"point 1 must be \[longitude, latitude\], not 1"),
    "no coordinates.geojson": (collection(shape("Polygon", None)), "coordinates must be a list, not None"),
    "swapped.geojson": (collection(shape("LineString", [[34, 136]])), "point 1 has latitude 136"),
    "far apart.geojson": (collection(shape("MultiLineString", [RING[:3], RING[4:7]])), "2 lines that do not join"),
    "entities.gpx": (BOMB, "declares entities"),
    "entities in utf-16.gpx": (BOMB.encode("utf-16"), "declares entities"),
    "cut.gpx": (GPX[:300], "not valid XML at line"),
    "drawing.svg": ("<svg/>", "'svg' and not GPX"),
    "earth.kml": ("<kml/>", "holds no line of points"),
    "bare.gpx": ("<gpx><trk/></gpx>", "holds no line of points"),
    "no longitude.gpx": ('<gpx><rte><rtept lat="1"/></rte></gpx>', "point 1 has latitude '1' and longitude None"),
    "broken.toml": ('name = "Monaco\n', r"not valid TOML: .*line 1"),
    "deep.toml": ("a = " + "[" * 100_000, "nested too deeply"),
    "dotted.toml": ("a." * 1000 + "a = 1", "nested too deeply"),
    "digits.toml": ("a = " + "9" * 5000, "too large"),
    "large.toml": ("#" * 1_000_001, "may not be over 1 MB"),
}


@pytest.fixture(scope="module")
def club():
    return tracks.parse("club.csv", CSV.encode())


@pytest.mark.parametrize("name", SAME)
def test_files_as_people_save_them_give_the_same_track(club, name):
    assert tracks.parse(name, as_bytes(SAME[name])) | {"name": "club"} == club


@pytest.mark.parametrize("name", REFUSED)
def test_a_refusal_names_its_cause(name):
    content, cause = REFUSED[name]
    with pytest.raises(InvalidOption, match=cause):
        tracks.parse(name, as_bytes(content))


@pytest.mark.parametrize("name", SAME)
def test_where_a_file_is_cut_into_pieces_makes_no_difference(monkeypatch, name):
    whole = read(name, as_bytes(SAME[name]))
    monkeypatch.setattr(text, "PIECE", 1)
    assert list(read(name, as_bytes(SAME[name])).places) == list(whole.places)


def test_degrees_minutes_and_seconds_are_read():
    circuit = read("a.csv", "lat;lon\n43°30′36″N;7° 15,6' W\n".encode())
    assert list(circuit.places) == [pytest.approx((43.51, -7.26))]


@pytest.mark.parametrize(
    ("file_name", "content", "name"),
    [
        ("C:\\Users\\me\\Le Mans.csv", CSV, "Le Mans"),
        ("", CSV, "Circuit"),
        ("a.geojson", as_geojson(PLACES, ' <b>"Vallée"</b>\n\x07 2 '), '<b>"Vallée"</b> 2'),
        ("a.geojson", as_geojson(PLACES, "long " * 50), ("long " * 12).strip()),
        ("a.geojson", json.dumps(json.loads(as_geojson(PLACES, 'a": NaN')), sort_keys=True), 'a": NaN'),
        ("a.gpx", as_gpx(PLACES, "<trk><name>Empty</name></trk><trk><trkseg>{}</trkseg><name>Spa</name></trk>"), "Spa"),
        ("a.gpx", as_gpx(PLACES, "<rte><name>Spa &amp; co</name>{}</rte>", "rtept"), "Spa & co"),
    ],
    ids=range(7),
)
def test_the_name_comes_from_the_file_or_else_from_its_name(file_name, content, name):
    assert read(file_name, content.encode()).name == name


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("name", ["É", "Cœur « froid »", "Nürburgring", "São Paulo – 43°"])
def test_one_accent_is_enough_to_tell_the_encoding(encoding, name):
    assert read("a.gpx", as_gpx(PLACES, f"<rte><name>{name}</name>{{}}</rte>", "rtept").encode(encoding)).name == name


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("file_name", ["track.toml", "track.toml.txt"])
def test_a_track_in_toml_is_read_back_as_it_was_written(encoding, file_name):
    track = tracks.built_in("monaco") | {"name": 'Côte "d’Azur" \\ {x} # 1'}
    assert tracks.parse(file_name, to_toml(track).replace("\n", "\r\n").encode(encoding)) == track


def test_a_tracks_accents_are_composed_as_a_keyboard_types_them():
    assert read("mine.toml", "name = 'Valle\u0301e'".encode()) == {"name": "Vall\xe9e"}
