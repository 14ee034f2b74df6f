"""The adapters after a bare import, with their libraries and without."""

import subprocess
import sys

import pytest

from tablee.adapters import pettingzoo


def run(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)


def test_a_bare_import_reaches_both_and_python_then_ends_cleanly():
    table = "table = tablee.adapters.pettingzoo.env('karts', render_mode='rgb_array'); table.reset(); table.render()"
    done = run(f"import tablee; tablee.adapters.openspiel.register(); {table}")
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize(
    ("extra", "library"),
    [("pettingzoo", "pettingzoo"), ("openspiel", "pyspiel"), ("vector", "numpy"), ("gymnasium", "gymnasium")],
)
@pytest.mark.parametrize("way", ["import tablee; tablee.adapters.{}", "from tablee.adapters import {}"])
def test_a_missing_library_names_its_extra(extra, library, way):
    done = run(f"import sys; sys.modules['{library}'] = None; {way.format(extra)}")
    assert done.stderr.splitlines()[-1].endswith(f'needs the extra {extra}: pip install "tablee[{extra}]"')


def test_pixels_are_offered_only_with_their_extra(monkeypatch):
    assert "rgb_array" in pettingzoo.env("karts").metadata["render_modes"]
    monkeypatch.setitem(sys.modules, "playwright", None)
    assert "rgb_array" not in pettingzoo.env("karts").metadata["render_modes"]
    with pytest.raises(ModuleNotFoundError, match=r"render_mode rgb_array needs the extra render"):
        pettingzoo.env("karts", render_mode="rgb_array")


def test_pixels_say_how_to_get_a_browser(monkeypatch, tmp_path):
    monkeypatch.setenv("TABLEE_BROWSER", str(tmp_path / "none"))
    done = run(
        "import tablee; e = tablee.adapters.gymnasium.env('karts', render_mode='rgb_array'); e.reset(); e.render()"
    )
    assert "rgb_array needs Chromium: run `playwright install chromium`" in done.stderr.splitlines()[-1]
