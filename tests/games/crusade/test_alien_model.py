"""Seeded properties of the aliens: the faults that players report in other games."""

import copy
import random
from collections import Counter

import pytest

import tablee
from tablee.games.crusade.rules.ship import line_of_sight
from tests.games.crusade.hunting import HARMLESS, game, miss, play, told
from tests.games.crusade.plain_aliens import ALIENS, Phase, body, distances

BOOSTS = {
    "gretchin": ["frenzy", "gretchin_bomber"],
    "ork": ["frenzy", "ork_mechanic"],
    "android": ["suicide_android"],
}
EFFECTS = ["mechanical_assault", "android_fault", "psychic_attack"]
TASKS = ["end_alien_phase", "blips_act", "aliens_act", "draw_reserve", "draw_event"]
SEEDS = 80


def skirmish(seed, aliens=5, blips=3, version=None):
    """Two squads among aliens and blips, many of them in doorways."""
    rng, rules = random.Random(seed), game(2 if seed % 4 == 0 else 1, 2, rules=version)
    ship = rules.settings.ship
    doors = [door for door in range(ship.door_count) if rng.random() < 0.4]
    mask, taken, figures = sum(1 << door for door in doors), set(), []
    doorways = [square for door in rng.sample(range(ship.door_count), 2) for square in ship.door_fronts[door]]

    def place(kind, allowed, big=False, **more):
        free = [one for one in ship.floor if allowed(one) and taken.isdisjoint(body(ship, one, big))]
        if free:
            square = rng.choice((rng.random() < 0.4 and [one for one in free if one in doorways]) or free)
            taken.update(body(ship, square, big))
            figures.append({"kind": kind, "square": ship.names[square], **more})

    for kind in [rng.choice(["plasma_gun", "bolter", "bolter"]) for _ in range(rng.randint(1, 3))] + ["heavy_bolter"]:
        place(kind, bool, seat=rng.randrange(2) if figures else 0)
    seen = [any(line_of_sight.sees(ship, start, end, mask) for start in taken) for end in range(ship.size)]
    kinds = rng.sample([*ALIENS, "ork", "gretchin", "android"], aliens + blips)
    for kind in kinds[:aliens]:
        boosts = [boost for boost in [*BOOSTS.get(kind, []), "alien_elite"] if rng.random() < 0.2]
        if kind == "dreadnought":
            place(
                kind, lambda one: ship.big_fits[one] and not ship.big_doors[one] & ~mask, True, life=rng.randint(1, 3)
            )
        else:
            place(kind, bool, boosts=boosts)
    for kind in kinds[aliens:]:
        place("ork" if kind == "genestealer" else kind, lambda one: not seen[one], status="blip")
    return rules, {
        "figures": figures,
        "doors": [ship.door_names[door] for door in doors],
        "effects": [effect for effect in EFFECTS if rng.random() < 0.12],
        "squads": [{"blinded": rng.random() < 0.15, "orders": ["fire"], "equipment": ["melta_bomb"]} for _ in range(2)],
    }


def open_phase(rules, position):
    state = rules.start(position | {"stage": "aliens", "tasks": [{"task": task} for task in TASKS]})
    state._events = []
    return state


def story_of(state):
    story = []
    for event in state._events:
        facts = event.facts
        number = (facts.get("figure") or {}).get("id")
        if event.kind == "alien_plan":
            story.append(("plan", number, facts["step"], facts["target"]["id"]))
        elif event.kind == "moved":
            story += [("step", number, square) for square in facts["path"][1:]]
        elif event.kind == "alien_aimed":
            story.append(("attack", number, facts["weapon"], facts["target"]["id"]))
        elif event.kind == "revealed":
            story.append(("revealed", number, facts["figure"]["square"]))
    return story


@pytest.mark.parametrize("version", [1, 2])
def test_every_target_path_attack_and_cover_is_that_of_the_plain_model(version):
    met = Counter()
    for seed in range(SEEDS):
        state = open_phase(*skirmish(seed, version=version))
        model = Phase(state.ship, state.position(), version)
        quiet = miss(play(state.copy(), f"event {HARMLESS}"))
        miss(play(state, f"event {HARMLESS}"))
        assert (story_of(state), state.doors) == (model.story, model.doors), seed
        assert quiet.position() == state.position()
        met.update(line[2] if line[0] in ("plan", "attack") else line[0] for line in model.story)
    assert set(met) == {1, 2, 3, "step", "revealed", "shot", "cannon", "missile", "plasma", "melee", "explosion"}


@pytest.mark.parametrize("kind", ["android", "dreadnought"])
def test_nobody_stalls_swings_or_sticks_in_a_door_on_the_way_to_a_marine(kind):
    """Friends fill one side of a door. From anywhere, each phase brings the alien nearer until it attacks."""
    rules = game(2)
    ship, big = rules.settings.ship, kind == "dreadnought"
    for seed in range(25):
        rng = random.Random(seed)
        door = rng.randrange(ship.door_count)
        friends = ship.door_fronts[door][:: 2 if ship.door_upright[door] else 1][:2]
        goal = rng.choice([square for square in ship.floor if not ship.doors_at[square]])
        away = distances(ship, goal, big)
        free = [one for one in away if {goal, *friends}.isdisjoint(body(ship, one, big)) and not ship.big_doors[one]]
        square, doors, attacked = rng.choice(free), [], False
        while not attacked:
            figures = [{"kind": "bolter", "square": ship.names[goal]}, {"kind": kind, "square": ship.names[square]}]
            figures += [{"kind": "ork", "square": ship.names[one], "acted": True} for one in friends]
            state = miss(play(open_phase(rules, {"figures": figures, "doors": doors}), f"event {HARMLESS}"))
            before, square, doors = square, state.figures[1].square, state.position()["doors"]
            attacked = bool(told(state, "alien_aimed"))
            assert attacked or away[square] < away[before], seed


def test_the_dead_never_act_and_every_step_of_a_phase_can_be_saved():
    deaths = 0
    for seed in range(60):
        rules, position = skirmish(seed)
        state, rng = open_phase(rules, position), random.Random(seed)
        while state.position()["stage"] == "aliens":
            saved = rules.start(state.position())
            assert (saved.position(), saved.actions(), saved.chances()) == (
                state.position(),
                state.actions(),
                state.chances(),
            ), seed
            state.apply(rng.choice(state.actions()))
        dead = set()
        for event in state._events:
            named = {event.facts[key]["id"] for key in ("figure", "target") if event.facts.get(key)}
            assert dead.isdisjoint(named), (seed, event.kind)
            dead |= named if event.kind == "killed" else set()
        deaths += sum(state.figures[number].seat < 0 for number in dead)
    assert deaths > 10


def test_a_blip_is_placed_in_sight_only_when_there_is_no_room_out_of_it():
    in_sight = 0
    for seed in range(40):
        rng, rules = random.Random(seed), game(1, 3)
        ship = rules.settings.ship
        squares = [rng.choice(area) for area in ship.areas[0] for _ in range(rng.randint(0, 3) if seed % 2 else 3)]
        figures = [{"kind": "bolter", "square": ship.names[s], "seat": n % 3} for n, s in enumerate(set(squares))]
        doors = [name for name in ship.door_names if rng.random() < 0.5]
        state = rules.start(
            {"figures": figures, "doors": doors, "scanned": [], "tasks": [{"task": "scan", "board": 0}]}
        )
        while state.player == tablee.CHANCE:
            if state.moves()[0].startswith("lot"):
                free = {square for square in ship.floor if state.occupant[square] < 0}
                hidden = {
                    one for one in free if not any(line_of_sight.sees(ship, s, one, state.doors) for s in squares)
                }
                offered = {ship.squares[move.split()[1]] for move in state.moves()}
                (area,) = {ship.area_of[square] for square in offered}
                assert offered == (hidden or free) & set(ship.areas[0][area]), seed
                in_sight += not hidden
            state.apply(rng.choice(state.actions()))
    assert in_sight > 0


def test_nothing_gives_a_blip_away_before_it_is_revealed():
    compared = 0
    for seed in range(60):
        rules, position = skirmish(seed, aliens=2, blips=5)
        other, rng = copy.deepcopy(position), random.Random(seed)
        blips = [figure for figure in other["figures"] if figure.get("status") == "blip"]
        for blip, kind in zip(blips, [blip["kind"] for blip in blips[1:] + blips[:1]], strict=True):
            blip["kind"] = kind
        state, twin = open_phase(rules, position), open_phase(rules, other)
        while state.position()["stage"] == "aliens" and not told(state, "revealed"):
            assert (state.view(0), state.moves()) == (twin.view(0), twin.moves()), seed
            assert state.sight(0).sample(seed).position() == twin.sight(0).sample(seed).position()
            move = rng.choice(state.moves())
            state.play(move)
            twin.play(move)
        for event, same in zip(state._events, twin._events, strict=False):
            assert event.kind == same.kind, seed
            if event.kind == "revealed":
                assert event.facts["was"] == same.facts["was"], seed
                break
            assert event.whole() == same.whole(), seed
            compared += event.kind == "moved" and event.facts["figure"]["kind"] == "blip"
    assert compared > 20
