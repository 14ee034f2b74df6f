"""What version 2 of the rules changed, and that version 1 still plays as it did. Cold Heart is on one board here."""

import pytest

import tablee
from tablee.core import records
from tablee.games.crusade import SPEC
from tests.games.crusade.hunting import HARMLESS, attacks, figure, miss, phase, plans, play, shown, stays, walks

SEALED = ("bolter m3", "bolter m4", "ork n3")


def cold_heart(rules, *figures, **position):
    state = SPEC.build({"boards": 1}, rules).start({"figures": [figure(each) for each in figures], **position})
    state._events = []
    return state


def after_the_aliens(state):
    return miss(play(state, "end", f"event {HARMLESS}"))


def test_new_games_follow_version_2():
    assert tablee.load("crusade").rules == 2


@pytest.mark.parametrize(("rules", "doors", "made"), [(1, 0, []), (2, 1, [(2, "shot", "m3")])])
def test_two_marines_behind_a_door_sealed_it_in_version_1_only(rules, doors, made):
    state = after_the_aliens(cold_heart(rules, *SEALED))
    assert (len(state.position()["doors"]), attacks(state)) == (doors, made)


@pytest.mark.parametrize(("rules", "made"), [(1, []), (2, [(2, "melee", "f6")])])
def test_a_blip_that_steps_off_a_friend_lost_its_attack_in_version_1_only(rules, made):
    state = cold_heart(rules, "pistol_and_axe f6", "?ork j6", "?android h6", doors=["i4-j5"])
    after_the_aliens(state)
    assert shown(state, 2)["square"] == "f5"
    assert [attack for attack in attacks(state) if attack[0] == 2] == made


def test_an_alien_that_opens_a_door_without_moving_takes_cover_and_one_that_walked_there_does_not():
    assert [why for why, _ in walks(after_the_aliens(cold_heart(2, *SEALED)))] == ["cover"]
    state = after_the_aliens(cold_heart(2, "bolter m3", "bolter m4", "ork o2"))
    assert ([why for why, _ in walks(state)], attacks(state)) == (["advance"], [(2, "shot", "m3")])


def test_an_alien_whose_move_ends_at_a_door_shoots_through_it():
    state = phase("bolter f9", "android f15")
    assert (shown(state, 1)["square"], attacks(state)) == ("f11", [(1, "shot", "f9")])
    assert attacks(phase("bolter f9", "android f15", rules=1)) == []


def test_a_dreadnought_opens_a_sealed_door_too():
    state = phase("bolter f10", "bolter g10", "dreadnought f11")
    assert [weapon for _, weapon, _ in attacks(state)] == ["shot", "cannon", "missile"]


def test_a_blip_opens_no_door_to_attack_nor_an_alien_that_could_attack_nobody_behind_it():
    state = phase("bolter f10", "bolter g10", "?ork f11")
    assert (state.position()["doors"], stays(state)) == ([], ["no_nearer"])
    state = phase("bolter f10", "bolter g10", "ork f11", squads=[{"blinded": True}])
    assert (state.position()["doors"], plans(state)) == ([], [(2, 3, "f10")])


def test_a_version_1_record_replays_with_its_door_sealed():
    start = cold_heart(1, *SEALED)
    opening, steps = start.position(), ["end", f"event {HARMLESS}"]
    record = records.write(start.game, opening, steps, play(start, *steps))
    assert record["rules"] == 1
    assert tablee.Match.from_record(record).state.position()["doors"] == []
