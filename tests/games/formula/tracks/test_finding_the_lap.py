"""Files as maps, receivers and lap timers export them. Each is checked by its lap, which is quicker than its track."""

import io
import json
import math
import zipfile

import pytest

from tablee import InvalidOption
from tablee.files import text
from tablee.games.formula.tracks.importer.curves import length_of
from tablee.games.formula.tracks.importer.survey import survey
from tablee.games.formula.tracks.readers import network, read
from tests.games.formula.tracks.circuits import CLUB, EIGHT, as_csv, as_gpx, filled, noisy, on_earth, polygon, positions

LAP = filled(CLUB, 40)
RING = [*LAP, LAP[0]]
PLACES = on_earth(LAP)
PIT_LANE = [LAP[1], 120 + 30j, 280 + 30j, LAP[9]]
SHORT_CUT = [LAP[20], LAP[-8]]
THIRDS = RING[:10], RING[9:41], RING[40:]
GROUNDS = polygon((-900, 300), (700, 300), (700, -900), (-900, -900), (-900, 300))
PADDOCK = polygon((60, 150), (100, 100), (140, 40))
RACEWAY = {"highway": "raceway"}
GPX = as_gpx(PLACES)
NO_FIX = "Points left out because they have no GPS fix: {}."


def opened(content):
    circuit = read("file", content if isinstance(content, bytes) else content.encode())
    notes = list(circuit.notes)
    return circuit.name, survey(circuit.places, notes), " ".join(map(str, notes))


def is_lap(curve, lap=LAP):
    """The same points in the same direction, from whichever start."""
    shapes = [point.conjugate() - sum(curve).conjugate() / len(curve) for point in curve]
    wanted = [point - sum(lap) / len(lap) for point in lap]
    start = min(range(len(lap)), key=lambda index: abs(wanted[index] - shapes[0]))
    pairs = zip(shapes, wanted[start:] + wanted[:start], strict=False)
    return len(curve) == len(lap) and all(abs(one - other) < 1 for one, other in pairs)


def geojson(*ways):
    features = [
        {"geometry": {"type": "LineString", "coordinates": positions(on_earth(points))}, "properties": tags}
        for points, tags in ways
    ]
    return json.dumps({"type": "FeatureCollection", "features": features})


def overpass(*ways):
    elements = [
        {
            "type": "way",
            "id": ref,
            "geometry": [{"lat": lat, "lon": lon} for lat, lon in on_earth(points)],
            "tags": tags,
        }
        for ref, (points, tags) in enumerate(ways)
    ]
    return json.dumps({"elements": elements})


def node_ids(ways):
    return {point: ref for ref, point in enumerate(dict.fromkeys(point for points, _ in ways for point in points))}


def overpass_with_nodes(*ways, relations=()):
    ids = node_ids(ways)
    lines = [
        {"type": "way", "id": ref, "nodes": [ids[point] for point in points], "tags": tags}
        for ref, (points, tags) in enumerate(ways)
    ]
    nodes = [{"type": "node", "id": ref, "lat": lat, "lon": lon} for ref, (lat, lon) in enumerate(on_earth(ids))]
    return json.dumps({"elements": [*relations, *lines, *nodes]})


def osm(*ways):
    ids = node_ids(ways)
    parts = [f'<node id="{ref}" lat="{lat}" lon="{lon}"/>' for ref, (lat, lon) in enumerate(on_earth(ids))]
    for ref, (points, tags) in enumerate(ways):
        parts += [f'<way id="{ref}">', *(f'<nd ref="{ids[point]}"/>' for point in points)]
        parts += [*(f'<tag k="{key}" v="{value}"/>' for key, value in tags.items()), "</way>"]
    return f"<osm>{''.join(parts)}</osm>"


def circuit(name, roles):
    members = [{"type": "way", "ref": ref, "role": role} for ref, role in roles.items()]
    return {"type": "relation", "members": members, "tags": {"type": "circuit", "name": name}}


def path(points, shape="<LineString>{}</LineString>", name="Club", position="{1},{0},0"):
    coordinates = "\n\t".join(position.format(*place) for place in on_earth(points))
    return f"<Placemark><name>{name}</name>{shape.format(f'<coordinates>{coordinates}</coordinates>')}</Placemark>"


def kml(*placemarks):
    return f"<kml><Document><Folder>{''.join(placemarks)}</Folder></Document></kml>"


def kmz(content):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("files/other.kml", "<kml/>")
        archive.writestr("doc.kml", content)
    return file.getvalue()


def maze(tags):
    corners = [100 * complex(x, y + 1) for x in range(6) for y in range(6)]
    return [([corner, corner + step], tags) for corner in corners for step in (100, 100j)]


def recording(points):
    return as_csv(on_earth(points))


def flat(header, row, scale=1):
    return as_csv([(point.real * scale, point.imag * scale) for point in LAP], header, row)


def numbered(*laps):
    return "Lap #,Lap time,lat,lon\n" + "".join(
        f"{label},1,{lat},{lon}\n" for label, points in laps for lat, lon in on_earth(points)
    )


def tracks_of(*lines):
    parts = (as_gpx(on_earth(points)).partition('1/1">')[2].removesuffix("</gpx>") for points in lines)
    return f"<gpx>{''.join(parts)}</gpx>"


POLYGON = "<Polygon><outerBoundaryIs><LinearRing>{}</LinearRing></outerBoundaryIs></Polygon>"
GX_TRACK = "".join(f"<when>1</when><gx:coord>{lon} {lat} 3</gx:coord>" for lat, lon in PLACES)
GARMIN = '<rte><rtept lat="47" lon="2"><extensions><x:Route>{}</x:Route></extensions></rtept></rte>'
RACECHRONO = (
    "Made by a timer\nTrack name,Club\n\ntime,lateral_acc,latitude,longitude\ns,G,deg,deg\n,calc,100: gps,100: gps"
)
AIM = (
    '"Format","AiM"\n"Time","GPS LatAcc","GPS LonAcc","GPS Lat","GPS Lon"\n"s","g","g","deg","deg"\n"1","2","3","4","5"'
)
FOUND = {
    "spur": (geojson((RING, {}), (RING[:2], {})), "not on the lap: 1."),
    "bare pit lane": (geojson((PIT_LANE, {}), (RING, {})), "possible laps"),
    "bare pit lane, split": (
        geojson((PIT_LANE, {}), *((part, {}) for part in (RING[1:10], RING[9:], RING[:2]))),
        "2 possible",
    ),
    "role": (geojson((PIT_LANE, {"role": "pit_lane"}), (RING, {"role": ""})), "side roads left out: 1."),
    "packed tags": (geojson((GROUNDS, {"other_tags": '"barrier"=>"fence"'}), (RING, {})), "not on the lap: 1."),
    "pit straight": (geojson((RING[:10], {"name": "Pit Straight"}), (RING[9:], {})), ""),
    "reversed": (
        geojson((THIRDS[0], {}), (THIRDS[2], {}), (THIRDS[1][::-1], {})),
        "the first gives the race’s direction",
    ),
    "twice": (geojson((RING, {}), (RING[::-1], {})), ""),
    "public road": (osm((RING[:41], RACEWAY), (RING[40:], {"highway": "primary"})), "other roads of the file complete"),
    "sports track": (osm((GROUNDS, {"highway": "residential"}), (RING, {"leisure": "track"})), "not on the lap: 1."),
    "kml": (kml(path(PADDOCK[:1], "<Point>{}</Point>"), path(RING)), ""),
    "kml with spaces": (kml(path(RING, position="{1} , {0}")), ""),
    "kml polygon": (kml(path(RING, POLYGON), path(PADDOCK, name="Way in")), "not on the lap: 1 ('Way in')."),
    "kml grounds": (kml(path(GROUNDS, POLYGON, "Site"), path(RING)), "not on the lap: 1 ('Site')."),
    "kml pins": (kml(*(path([point], "<Point>{}</Point>") for point in LAP)), ""),
    "kml recording": (kml(f"<Placemark><gx:Track>{GX_TRACK}</gx:Track></Placemark>"), ""),
    "kmz": (kmz(kml(path(RING))), ""),
    "garmin": (as_gpx(PLACES[1:], GARMIN, "x:rpt"), ""),
    "zeros": (as_gpx([(0, 0), *PLACES[:9], (0, 0), *PLACES[9:]]), NO_FIX.format(2)),
    "fix none": (GPX.replace("<trkseg>", '<trkseg><trkpt lat="48" lon="2"><fix>none</fix></trkpt>'), NO_FIX.format(1)),
    "fix none throughout": (GPX.replace("<ele>", "<fix>none</fix><ele>"), ""),
    "two outings": (tracks_of(PADDOCK, LAP * 2), "not on the lap: 1. The line goes round more than once"),
    "racechrono": (as_csv(PLACES, RACECHRONO, "1.5,0.2,{0},{1}"), ""),
    "aim": (as_csv(PLACES, AIM, "0.1,0.2,0.3,{0},{1}"), ""),
    "look-alikes": (as_csv(PLACES, "Lat G,Long G,Start lat,Lat,Long", "1,1,1,{0},{1}"), ""),
    "radians": (as_csv([map(math.radians, place) for place in PLACES], "lat,lon\nrad,rad"), ""),
    "blanks": (as_csv([("", ""), *PLACES, ("NaN", "NaN"), (0, 0)], "t,lat,lon", "1,{0},{1}"), NO_FIX.format(3)),
    "numbered": (numbered(("", PADDOCK), (1, LAP[5:]), (2, LAP[:21] + LAP[-8:]), (3, LAP), (4, LAP)), "lap 3 is used"),
    "widths": (flat("# x_m,y_m,w_tr_right_m,w_tr_left_m", "{0},{1},7.1,6.9"), "flat map"),
    "race line": (flat("# s_m; x_m; y_m; vx_mps", "0; {0}; {1}; 50"), "flat map"),
    "height in y": (flat("PosX,PosY,PosZ", "{0},12,{1}"), "z upwards"),
    "paddock": (recording(PADDOCK + LAP[5:] + LAP * 2 + LAP[:4] + PADDOCK[::-1]), "more than a lap"),
    "paddock and one lap": (recording(PADDOCK + LAP[5:] + LAP[:8]), "more than a lap"),
    "pit stop": (recording(PADDOCK + LAP[5:] + LAP[:1] + PIT_LANE + LAP[10:] + LAP * 2 + PADDOCK), "more than a lap"),
    "way in": (geojson(([5000 + 900j, 900j], {}), (RING, {})), "not on the lap: 1."),
    "overrun": (recording(LAP + [point - index * 4j for index, point in enumerate(LAP[:9])]), "more than a lap"),
    "stale fix": (recording([3000j, *LAP]), "jump far off the line: 1."),
    "glitch": (recording([*LAP[:30], 3000j, *LAP[30:]]), "jump far off the line: 1."),
}
REFUSED = {
    "ampersand": (GPX.replace("<trk>", "<trk><name>Fish & chips</name>"), "line 2 has a bare “&”"),
    "address": ("\n\n" + GPX.replace("<trk>", '<link href="a?b=1&c=2"/><trk>'), "line 4 has a bare “&”"),
    "less than": (GPX.replace("<trk>", "<trk><name>a < b</name>"), "bare “<”"),
    "entity": (GPX.replace("<trk>", "<trk><name>&eacute;</name>"), "does not know, at '&eacute;"),
    "open tag": (GPX.replace("</trkseg>", ""), "another tag than 'trkseg'"),
    "open quote": (GPX.replace('lon="2.0"', 'lon="2.0', 1), "quotation mark left open"),
    "control": (GPX.replace("<trk>", "<trk>\x07"), r"line 2: '\\x07.* cannot stand there"),
    "two files": (GPX + "\n" + GPX, "two files may be in one"),
    "cut": (GPX[:-30], "may have been cut"),
    "web page": ("<!DOCTYPE html><html lang='en'>", "a web page"),
    "link": (kml("<NetworkLink/>"), "only links to a map"),
    "cut kmz": (kmz(kml(path(RING)))[:-40], "KMZ archive is damaged"),
    "kml without spaces": (kml(path(RING).replace("\n\t", ",")), "a space between points"),
    "no geometry": ('{"elements": [{"type": "way", "id": 1, "nodes": [1, 2]}]}', "out geom"),
    "buildings": (osm((GROUNDS, {"building": "yes"})), "no road or raceway"),
    "bad node": ('<osm><way><nd ref="a"/></way></osm>', "'a' is not the id"),
    "no fix": (as_gpx([(0, 0)] * 5), "no point of the file has a GPS fix"),
    "stray first": (as_gpx([(10, 10), *PLACES]), r"the first point is \d+ km from the others"),
    "half a lap with a lost signal": (recording(LAP[:2] + LAP[10:40]), r"ends \d+ m from its start"),
    "flat word": (flat("x,y\n1,up", "{0},{1}"), "line 2: 'up' is not a number"),
}


@pytest.mark.parametrize("name", FOUND)
def test_the_lap_is_found_and_what_is_left_out_is_said(name):
    content, said = FOUND[name]
    _, curve, notes = opened(content)
    assert is_lap(curve)
    assert said in notes if said else not notes


@pytest.mark.parametrize("name", REFUSED)
def test_a_refusal_names_its_true_cause(name):
    content, cause = REFUSED[name]
    with pytest.raises(InvalidOption, match=cause):
        opened(content)


@pytest.mark.parametrize("write", [geojson, overpass, overpass_with_nodes, osm])
def test_a_map_gives_its_longest_layout_the_way_that_it_is_raced(write):
    one_way = RACEWAY | {"oneway": "yes", "name": "Club"}
    name, curve, notes = opened(
        write(
            (GROUNDS, {"highway": "service"}),
            (THIRDS[0][::-1], RACEWAY | {"name": "Start"}),
            (PIT_LANE, RACEWAY | {"name": "Voie des stands"}),
            (SHORT_CUT, RACEWAY | {"name": "Junior"}),
            (THIRDS[2], one_way),
            (THIRDS[1], one_way),
        )
    )
    assert is_lap(curve)
    assert name == "Club"
    assert notes.endswith(
        "side roads left out: 2 ('Voie des stands'). Lines left out because they are not on the lap: 1 ('Junior')."
    )


def test_a_mapped_lap_begins_beside_its_pit_lane():
    ways = [
        (THIRDS[2], RACEWAY),
        (THIRDS[0], RACEWAY),
        (THIRDS[1], RACEWAY),
        (PIT_LANE, RACEWAY | {"raceway": "pitlane"}),
    ]
    places = read("file", osm(*ways).encode()).places
    assert places[0] == places[-1]
    assert places[0] in PLACES[2:9]
    assert is_lap(survey(places, []))


def test_a_relation_picks_the_streets_of_a_circuit():
    street = {"highway": "primary", "oneway": "-1"}
    ways = [(points, street) for points in (*THIRDS, PIT_LANE, GROUNDS)]
    town = circuit("Town", {0: "", 1: "", 2: "", 3: "pit_lane"})
    name, curve, _ = opened(overpass_with_nodes(*ways, relations=[town]))
    assert (name, is_lap(curve)) == ("Town", True)


def test_a_lap_is_not_a_mix_of_two_layouts():
    lines = RING[:21], RING[20:-8], RING[-9:], SHORT_CUT, [LAP[-8], -500 + 400j, LAP[0]]
    layouts = [circuit("Full", dict.fromkeys((0, 1, 2), "")), circuit("Short", dict.fromkeys((0, 3, 4), ""))]
    name, curve, _ = opened(overpass_with_nodes(*((line, RACEWAY) for line in lines), relations=layouts))
    assert (name, is_lap(curve)) == ("Full", True)


def test_a_figure_of_eight_that_is_split_at_its_crossing_stays_whole():
    parts = EIGHT[:31], EIGHT[30:61], EIGHT[60:91], [*EIGHT[90:], EIGHT[0]]
    assert is_lap(opened(geojson(*((part, {}) for part in parts)))[1], EIGHT)


def test_lines_with_small_gaps_between_them_still_make_a_lap():
    fine = filled(CLUB, 20)
    assert is_lap(opened(geojson((fine[:60], {}), ([fine[40], fine[-16]], {}), (fine[60:], {})))[1], fine)


def test_a_maze_is_refused(monkeypatch):
    monkeypatch.setattr(network, "MOST_STEPS", 2000)
    with pytest.raises(InvalidOption, match="too many different laps"):
        opened(geojson(*maze(RACEWAY)))


@pytest.mark.parametrize(("scale", "step", "laps"), [(1, 20, 2), (1 / 4, 2, 25)])
def test_a_noisy_session_gives_one_lap_from_end_to_end(scale, step, laps):
    lap = filled([point * scale for point in CLUB], step)
    curve = opened(recording(noisy([PADDOCK[0]] * 50 + PADDOCK + lap[9:] + lap * laps + PADDOCK[::-1], step / 10)))[1]
    assert len(curve) == pytest.approx(len(lap), abs=2)
    assert abs(curve[0] - curve[-1]) < 3 * step


@pytest.mark.parametrize("way_back", [[], [200j], [-80 + 90j, 200j], [-80 + 90j]])
@pytest.mark.parametrize("step", [5, 40])
def test_the_way_to_and_from_one_lone_lap_is_left_out(way_back, step):
    _, curve, notes = opened(recording([200j, *filled(CLUB, step), 0j, *way_back]))
    assert length_of(curve) == pytest.approx(length_of(CLUB), rel=0.002)
    assert "more than a lap" in notes


def outing(way_out, way_back, step=5):
    """From the paddock to the track beyond the pits, once round, and off it before them."""
    return filled([*way_out, 100, *CLUB[1:], -100, *way_back], step)[: -1 if way_back[-1] == way_out[0] else None]


@pytest.mark.parametrize("metres", [0, 1])
def test_a_road_that_is_driven_out_and_back_is_left_out_though_no_place_is_passed_twice(metres):
    _, curve, notes = opened(recording(noisy(outing([200j, 40j], [40j, 200j]), metres)))
    assert max(point.imag for point in curve) - min(point.imag for point in curve) == pytest.approx(680, abs=10)
    assert "as from a paddock: those 3" in notes


def test_any_other_way_through_the_paddock_is_told_of():
    sharp = outing([300j], [300j])
    lap = outing([60j, 40 + 60j], [-40 + 60j, 60j], 10)
    slow = [lap[0] + metre for metre in range(10)] + lap[1:] + [lap[0] - metre for metre in range(9, 0, -1)]
    assert ["seems to begin and end in a paddock" in opened(recording(each))[2] for each in (sharp, slow, lap)] == [
        True,
        True,
        False,
    ]


def test_a_flat_model_is_not_taken_for_degrees():
    curve = opened(flat("x,y", "{0},{1}", 1 / 200))[1]
    assert is_lap([point * 1.02 for point in curve])


@pytest.mark.parametrize("name", ["kml", "kml with spaces", "kml recording", "fix none"])
def test_where_the_xml_is_cut_into_pieces_makes_no_difference(monkeypatch, name):
    whole = opened(FOUND[name][0])
    monkeypatch.setattr(text, "PIECE", 1)
    assert opened(FOUND[name][0]) == whole


def test_a_raceway_that_does_not_close_is_told_of_though_it_lies_in_a_maze(monkeypatch):
    monkeypatch.setattr(network, "MOST_STEPS", 2000)
    with pytest.raises(InvalidOption, match=r"ends \d+ m from its start"):
        opened(geojson((LAP[:50], RACEWAY), *maze({"highway": "service"})))
