"""Whatever its shape, a file is read in under 200 MB, and not by the server's own process."""

import asyncio
import math
import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import islice, product
from pathlib import Path
from string import ascii_letters

import psutil
import pytest

from tablee.core.errors import TableeError
from tablee.processes.pool import ProcessPool
from tablee.tables.live.slow_work import SetUpThread
from tablee.tables.model import limits
from tablee.tables.model.refusals import TooMany
from tablee.tables.user_files import FileReaders
from tests.servers import Server

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="peak memory is read from /proc")

MOST_MEMORY = 200_000_000
NEARLY_20_MB = 19_900_000
READ = """
import sys
from tablee.tables.user_files import *
path = sys.argv[1]
try:
    checked_record(path) if "record" in path[-20:] else checked_document(path, "formula", "track", path, "en")
    print("accepted")
except TableeError as error:
    print(error)
print(open("/proc/self/status").read())
"""


def filled(opening, unit, ending=""):
    return opening + unit * (NEARLY_20_MB // len(unit.encode())) + ending


def named(unit, count):
    return "".join(unit.format("".join(name)) for name in islice(product(ascii_letters, repeat=4), count))


def gpx(count, inside=""):
    turns = (math.tau * number / count for number in range(count))
    points = (f'<wpt lat="{math.sin(at) / 100:.6f}" lon="{math.cos(at) / 100:.6f}">{inside}</wpt>' for at in turns)
    return f"<gpx>{''.join(points)}</gpx>"


SHAPES = {
    "dense.gpx": (lambda: gpx(450_000), "accepted"),
    "nested.gpx": (lambda: filled("<gpx>", "<a>"), "nested too deeply"),
    "names.gpx": (lambda: "<gpx>" + named("<{}/>", 2_800_000), "too large"),
    "attributes.gpx": (lambda: "<gpx><a" + named(' {}=""', 2_400_000) + "/></gpx>", "too large"),
    "commas.csv": (lambda: filled("lat,lon\n", ","), "line 2 is too long"),
    "one row.csv": (lambda: filled("lat,lon\n", '"\n",' + "ab," * 30_000), "line 2 cannot be read"),
    "lists.geojson": (lambda: filled('{"coordinates":[', "[],", "[]]}"), "more than 10000 lines"),
    "points.geojson": (lambda: filled('{"coordinates":[', "[1,1],", "[1,1]]}"), "more than 1000000 points"),
    "text.geojson": (lambda: filled('{"name":"🏁', "a", '"}'), "too large"),
    "tables.toml": (lambda: named("[{}" + ".a" * 30 + "]\n", 14_000), "too large"),
    "keys.toml": (lambda: named("{}" + ".a" * 31 + "=[]\n", 1850) + named("Z{}=1\n", 100_000), "unknown key"),
    "lists record.json": (lambda: "[" + ("[" * 50 + "]" * 50 + ",") * 39_000 + "1]", "too large for a record"),
    "keys record.json": (lambda: "{" + named('"{}":0,', 440_000) + '"🏁":1}', "has no 'format'"),
}


def peak(status):
    return 1024 * int(re.search(r"VmHWM:\s*(\d+)", status)[1])


def peak_of(process):
    return peak(Path(f"/proc/{process.pid}/status").read_text())


@pytest.mark.parametrize("name", SHAPES)
def test_a_file_of_any_shape_is_read_in_under_200_mb(tmp_path, name):
    make, answer = SHAPES[name]
    file = tmp_path / name
    file.write_text(make(), "utf-8")
    said = subprocess.run([sys.executable, "-c", READ, file], capture_output=True, encoding="utf-8", check=True).stdout
    file.unlink()
    assert answer in said.partition("\n")[0]
    assert peak(said) < MOST_MEMORY


def test_six_large_files_at_once_are_read_beside_the_server_and_leave_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", tempfile.mkdtemp(dir=tmp_path))
    content = gpx(2000, f"<desc>{'a' * 9900}</desc>").encode()
    with Server(tmp_path) as server, ThreadPoolExecutor(6) as senders:
        process = psutil.Process(server.process.pid)
        before = peak_of(process)
        answers = senders.map(
            lambda _: server.http.post("/uploads/formula/track", content=content, timeout=300), range(6)
        )
        assert [answer.status_code for answer in answers] == [200] * 6
        [reader] = [child for child in process.children() if "spawn_main" in " ".join(child.cmdline())]
        assert reader.nice() > process.nice()
        assert peak_of(process) - before < len(content)
        assert sum(map(peak_of, process.children())) + len(content) < MOST_MEMORY
        assert list(tmp_path.glob("*/tablee-*")) == []


def test_uploads_past_the_room_for_them_are_refused_until_others_are_done():
    readers = FileReaders(SetUpThread(), ProcessPool)
    with readers.holding() as first, readers.holding() as second:
        first(limits.MOST_BYTES_WAITING)
        with pytest.raises(TooMany, match="busy reading other files"):
            second(1)
    with readers.holding() as third:
        third(limits.MOST_BYTES_WAITING)


def test_a_reader_that_dies_refuses_its_file_only():
    async def read():
        with closing(FileReaders(SetUpThread(), ProcessPool)) as readers:
            with pytest.raises(TableeError, match="too long or too much memory"):
                await readers.read(0, os._exit, 1)
            return await readers.read(0, len, "next")

    assert asyncio.run(read()) == 4
