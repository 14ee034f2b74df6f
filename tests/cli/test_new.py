"""`tablee new`, and a game that is used from its folder: at the table, in the lab and in its own tests."""

import ast
import re
import subprocess
import sys
import tomllib

import pytest

from tablee.cli import main
from tests.cli.test_commands import failure
from tests.core.test_texts import catalogue, used_by
from tests.servers import PATIENCE, TABLEE, Server, wait_until

BROWSING = {"Accept": "text/html"}


@pytest.fixture
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def game(here, capsys):
    """The package of a new game."""
    assert main(["new", "frog-race"]) == 0
    assert "tablee serve --with frog-race" in capsys.readouterr().out
    return here / "frog-race/src/tablee_frog_race"


def run(*command):
    """In another process, since a folder is used for as long as one lasts."""
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=PATIENCE, check=False)


def edit(path, old, new):
    """Gives the line."""
    text = path.read_text("utf-8")
    path.write_text(text.replace(old, new, 1), "utf-8")
    return text[: text.index(old)].count("\n") + 1


@pytest.mark.parametrize(
    ("name", "game_id", "title"),
    [
        ("frog_race", "frog-race", "Frog race"),
        ("L’Œuf  d'été !", "l-oeuf-d-ete", "L’Œuf d'été !"),
        ('Le "$grand" {jeu}', "le-grand-jeu", 'Le "$grand" {jeu}'),
        ("class", "class", "Class"),
        ("random", "random", "Random"),
        ("421", "421", "421"),
    ],
)
def test_an_awkward_name_gives_a_sound_game(here, name, game_id, title):
    assert main(["new", name]) == 0
    project = tomllib.loads((here / game_id / "pyproject.toml").read_text("utf-8"))["project"]
    module = project["entry-points"]["tablee.games"][game_id].removesuffix(":SPEC")
    trees = [ast.parse(path.read_text("utf-8")) for path in (here / game_id / "src" / module).glob("*.py")]
    keywords = [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.keyword)]
    assert [each.value.value for each in keywords if each.arg == "title"] == [title]
    assert module not in sys.stdlib_module_names


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("Karts", "karts is installed already"),
        ("crusade companion", "installed already"),
        ("将棋", "needs a Latin letter"),
        (" ", "needs a Latin letter"),
        ("../up", "not a path"),
        ("a" * 41, "40 characters"),
        ("Mine", "mine exists already"),
    ],
)
def test_a_name_that_cannot_be_used_says_why_and_writes_nothing(here, capsys, name, cause):
    (here / "mine").mkdir()
    (here / "mine/README.md").write_text("Mine")
    assert cause in failure(capsys, "new", name)
    assert [path.read_text() for path in here.rglob("*") if path.name != "mine"] == ["Mine"]


def test_it_is_used_only_when_asked_for(game, capsys):
    assert "add: --with frog-race" in failure(capsys, "lab", "frog-race")
    assert "Frog race, 2 to 4 players" in run(*TABLEE, "games", "--with", "frog-race").stdout


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("[project]", "[project", "pyproject.toml: the file is not valid TOML"),
        ("tablee.games", "tablee.game", "must declare each game under"),
        (":SPEC", "", "must declare each game under"),
        ('"tablee_frog_race:', '"toad:', "the module toad, which is not in"),
        ("\nfrog-race =", "\nkarts =", "another game has the id karts"),
        ("\nfrog-race =", "\ntoad-race =", "must be a GameSpec with that id"),
        ('"tablee_frog_race:', '"wave:', "would hide another of that name"),
    ],
)
def test_a_folder_that_cannot_be_used_says_why(game, old, new, cause):
    (game.parent / "wave.py").touch()
    edit(game.parent.parent / "pyproject.toml", old, new)
    done = run(*TABLEE, "games", "--with", "frog-race")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert cause in done.stderr


def test_a_fault_in_its_python_stops_the_command_and_says_where_it_is(game):
    line = edit(game / "picture.py", "COLUMNS = 5", "COLUMNS = = 5")
    done = run(*TABLEE, "games", "--with", "frog-race")
    assert (done.returncode, done.stdout) == (1, "")
    assert f'picture.py", line {line}' in done.stderr


def test_a_folder_with_no_game_is_refused(here, capsys):
    assert "has no pyproject.toml" in failure(capsys, "serve", "--with", "nowhere")


def test_its_own_tests_pass_until_its_picture_is_broken(game):
    command = (sys.executable, "-m", "pytest", "--disable-plugin-autoload", "--tb=line", "frog-race")
    assert "4 passed" in run(*command).stdout
    edit(game / "templates/tray.html", "if move in moves else", "if moves else")
    assert "but 'stop' is not among the moves ['roll']" in run(*command).stdout
    line = edit(game / "templates/board.svg", "race.stones", "race.pebbles")
    assert f"board.svg, line {line}, raised UndefinedError" in run(*command).stdout


def test_all_its_texts_are_in_french(game, monkeypatch):
    monkeypatch.syspath_prepend(game.parent)
    try:
        spec = __import__(game.name).SPEC
        declared = {spec.summary, spec.credit, *(text for each in spec.options for text in (each.label, each.help))}
        declared |= {kind.capitalize() for kind in re.findall(r'tell\("(\w+)"', (game / "rules.py").read_text("utf-8"))}
        french = set(catalogue(game.name, "fr"))
        assert french <= used_by(game.name) | declared <= french | set(catalogue("tablee", "fr"))
    finally:
        for name in [name for name in sys.modules if name.startswith(game.name)]:
            del sys.modules[name]


def test_the_lab_plays_it_in_several_processes_and_its_bot_beats_chance(game):
    flags = ("--bots", "normal,random", "--games", "300", "--seed", "1", "--jobs", "2", "--report", "lab.html")
    done = run(*TABLEE, "lab", "frog-race", "--with", "frog-race", "--set", "slip=1", *flags)
    assert done.returncode == 0, done.stderr
    assert float(re.search(r"normal +([\d.]+)%", done.stdout)[1]) > 60
    assert "tablee lab frog-race --games 300 --seed 1 --with frog-race --bots" in done.stdout


def test_the_lab_names_its_events_and_its_ending_in_french(game):
    done = run(*TABLEE, "lab", "frog-race", "--with", "frog-race", "--games", "20", "--jobs", "1", "--language", "fr")
    assert re.search(r"Quelqu’un a traversé la rivière +100.*Bonds .*Glissades .*Arrêts ", done.stdout, re.DOTALL)


def test_a_process_started_afterwards_finds_it_from_anywhere(game):
    child = "import tablee; print(tablee.load('frog-race'))"
    start = f"subprocess.run([sys.executable, '-c', {child!r}], cwd='..')"
    parent = f"import subprocess, sys, tablee; tablee.use_folder('frog-race'); {start}"
    assert run(sys.executable, "-c", parent).stdout == "<frog-race game: 3 players>\n"


def test_bots_play_it_at_a_table_that_outlives_its_server(game, here):
    with Server(here / "server", flags=("--with", "frog-race")) as server:
        me = server.create(["strong", "me"], "frog-race", length=49, slip=3)
        view = wait_until(lambda: (table := me.table())["player"] == 1 and table["view"])
        server.stop()
        server.flags = ()
        server.start()
        assert "frog-race" in server.http.get(f"/t/{me.id}", headers=BROWSING).text
        server.stop()
        server.flags = ("--with", "frog-race")
        server.start()
        assert me.table()["view"] == view
    assert server.log.read_text() == ""


def test_edits_show_at_the_next_page_and_a_fault_says_where_it_is(game, here):
    templates, server = game / "templates", Server(here / "server", flags=("--with", "frog-race"))

    def page(path, language="en"):
        return server.http.get(path, headers=BROWSING | {"Accept-Language": language}).text

    # A piece that a table has drawn and kept, from a macro that another template imports.
    (templates / "paint.html").write_text("{% macro colour() %}teal{% endmacro %}")
    (templates / "pieces.html").write_text(
        '{% import "paint.html" as paint %}\n{% macro sign() %}{{ paint.colour() }}{% endmacro %}'
    )
    edit(
        templates / "tray.html",
        "</div>",
        "{{ picture.pieces.sign() }} {{ picture.once('kept', picture.pieces.sign) }}</div>",
    )
    server.start()
    try:
        table = f"/t/{server.create(['me', 'me'], 'frog-race').id}"
        style, rules, printed = "/games/frog-race/style.css", "/rules/frog-race", "/print/frog-race"
        for path, language, file, old, new, shown in (
            (table, "en", "templates/paint.html", "teal", "plum", "plum plum"),
            (table, "en", "templates/board.svg", 'class="water"', 'class="lava"', 'class="lava"'),
            (style, "en", "templates/style.css", "#3b93b8", "#ff0000", "#ff0000"),
            ("/", "en", "templates/cover.svg", "<rect", '<rect id="dusk"', 'id="dusk"'),
            (printed, "en", "templates/guide.html", "<p>", "<p>Ribbit. ", "Ribbit"),
            (rules, "fr", "locale/fr.po", "le drapeau", "la berge", "la berge"),
        ):
            assert shown not in page(path, language)
            edit(game / file, old, new)
            assert shown in page(path, language)
        for path, file, old, new in (
            (table, "board.svg", "{% endfor %}\n</svg>", "{% endfr %}\n</svg>"),
            (table, "tray.html", "race.die", "race.dice"),
            (table, "pieces.html", "paint.colour()", "paint.color()"),
            (table, "art.svg", "pip % 3", "pop % 3"),
            (rules, "guide.html", "options.length", "options.width"),
            (printed, "guide.html", "options.length", "options.width"),
            (style, "style.css", ".glow {", ".glow {#"),
        ):
            line = edit(templates / file, old, new)
            assert f"{game.name}/templates/{file}, line {line} (" in page(path)
            edit(templates / file, new, old)
            assert "has a fault" not in page(path)
    finally:
        server.stop()
