"""Every sentence that an alien says is read from the log and held against the position. None may go unchecked."""

import random
import re
from collections import Counter

from tablee.display.picture import picture_of
from tests.games.crusade.hunting import HARMLESS, draw, phase, play, scene
from tests.games.crusade.plain_aliens import MACHINES, PRIORITY
from tests.games.crusade.random_games import keen_move, moments
from tests.games.crusade.test_alien_model import open_phase, skirmish
from tests.games.crusade.witness import Witness

RANKS = {"heavy weapon": 0, "bolter": 1, "sergeant": 2}
SPOKEN = ("alien_plan", "alien_aimed", "alien_stayed")


def ranks(marines):
    return {PRIORITY[marine.kind] for marine in marines}


def is_nearest(now, rank, limited, there):
    among = now.open_to_attack(there) if limited else now.marines
    return PRIORITY[now.target.kind] == RANKS[rank] and now.nearest(among) == [now.target]


def averages(now, first, best, other):
    chosen, rejected = ("melee", "shot") if first == "Melee" else ("shot", "melee")
    is_used = (now.event["attack"] == "melee") == (chosen == "melee")
    return is_used and float(best) > float(other) and now.means() == {chosen: float(best), rejected: float(other)}


CLAIMS = {
    r".+ can attack .+ without moving": lambda now: now.target in now.open_to_attack(there=True),
    r".+ moves to attack .+": lambda now: (
        now.target in now.open_to_attack()
        and now.event["attack"] not in [way[0][0] for way in now.ways_to(now.target, there=True)]
    ),
    r".+ has opened the door, and attacks .+": lambda now: (
        now.opener is now.alien and now.target in now.open_to_attack(there=True)
    ),
    r".+ cannot attack yet, and heads for .+": lambda now: not any(map(now.ways_to, now.marines)),
    r".+ cannot attack through the blind grenades, and heads for .+": lambda now: (
        not now.open_to_attack() and any(map(now.ways_to, now.behind_grenades))
    ),
    r"Blip heads for .+": lambda now: now.alien.blip and now.target is now.target_among(now.alien, now.marines),
    r".+ takes aim again, at .+": lambda now: now.target in now.open_to_attack(there=True),
    r"Heavy weapons come first": lambda now: ranks([now.target]) == {0} != ranks(now.candidates()),
    r"Bolters come before sergeants": lambda now: ranks([now.target]) == {1} and ranks(now.candidates()) == {1, 2},
    r"He is the nearest (heavy weapon|bolter|sergeant)( that it can attack)?( from there)?": is_nearest,
    r"Of equal targets, he is first from the top left": lambda now: (
        now.nearest(now.candidates())[:-1][:1] == [now.target]
    ),
    r"It can attack no heavy weapon( from there)?": lambda now, there: (
        0 in ranks(now.marines) - ranks(now.open_to_attack(there))
    ),
    r"It can attack only sergeants( from there)?": lambda now, there: ranks(now.open_to_attack(there)) == {2},
    r"It can attack nobody else( from there)?": lambda now, there: (
        now.open_to_attack(there) == [now.target] != now.marines
    ),
    r"No other marine is aboard": lambda now: now.marines == [now.target],
    r"Blind grenades hide another squad": lambda now: any(now.ways_to(one, now.stands) for one in now.behind_grenades),
    r"Shot and melee are equal, so it shoots": lambda now: (
        now.means()["shot"] == now.means()["melee"] and now.event["attack"] != "melee"
    ),
    r"(Melee|A shot) averages ([\d.]+), (?:a shot|melee) ([\d.]+)": averages,
    r".+ finds no cover within reach": lambda now: not now.covers(),
    r".+ is out of sight already": lambda now: now.alien.square in now.covers(),
    r".+ can get no nearer": lambda now: not now.could_get_nearer(),
    r".+ has no target left": lambda now: now.has_an_idle_weapon(),
    r".+ waits: no marine is aboard": lambda now: not now.marines,
    r".+ does nothing: (Android fault|Psychic attack)": lambda now, card: (
        now.stalled(now.alien) and (card == "Android fault") == (now.alien.kind in MACHINES)
    ),
}


def check_step(state, move, met):
    after = state.copy()
    after._events = []
    after.play(move)
    events = [event.whole() for event in after._events]
    if not any(event["kind"] in SPOKEN for event in events):
        return
    now, picture = Witness(state.ship, state.position()), picture_of(state.game, "en")
    for event in events:
        now.follow(event)
        if event["kind"] in SPOKEN and (line := picture.line(event)):
            for sentence in re.sub(r"^Step \d ", "", line.striptags()).removesuffix(".").split(". "):
                claim = next((claim for claim in CLAIMS if re.fullmatch(claim, sentence)), None)
                assert claim, f"nothing checks “{sentence}”"
                assert CLAIMS[claim](now, *re.fullmatch(claim, sentence).groups()), (sentence, state.position(), move)
                met[claim] += 1


def test_every_reason_that_an_alien_gives_is_true():
    met = Counter()
    for seed in range(6):
        for state, move in moments(seed):
            check_step(state, move, met)
    for seed in range(120):
        state, rng = open_phase(*skirmish(seed, version=1 + (seed % 5 > 0))), random.Random(seed)
        while state.view()["stage"] == "aliens":
            move = keen_move(state, rng)
            check_step(state, move, met)
            state.play(move)
    check_step(play(scene("bolter c9", "ork d9"), "end"), f"event {HARMLESS}", met)
    assert set(met) == set(CLAIMS)


def said(state):
    picture = picture_of(state.game, "en")
    return [picture.line(event.whole()).striptags() for event in state._events if event.kind == "alien_plan"]


def test_a_nearer_heavy_weapon_that_cannot_be_attacked_is_not_called_further():
    (line,) = said(draw(HARMLESS, "plasma_gun k8", "assault_cannon f9", "missile_launcher d10", "ork j9"))
    assert line.endswith("He is the nearest heavy weapon that it can attack from there.")


def test_blind_grenades_are_named_when_they_are_why_an_alien_does_not_attack():
    near, far = said(phase("bolter o9", "ork j9", "android d4", squads=[{"blinded": True}]))
    assert "cannot attack through the blind grenades" in near
    assert "cannot attack yet" in far


def test_a_genestealer_acts_when_its_card_says():
    state = draw("genestealer", "bolter d9", "android d4")
    while not any("Genestealer" in line for line in said(state)):
        state.play(state.moves()[0])
    assert "Android" in said(state)[0]
    assert "after the aliens already there" in picture_of(state.game, "en").words.event_effect("genestealer")
