import pytest

import tablee
from tablee.core.options import players_option
from tests.conformance.toy import Duel

SPEC = tablee.GameSpec(
    id="duel",
    title="Duel",
    summary="",
    credit="",
    game=Duel,
    options=[
        players_option(2, 3, default=2),
        tablee.Flag(name="wild", label="", help=""),
        tablee.Choice(name="pace", label="", help="", choices={"slow": "", "fast": ""}, default="slow"),
        tablee.SeatChoice(name="hats", label="", help="", choices={"red": "", "blue": "", "green": ""}),
    ],
    presets={"party": tablee.Preset("Party", {"wild": True, "pace": "fast"})},
)


def test_options_left_out_take_their_defaults():
    assert SPEC.build({}).options == {"players": 2, "wild": False, "pace": "slow", "hats": "random"}


def test_what_is_given_wins_over_the_preset():
    options = SPEC.build({"preset": "party", "pace": "slow"}).options
    assert (options["wild"], options["pace"]) == (True, "slow")


@pytest.mark.parametrize(("given", "kept"), [(" red , blue", "red,blue"), ("random,random", "random")])
def test_a_seat_choice_has_one_written_form(given, kept):
    assert SPEC.build({"hats": given}).options["hats"] == kept


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"players": 4}, "from 2 to 3, not 4"),
        ({"players": True}, "not True"),
        ({"players": 2.0}, "not 2.0"),
        ({"players": "2"}, "not '2'"),
        ({"players": 10**5000}, "a huge int"),
        ({"wild": 1}, "true or false"),
        ({"pace": ["slow"]}, "one of slow, fast"),
        ({"hats": "red"}, "each of the 2 players"),
        ({"hats": "red,pink"}, "one of red, blue, green"),
        ({"hats": "red,red"}, "same choice"),
        ({"hats": None}, "not None"),
        ({"{wlid}": True}, "no option '{wlid}'"),
        ({"preset": "quiet"}, "presets are: party"),
        ({"preset": {}}, "no preset"),
    ],
)
def test_a_bad_option_is_named(options, cause):
    with pytest.raises(tablee.InvalidOption, match=cause):
        SPEC.build(options)


@pytest.mark.parametrize("name", ["chess", None, ["karts"]])
def test_an_unknown_game_or_bot_lists_the_known(name):
    with pytest.raises(tablee.InvalidOption, match="karts"):
        tablee.load(name)
    with pytest.raises(tablee.InvalidOption, match="random, easy, normal"):
        tablee.bot(name)
