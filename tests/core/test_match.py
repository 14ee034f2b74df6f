import copy
import json
import pickle

import pytest

import tablee


def played(moves, seed=1):
    match = tablee.Match(tablee.load("karts", players=3), seed=seed)
    while match.moves() and moves:
        match.play(match.moves()[0])
        moves -= 1
    return match


def test_a_seed_fixes_the_match():
    assert played(40).record() == played(40).record() != played(40, seed=2).record()


def test_without_a_seed_no_two_matches_are_alike():
    assert played(40, seed=None).record() != played(40, seed=None).record()


@pytest.mark.parametrize("move", ["die 6", "", "ROLL", None, 0])
def test_an_illegal_move_changes_nothing_not_even_the_dice(move):
    match, untouched = played(5), played(5)
    with pytest.raises(tablee.IllegalMove):
        match.play(move)
    for each in (match, untouched):
        each.play(each.moves()[0])
    assert (match.record(), match.events()) == (untouched.record(), untouched.events())


def test_a_finished_match_says_so():
    match = played(10_000)
    assert match.events()[-1] == {"kind": "over", **match.state.outcome()}
    with pytest.raises(tablee.IllegalMove, match="the game is over"):
        match.play("roll")


def test_a_live_state_has_no_scores():
    with pytest.raises(tablee.TableeError, match="not over"):
        played(1).state.scores()


@pytest.mark.parametrize("seat", [-1, 3])
def test_a_seat_that_is_not_there_sees_nothing(seat):
    match = played(1)
    for look in (match.state.view, match.state.sight, match.events):
        with pytest.raises(tablee.TableeError, match="seats are 0 to 2"):
            look(seat)


def test_a_bot_refuses_a_seat_that_is_not_to_play():
    with pytest.raises(tablee.IllegalMove, match="not to play"):
        tablee.bot("random").choose(played(0).state.sight(1))


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda match: pickle.loads(pickle.dumps(match))])
def test_a_copy_plays_on_alone_with_the_same_dice(duplicate):
    match = played(5)
    twin = duplicate(match)
    twin.play(twin.moves()[0])
    assert match.record() == played(5).record()
    assert twin.record() == played(6).record()


class Counting(tablee.Bot):
    def __init__(self, start):
        super().__init__(seed=1)
        self.count = start


def test_a_users_bot_pickles_with_its_fields_and_its_dice():
    bot = Counting(7)
    twin = pickle.loads(pickle.dumps(bot))
    assert (twin.count, twin.rng.word()) == (7, bot.rng.word())


def test_changing_what_a_match_hands_out_does_not_change_it():
    match = played(9)
    record, events = match.record(), match.events()
    for part in (record["options"], record["start"], record["steps"], *(event.get("path", []) for event in events)):
        part.clear()
    assert (match.record(), match.events()) == (played(9).record(), played(9).events())


@pytest.mark.parametrize("moves", [0, 17, 10_000])
def test_a_record_replays_through_json(moves):
    match = played(moves)
    again = tablee.Match.from_record(json.loads(json.dumps(match.record())))
    assert (again.state.position(), again.events(0)) == (match.state.position(), match.events(0))


def test_a_record_keeps_the_position_that_it_started_from():
    match = tablee.Match(tablee.load("karts", players=2), seed=1, position={"horses": [{"at": 30}, {"at": "inn4"}]})
    assert tablee.Match.from_record(match.record()).state.position()["horses"][1]["at"] == "inn4"


def last_die_changed(record):
    record["steps"][-1] = "die 2" if record["steps"][-1] == "die 1" else "die 1"


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (lambda record: record["steps"].pop(), "cut or edited: it was saved with 5 steps, and has 4"),
        (last_die_changed, "does not match its checksum"),
        (lambda record: record["options"].update(exact_finish=True), "does not match its checksum"),
        (lambda record: record["check"].update(winners=[0]), "gives its winners as"),
        (lambda record: record["steps"].insert(3, "throw"), "step 4 of the record.*'throw' is not legal"),
        (lambda record: record["steps"].insert(0, 7), "step 1 of the record"),
        (lambda record: record.update(format=2), "format 2"),
        (lambda record: record.update(format=True), "'format' must be a whole number"),
        (lambda record: record.update(rules=99), "rules 99"),
        (lambda record: record.update(game="chess"), "no game 'chess'"),
        (lambda record: record["options"].update(players=9), "players must be"),
        (lambda record: record["start"].update(turn=9), "position.turn"),
        (lambda record: record.update(steps="roll"), "'steps' must be a list"),
        (lambda record: record.update(check=None), "'check' must be an object"),
        (lambda record: record.pop("start"), "no 'start'"),
    ],
)
def test_a_harmed_record_is_refused_with_the_cause(harm, cause):
    record = played(1).record()
    harm(record)
    with pytest.raises(tablee.InvalidRecord, match=cause):
        tablee.Match.from_record(record)


@pytest.mark.parametrize("record", [None, [], "{}", 3])
def test_a_record_is_an_object(record):
    with pytest.raises(tablee.InvalidRecord, match="JSON object"):
        tablee.Match.from_record(record)


def test_a_record_cut_on_purpose_loads_without_its_check_and_rolls_on():
    record = played(1).record()
    del record["check"], record["steps"][-1]
    assert tablee.Match.from_record(record, seed=1).record()["steps"][-1].startswith("die")
