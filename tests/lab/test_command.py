import json
import shlex
import shutil
import subprocess
import sys
from importlib.resources import files

import pytest

from tablee.cli import main
from tests.lab import guests
from tests.servers import TABLEE, as_in_a_terminal

GUESTS = guests.__name__


def lab(capsys, command):
    code = main(["lab", "--jobs", "1", "--games", "2", "--seed", "1", *shlex.split(command)])
    return code, *capsys.readouterr()


def lab_json(capsys, command):
    code, out, err = lab(capsys, f"{command} --json")
    assert code == 0, err
    return json.loads(out)


@pytest.fixture
def elsewhere(tmp_path):
    """Runs the command in a folder that holds a user's bots, as a group of processes of its own."""
    shutil.copy(guests.__file__, tmp_path / "my_module.py")

    def run(command):
        words = [*TABLEE, "lab", *shlex.split(command)]
        with as_in_a_terminal():
            return subprocess.run(
                words, cwd=tmp_path, capture_output=True, text=True, start_new_session=True, check=False
            )

    return run


def test_a_users_bot_is_found_in_the_current_folder_and_cannot_spoil_the_json(elsewhere):
    one, two = (elsewhere(f"karts --games 8 --seed 1 --bots my_module:Chatty,normal --json --jobs {n}") for n in "12")
    assert one.stdout == two.stdout
    found = json.loads(two.stdout)
    assert found["games"] == 8
    assert found["bots"]["my_module:Chatty"]["rate"] + found["bots"]["normal"]["rate"] == 1
    assert "hello from a bot" in two.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="there are no process groups")
@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_gives_the_results_so_far_and_their_report(elsewhere, tmp_path, monkeypatch, jobs):
    monkeypatch.setenv("JOBS", str(jobs))
    bots = "--bots my_module:Signalling,random --set max_rounds=2"
    ended = elsewhere(f"karts --games 1000000 {bots} --jobs {jobs} --json --report r.html")
    found = json.loads(ended.stdout)
    assert ended.returncode == 130
    assert 0 < found["games"] == found["bots"]["random"]["seats"] < found["games_asked"]
    assert "Traceback" not in ended.stderr
    assert "of the 1,000,000 asked for" in (tmp_path / "r.html").read_text("utf-8")


def test_the_tables_say_what_is_within_noise_and_the_command_that_repeats_them(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "160")
    _, out, _ = lab(capsys, "karts --games 20 --players 2 --compare karts=king,ten,ten,king --set max_rounds=3")
    assert all(text in out for text in ("Wins by kart", "95% interval", "within noise", "Cut short by max_rounds"))
    assert main([*shlex.split(out.splitlines()[1])[1:], "--jobs", "1"]) == 0
    assert capsys.readouterr().out == out


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("tactik --set teams=yes --set jokers=0 --set exchange=off", {"teams": True, "jokers": 0, "exchange": "off"}),
        ("tactik --preset leaflet --set pieu=false", {"home": 4, "pieu": False}),
        ("tactik --bots normal,random --set teams=true", {"players": 4}),
        ("karts --bots normal,random,random", {"players": 3}),
        ("karts --set preset=balanced --players 2 --set karts=ten,random", {"karts": "ten,random", "players": 2}),
        ("crusade --set sergeant_life=3 --set mission=warlord", {"sergeant_life": 3, "mission": "The Warlord"}),
    ],
)
def test_every_kind_of_option_can_be_set(capsys, command, options):
    assert options.items() <= lab_json(capsys, f"{command} --set max_rounds=1")["options"].items()


@pytest.mark.parametrize(
    ("command", "option", "values"),
    [
        ("karts --compare exact_finish=false,true", "exact_finish", [False, True]),
        ("karts --bots normal,random --compare players=2,3,4", "players", [2, 3, 4]),
        ("karts --players 2 --compare karts=random/king,ten", "karts", ["random", "king,ten"]),
        ("tactik --compare preset=none,leaflet", "home", [6, 4]),
        ("monkey --compare beans=false,true", "beans", [False, True]),
        ("crusade --compare chapters=ultramarines,blood_angels", "chapters", ["ultramarines", "blood_angels"]),
        ("formula --bots random --compare track=monaco,{track}", "track", ["Monaco", "Race City"]),
    ],
)
def test_every_kind_of_option_can_be_compared(capsys, tmp_path, command, option, values):
    track = tmp_path / "mine.toml"
    track.write_bytes(files("tablee.games.formula.tracks").joinpath("data/race-city.toml").read_bytes())
    found = lab_json(capsys, f"{command.format(track=shlex.quote(str(track)))} --set max_rounds=1")
    assert [value["options"][option] for value in found["compare"]["values"]] == values


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("chess", "no game 'chess'"),
        ("karts --games 0", "games must be a whole number from 1"),
        ("karts --jobs 0", "jobs must be a whole number from 1"),
        ("karts --playouts 0", "playouts must be a whole number from 1"),
        ("karts --players 9", "from 2 to 4, not 9"),
        ("karts --players 2 --set players=3", "set twice"),
        ("karts --players 2 --bots normal,normal,random", "3 bots for 2 seats"),
        ("karts --bots clever", "no bot 'clever'"),
        ("karts --bots normal,", "no bot ''"),
        ("karts --set laps", "--set takes KEY=VALUE"),
        ("karts --set gears=2", "no option 'gears'"),
        ("karts --set exact_finish=maybe", "true or false, not 'maybe'"),
        ("karts --preset fair", "no preset 'fair'"),
        ("karts --compare max_rounds=5", "two values or more"),
        ("karts --compare max_rounds=5,{x}", "not '{x}'"),
        ("karts --compare karts=king,ten,jack", "part the values with '/'"),
        ("karts --compare players=2,3 --players 2", "both set and compared"),
        ("karts --compare players=2,3 --compare max_rounds=1,2", "one option at a time"),
        ("formula --set track=nowhere.toml", "cannot read nowhere.toml"),
        ("karts --report no/such/folder.html", "cannot write the report"),
        ("karts --bots no_such_module:Bot", "No module named 'no_such_module'"),
        (f"karts --bots {GUESTS}:Nobody", "has no attribute 'Nobody'"),
        (f"karts --bots {GUESTS}:os", "must be a class with a method choose"),
        (f"karts --bots {GUESTS}:Demanding", "could not be made: TypeError"),
        (f"karts --bots {GUESTS}:Raising", "by zero (guests.py, line"),
        (f"karts --bots {GUESTS}:Raising --jobs 2", "in game 1 of seed 1"),
        (f"karts --bots {GUESTS}:Exiting", "raised SystemExit"),
        (f"karts --bots {GUESTS}:Illegal", "it chose 9999, and the actions were 0 (roll)"),
        (f"karts --bots {GUESTS}:ByName", "illegal move: it chose 'roll'"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(capsys, command, cause):
    code, out, err = lab(capsys, f"{command} --json")
    assert (code, out, err.count("\n")) == (1, "", 1)
    assert cause in err


def test_a_run_that_fails_leaves_an_earlier_report_alone(capsys, tmp_path):
    (tmp_path / "old.html").write_text("mine")
    for name in ("old.html", "new.html"):
        assert lab(capsys, f"karts --bots {GUESTS}:Raising --report {shlex.quote(str(tmp_path / name))}")[0] == 1
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"old.html": "mine"}
