"""The site's Python, which has only a part of each library, is whole enough and plays the same games."""

import json
import subprocess
import sys
import zlib
from pathlib import Path

from tests.pocket.site import built_site

CHECKOUT = Path(__file__).parents[2]
SEEDED_GAMES = CHECKOUT / "tests" / "install" / "seeded_games.py"
IMPORT_ALL = """
import importlib, pkgutil, tablee, tablee.pocket
names = [module.name for module in pkgutil.walk_packages(tablee.__path__, "tablee.")]
assert len(names) > 300 and all(map(importlib.import_module, names))

from tablee.files.text import Text
for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1252"):
    assert Text('name = "Déjà vu à Sainte-Dévote"'.encode(encoding)).start(99).endswith('à Sainte-Dévote"')
"""


def output_of(*command):
    done = subprocess.run(command, cwd=CHECKOUT, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_every_module_imports_and_seeded_games_end_as_they_do_here(tmp_path):
    built_site()
    script = tmp_path / "script.py"
    script.write_text(IMPORT_ALL + SEEDED_GAMES.read_text("utf-8"), "utf-8")
    there, here = output_of("node", "scripts/site/run.mjs", script), output_of(sys.executable, SEEDED_GAMES)
    assert there["file"].startswith("/pocket/")
    assert there["games"] == here["games"] != {}


def test_the_download_is_under_12_mb():
    files = [path.read_bytes() for path in built_site().rglob("*") if path.is_file()]
    assert sum(len(zlib.compress(content, 1)) for content in files) < 12_000_000
