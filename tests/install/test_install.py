"""From a wheel and from git, with a C compiler and without, Tablée plays the same games and serves them."""

import base64
import json
import os
import re
import shutil
import sys
import zipfile
from pathlib import Path

import pytest

from tests.install.installing import (
    CHECKOUT,
    HASTY_COMPILER,
    NO_COMPILER,
    add_to,
    attempt,
    can_hide_the_compiler,
    copy_of_project,
    git_url,
    install,
    lend_our_libraries,
    needs_a_compiler,
    run,
    wheel_of,
)
from tests.install.serving import play_until_the_bot_has_moved, serving

SEEDED_GAMES = Path(__file__).with_name("seeded_games.py")
SIXTH_GAME = Path(__file__).with_name("sixth_game.py")


@pytest.fixture
def project(tmp_path):
    return copy_of_project(tmp_path / "project")


@pytest.fixture(scope="session")
def interpreted_games():
    report = json.loads(run(sys.executable, SEEDED_GAMES, cwd=CHECKOUT, PYTHONPATH="src"))
    assert not report["compiled"]
    assert report["games"]
    return report["games"]


@pytest.fixture
def check_install(tmp_path, project, interpreted_games):
    def check(source, *, compiled, **settings):
        commands = install(source, tmp_path / "venv", **settings)
        report = json.loads(run(commands / "python", SEEDED_GAMES, cwd=tmp_path))
        package = Path(report["file"]).parent
        assert package.is_relative_to(tmp_path / "venv")
        assert report["compiled"] == compiled
        assert report["games"] == interpreted_games
        assert files_under(project / "src" / "tablee") <= files_under(package)
        assert any(package.glob("_engine__mypyc.*")) == compiled
        with serving(commands, tmp_path) as client:
            table_id = play_until_the_bot_has_moved(client)
            for page in ("/", f"/t/{table_id}", "/static/js/table.js"):
                assert client.get(page).status_code == 200, page
        return commands

    return check


def files_under(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


@needs_a_compiler
def test_from_a_compiled_wheel_and_then_with_a_sixth_game(project, check_install, tmp_path):
    made_by_make = os.environ.get("TABLEE_WHEELS")
    ready = list((CHECKOUT / made_by_make).glob("*-cp3*.whl")) if made_by_make else []
    commands = check_install(ready[0] if ready else wheel_of(project, **HASTY_COMPILER), compiled=True, **NO_COMPILER)
    check_the_sixth_game(commands, tmp_path)


def check_the_sixth_game(commands, folder):
    """The example joins the lobby, the table, the lab, `strong` and both adapters, by being installed."""
    add_to(commands, shutil.copytree(CHECKOUT / "examples" / "petits-chevaux", folder / "example"))
    with serving(commands, folder) as client:
        assert "Un six pour sortir" in client.get("/", headers={"Accept-Language": "fr"}).text
        table_id = play_until_the_bot_has_moved(client, "chevaux", "strong", clock="turns", by=2)
        assert 'id="horse-1-1"' in client.get(f"/t/{table_id}").text

    lab = ["lab", "chevaux", "--players", "2", "--bots", "normal,random", "--games", "20", "--seed", "1"]
    assert json.loads(run(commands / "tablee", *lab, "--json", "--report", "lab.html", cwd=folder))["games"] == 20
    board = re.search(r'<image href="data:[^,]*,([^"]*)"', (folder / "lab.html").read_text("utf-8"))
    assert 'class="pc-board"' in base64.b64decode(board[1]).decode()

    lend_our_libraries(commands)
    run(commands / "python", SIXTH_GAME, cwd=folder)
    tutorial = re.findall(r"```python\n(.*?)```", (folder / "example" / "README.md").read_text("utf-8"), re.DOTALL)
    assert tutorial
    run(commands / "python", "-c", "\n".join(tutorial), cwd=folder)


@can_hide_the_compiler
def test_from_a_wheel_built_with_no_compiler(project, check_install):
    wheel = wheel_of(project, **NO_COMPILER)
    assert wheel.name.endswith("-py3-none-any.whl")
    check_install(wheel, compiled=False)


@needs_a_compiler
def test_from_git_with_a_compiler(project, check_install):
    check_install(git_url(project), compiled=True, **HASTY_COMPILER)


@can_hide_the_compiler
def test_from_git_with_no_compiler(project, check_install):
    check_install(git_url(project), compiled=False, **NO_COMPILER)


def test_a_pure_wheel_takes_nothing_from_an_earlier_build(project):
    for stale in ("build/lib/tablee/core/rng.so", "build/lib/tablee/gone.py", "src/tablee/core/rng.so"):
        (project / stale).parent.mkdir(parents=True, exist_ok=True)
        (project / stale).touch()
    with zipfile.ZipFile(wheel_of(project, "--wheel", TABLEE_COMPILE="0")) as wheel:
        names = wheel.namelist()
    assert "tablee/core/rng.py" in names
    assert [name for name in names if name.endswith((".so", ".pyd", "gone.py"))] == []


@can_hide_the_compiler
def test_a_forced_compilation_with_no_compiler_says_why_it_fails(project):
    done = attempt(sys.executable, "-m", "build", "--wheel", cwd=project, TABLEE_COMPILE="1", **NO_COMPILER)
    assert done.returncode != 0
    assert "TABLEE_COMPILE is 1, but no C compiler works" in done.stdout + done.stderr
