"""Balance it for me, on games whose answer is known."""

import asyncio
import math
import pickle
import random
from dataclasses import replace

import pytest

import tablee
from tablee.lab.experiment import make_experiment
from tablee.lab.live import jobs
from tablee.lab.live.aims import EvenWins, Length, Reading
from tablee.lab.live.search import lever_for, options_at, propose
from tablee.lab.live.showing import shown
from tablee.lab.live.wishes import aims_of
from tests.lab.odds import RAFFLE


class Inline:
    """A host with no clock, so that only games are counted."""

    width, seconds = 2, 0.0

    def __init__(self):
        self.played = []

    async def call(self, call, *arguments):
        if call is jobs.play_packed:
            seed = pickle.loads(arguments[0]).seed
            self.played += [(seed, number) for number in arguments[1]]
        return call(*arguments)


def balanced(spec, given, varied, aim, language="en"):
    start = make_experiment(spec, given, None, "normal", 1, 1, 1)
    levers = [
        lever_for(each, start.variants[0].options[each.name]) for each in start.spec.options if each.name in varied
    ]
    job, host = jobs.Balancing(start, given, levers, aim), Inline()
    asyncio.run(job.work(host))
    return shown(pickle.dumps(job.progress), language, False, True), host.played


def test_it_evens_the_seats_changes_nothing_else_and_checks_on_games_that_it_never_saw():
    news, played = balanced(RAFFLE, {"edge": 5, "players": 3}, ["edge", "limit"], EvenWins("seat"))
    assert news["variant"] == {"name": "The lab’s proposal", "options": {"players": 3}, "players": 3}
    assert news["verdict"].startswith("The aim is met. Checked on 10,000 games")
    assert len(set(played)) == len(played)
    assert [number for seed, number in played if seed != 1] == list(range(10_000))


def test_the_answer_is_named_in_the_language_of_whoever_looks(monkeypatch):
    monkeypatch.setattr(jobs, "MOST_CHECKED", 100)
    monkeypatch.setattr(jobs, "MOST_ATTEMPTS", 1)
    monkeypatch.setattr(jobs, "MOST_SEARCHED", 3000)
    news, _ = balanced(RAFFLE, {"edge": 5}, ["edge"], EvenWins("seat"), "fr")
    assert news["variant"]["name"] == "Proposition du labo"
    assert "proposal" not in news["report"]


def test_an_aim_out_of_reach_is_said_to_be():
    news, _ = balanced(RAFFLE, {"edge": 5}, ["limit"], EvenWins("seat"))
    assert news["verdict"].startswith("The aim is not met")
    assert news["variant"]["options"] == {"edge": 5}


def test_rules_that_meet_the_aim_are_left_alone():
    assert balanced(RAFFLE, {}, ["edge"], Length(1))[0]["verdict"].startswith("The aim is met with no change.")


def test_one_seat_cannot_be_evened():
    with pytest.raises(tablee.InvalidOption, match="nothing to even out"):
        balanced(RAFFLE, {"players": 1}, ["edge"], EvenWins("seat"))


def test_a_game_for_one_is_first_offered_a_length():
    assert [*aims_of(tablee.load("crusade").spec)] == ["length", "seat"]


def test_a_wide_range_is_searched_around_its_start():
    wear = next(option for option in tablee.load("formula").spec.options if option.name == "wear")
    lever = lever_for(wear, 18)
    assert (lever.values[0], lever.values[lever.start], lever.values[-1]) == (1, 18, 38)


@pytest.mark.parametrize("seed", range(3))
def test_the_search_finds_a_mix_of_three_changes_through_noise_and_never_one_that_is_refused(seed):
    def picky(spec, options, rules):
        if options["a"] == options["b"] == 4:
            raise tablee.InvalidOption("not together")
        return RAFFLE.game(spec, options, rules)

    def errors(a, b, c, d):
        strengths = [2.5 * (a - 4), 2.0 * (b - 1), -3 * math.log(c / 5), 0.1 * d]
        return [each - sum(strengths) / 4 for each in strengths]

    numbers = [tablee.Number(name=name, label=name, help=name, low=1, high=6, default=2) for name in "abcd"]
    spec = replace(RAFFLE, game=picky, options=[RAFFLE.options[0], *numbers])
    levers, rng, seen = [lever_for(each, 2) for each in numbers], random.Random(seed), {}
    due = [tuple(lever.start for lever in levers)]
    while due and sum(map(len, seen.values())) < 60:
        for point in due:
            spec.build(options_at(levers, point))
            seen.setdefault(point, []).append(
                [each + rng.gauss(0, 0.6) for each in errors(**options_at(levers, point))]
            )
        means = {point: [sum(each) / len(each) for each in zip(*rows, strict=True)] for point, rows in seen.items()}
        readings = {
            point: Reading(dict(zip("wxyz", means[point], strict=True)), 0.36 / len(seen[point])) for point in seen
        }
        proposal = propose(spec, {}, levers, readings)
        due = proposal.trials
    assert max(map(abs, errors(**options_at(levers, proposal.best)))) < 1 < max(map(abs, errors(2, 2, 2, 2)))
