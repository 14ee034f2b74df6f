"""The manual's examples run, its links lead somewhere, and it names every option."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import tablee

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
EXAMPLES = [
    pytest.param(code, id=f"{page.stem}-{number}")
    for page in PAGES
    for number, code in enumerate(re.findall(r"```python\n(.*?)```", page.read_text("utf-8"), re.DOTALL))
]


@pytest.mark.parametrize("code", EXAMPLES)
def test_the_example_runs(code, tmp_path):
    (tmp_path / "manual_example.py").write_text(code, "utf-8")
    subprocess.run([sys.executable, "manual_example.py"], cwd=tmp_path, check=True)


@pytest.mark.parametrize(
    "page", [*PAGES, *ROOT.glob("examples/*/README.md")], ids=lambda page: f"{page.parent.name}-{page.stem}"
)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("game_id", tablee.game_ids())
def test_a_games_page_names_its_options_and_presets(game_id):
    spec, page = tablee.load(game_id).spec, (ROOT / "docs" / "games" / f"{game_id}.md").read_text("utf-8")
    names = [*(option.name for option in spec.options), *spec.presets]
    assert [name for name in names if f"`{name}`" not in page] == []
