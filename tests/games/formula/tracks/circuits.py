"""Made-up circuits, as points x + iy in metres with north up, and the files that would hold them."""

import cmath
import json
import math
import random
from itertools import pairwise

from tablee.games.formula import tracks

METRES_A_DEGREE = 111_195


def polygon(*corners):
    return [complex(x, y) for x, y in corners]


def traced(shape, count):
    return [shape(math.tau * index / count) for index in range(count)]


def filled(points, step):
    """The same polygon, with a point every `step` metres or so."""
    sides = [(start, end, math.ceil(abs(end - start) / step)) for start, end in pairwise(points + points[:1])]
    return [start + (end - start) * part / parts for start, end, parts in sides for part in range(parts)]


def noisy(points, metres, seed=1):
    rng = random.Random(seed)
    return [point + complex(rng.gauss(0, metres), rng.gauss(0, metres)) for point in points]


def wandering(seed):
    """A smooth loop of no particular shape, which may cross itself."""
    rng = random.Random(seed)
    waves = {k: cmath.rect(rng.uniform(0, 420) / abs(k) ** 1.2, rng.uniform(0, math.tau)) for k in range(-8, 9) if k}
    waves[rng.choice((1, -1))] = 600
    return traced(lambda t: sum(size * cmath.exp(1j * k * t) for k, size in waves.items()), 300)


CLUB = polygon((0, 0), (400, 0), (400, -300), (150, -320), (130, -600), (-300, -640), (-620, -300), (-600, 0))
EIGHT = traced(lambda t: complex(700 * math.cos(t), 300 * math.sin(2 * t)), 120)
SHAPES = {
    "club": CLUB,
    "anticlockwise": CLUB[:1] + CLUB[:0:-1],
    "start in a corner": CLUB[1:] + CLUB[:1],
    "circle": traced(lambda t: cmath.rect(400, t), 90),
    "oval": traced(lambda t: cmath.rect(150, t) + math.copysign(300, math.cos(t)), 62),
    "triangle": polygon((0, 0), (1200, 0), (200, 500)),
    "figure of eight": EIGHT,
    "shallow crossing": traced(lambda t: complex(900 * math.cos(t), 110 * math.sin(2 * t)), 120),
    "trefoil": traced(lambda t: 200 * (cmath.exp(1j * t) + 2 * cmath.exp(-2j * t)), 150),
    "dual carriageway": polygon((0, 0), (900, 0), (900, 12), (-500, 12), (-500, 400), (-900, 400), (-900, 0)),
    "dense": filled(CLUB, 0.2),
    "noisy": noisy(filled(CLUB, 5), 3),
    "kart track": [point / 8 for point in CLUB],
    "road course": [point * 12 for point in CLUB],
}


def on_earth(points, latitude=47.0, longitude=2.0):
    """Pairs of latitude and longitude."""
    narrowing = math.cos(math.radians(latitude))
    return [
        (
            round(latitude + point.imag / METRES_A_DEGREE, 7),
            round((longitude + point.real / METRES_A_DEGREE / narrowing + 180) % 360 - 180, 7),
        )
        for point in points
    ]


def as_csv(places, header="latitude,longitude", row="{0},{1}"):
    return "\n".join([header, *(row.format(*place) for place in places)]) + "\n"


def positions(places):
    return [[longitude, latitude] for latitude, longitude in places]


def as_geojson(places, name="club"):
    line = {"type": "LineString", "coordinates": positions(places)}
    return json.dumps({"type": "Feature", "properties": {"name": name}, "geometry": line})


def as_gpx(places, around="<trk><trkseg>{}</trkseg></trk>", tag="trkpt"):
    points = "\n".join(f'<{tag} lat="{lat}" lon="{lon}"><ele>12</ele></{tag}>' for lat, lon in places)
    opening = '<?xml version="1.0" encoding="UTF-8"?>\n<gpx version="1.1" xmlns="http://www.topografix.com/GPX/1/1">'
    return f"{opening}{around.format(points)}</gpx>"


def circle(spaces_a_lane, length):
    """A round track with one corner, and no stagger."""
    radius, size = length / math.tau, (length - 0.3) / spaces_a_lane
    line = [[radius * math.cos(step / 500 * math.tau), radius * math.sin(step / 500 * math.tau)] for step in range(500)]
    spaces = [
        {"id": f"{lane}-{row}", "lane": lane, "from": row * size, "to": (row + 1) * size}
        | {"next": [f"{side}-{(row + 1) % spaces_a_lane}" for side in range(3) if abs(side - lane) < 2]}
        for lane in range(3)
        for row in range(spaces_a_lane)
    ]
    corner = {
        "name": "Only",
        "stops": 1,
        "inside": 2,
        "spaces": [f"{lane}-{row}" for lane in range(3) for row in (4, 5)],
    }
    grid = [f"{place % 2 * 2}-{spaces_a_lane - 1 - place}" for place in range(10)]
    return {"name": "Ring", "line": line, "spaces": spaces, "corners": [corner], "grid": grid}


def track_of(points, **where):
    return tracks.parse("club.csv", as_csv(on_earth(points + points[:1], **where)).encode())
