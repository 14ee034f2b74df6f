"""The adapters after a bare import, with their libraries and without."""

import subprocess
import sys

import pytest


def run(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)


def test_a_bare_import_reaches_both_and_python_then_ends_cleanly():
    done = run("import tablee; tablee.adapters.openspiel.register(); tablee.adapters.pettingzoo.env('karts').reset()")
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize(("extra", "library"), [("pettingzoo", "pettingzoo"), ("openspiel", "pyspiel")])
@pytest.mark.parametrize("way", ["import tablee; tablee.adapters.{}", "from tablee.adapters import {}"])
def test_a_missing_library_names_its_extra(extra, library, way):
    done = run(f"import sys; sys.modules['{library}'] = None; {way.format(extra)}")
    assert done.stderr.splitlines()[-1].endswith(f'needs the extra {extra}: pip install "tablee[{extra}]"')
