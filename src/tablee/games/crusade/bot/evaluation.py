"""The squads' chance of winning, at a glance. They are side 0, and the aliens' merit is always nothing.

Each trait's weight depends on what is left to do, and it is late when the goal is near, whatever the round.
"""

import math
from typing import Final

from tablee.core.position_keys import NONE
from tablee.evaluation import BAD, GOOD, Tally, Weights
from tablee.games.crusade.bot.best_attack import BestAttack
from tablee.games.crusade.bot.destinations import Destination, primary_destination
from tablee.games.crusade.bot.odds import ALIEN_LIFE, BOLTER_LIFE
from tablee.games.crusade.bot.threats import danger, threats_to
from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.cards import BLIND_GRENADES, MEDI_KIT
from tablee.games.crusade.rules.figures import HEAVY_RANK, OBJECT, ORK, SERGEANT_RANK
from tablee.games.crusade.rules.pieces import ABOARD, DOCKED, HIDDEN, Figure
from tablee.games.crusade.rules.ship.grid import FAR
from tablee.games.crusade.rules.squads.building import BUILDING
from tablee.games.crusade.rules.squads.deadline import rounds_left
from tablee.games.crusade.rules.squads.marines import working_guns
from tablee.games.crusade.rules.squads.orders import move_of

# What is left to do. A purge counts as a hunt.
AIMS: Final = ("destroy", "kill", "carry", "cross", "bring back", "go home")
BRING_BACK: Final = 4
GO_HOME: Final = 5

WEIGHTS: Final = Weights("tablee.games.crusade.bot")
AIM: Final = WEIGHTS.trait("aim", len(AIMS))
BUILDING_SQUADS: Final = WEIGHTS.trait("mustering, by aim", len(AIMS))
FORCE: Final = WEIGHTS.trait("log of the force, by aim", len(AIMS), sign=GOOD)
LEAD: Final = WEIGHTS.trait("rounds to walk for those who matter, by aim", len(AIMS), sign=BAD)
CLOSE: Final = WEIGHTS.trait("how close they are, by aim", len(AIMS), sign=GOOD)
WALK: Final = WEIGHTS.trait("mean rounds to walk, by aim", len(AIMS), sign=BAD)
SERGEANT: Final = WEIGHTS.trait("root of the sergeants' lives, by aim", len(AIMS), sign=GOOD)
PRESSURE: Final = WEIGHTS.trait("aliens near, by aim", len(AIMS), sign=BAD)
TARGET: Final = WEIGHTS.trait("lives of the target, by aim", len(AIMS), sign=BAD)
REARGUARD: Final = WEIGHTS.trait("someone by the dock, by aim", len(AIMS), sign=GOOD)
SPARE: Final = WEIGHTS.trait("marines to spare for the crossing", 3)
ALIENS: Final = WEIGHTS.trait("aliens and blips aboard", sign=BAD)
UNSCANNED: Final = WEIGHTS.trait("blips to come", sign=BAD)
HEAVY: Final = WEIGHTS.trait("root of the heavy weapons", sign=GOOD)
ORDERS: Final = WEIGHTS.trait("orders held", sign=GOOD)
GRENADES: Final = WEIGHTS.trait("blind grenades", sign=GOOD)
MEDICINE: Final = WEIGHTS.trait("medi-kit", sign=GOOD)
SHORT_OF_TIME: Final = WEIGHTS.trait("short of time", sign=BAD)
MARINES: Final = WEIGHTS.trait("marines, by aim", len(AIMS), sign=GOOD)
WALKS: Final = WEIGHTS.trait("rounds to walk for the first, the second and the third", 3, sign=BAD)
WHOLE_ROUNDS: Final = WEIGHTS.trait("whole rounds to walk for those who matter, by aim", len(AIMS), sign=BAD)
DANGER: Final = WEIGHTS.trait("root of the danger that the marines are in", sign=BAD)
SEEN: Final = WEIGHTS.trait("aliens and blips within a move", 2, sign=BAD)
IN_THE_WAY: Final = WEIGHTS.trait("aliens between the marines and their goal", sign=BAD)
SHOTS: Final = WEIGHTS.trait("root of what the marines can hit from where they stand", sign=GOOD)
SCATTERED: Final = WEIGHTS.trait("rounds between the first marine and the last")
TO_ACT: Final = WEIGHTS.trait("share of the marines who have acted")
SQUADS: Final = WEIGHTS.trait("further squads")

WORTH_OF_A_LIFE: Final = 0.5  # a sergeant's, in marines
KILLS_A_LIFE: Final = 3  # of a purge, beside a quarry's
BLIP_WORTH: Final = 18.0
NEAR: Final = 8.0  # steps at which an alien counts for half


def evaluate(battle: Battle) -> list[float]:
    if battle.won or is_lost(battle):
        return [float(battle.won)] * len(battle.squads)
    tally = Tally(WEIGHTS, 2)
    weigh(battle, tally)
    return [tally.chances()[0]] * len(battle.squads)


def is_lost(battle: Battle) -> bool:
    needed = battle.settings.marines_to_cross - battle.crossed if battle.settings.primary == "cross" else 1
    return battle.stage is not BUILDING and len(battle.marines_in_play()) < max(1, needed)


def weigh(battle: Battle, tally: Tally) -> None:
    aim = AIMS.index("kill" if battle.settings.primary == "purge" else battle.settings.primary)
    if battle.stage is BUILDING:
        tally.count(BUILDING_SQUADS + aim)
        return
    if battle.primary_met:
        aim = GO_HOME
    elif AIMS[aim] == "carry" and battle.bearer != NONE:
        aim = BRING_BACK
    marines = battle.marines_in_play()
    weigh_progress(battle, marines, aim, tally)
    weigh_squads(battle, marines, aim, tally)
    weigh_aliens(battle, marines, aim, tally)
    weigh_contact(battle, marines, tally)


def weigh_progress(battle: Battle, marines: list[Figure], aim: int, tally: Tally) -> None:
    """Those who matter are the nearest marine, the bearer, or the last that a crossing needs."""
    home = Destination(battle, battle.settings.ways_out, 0, True)
    walks: list[float] = []
    lead, total, nearest_home = math.inf, 0.0, math.inf
    for marine in marines:
        move = move_of(battle, marine)
        walk = primary_destination(battle, marine, home).distance(marine.square) / move
        walks.append(walk)
        total += walk
        nearest_home = min(nearest_home, 0.0 if marine.status is DOCKED else home.distance(marine.square) / move)
        if aim != BRING_BACK or marine.id == battle.bearer:
            lead = min(lead, walk)
    walks.sort()
    crossing = AIMS[aim] == "cross"
    needed = battle.settings.marines_to_cross - battle.crossed
    if crossing:
        lead = walks[needed - 1]
    tally.lateness = 1 / (1 + lead / 2)
    for rank in range(3):
        tally.count(WALKS + rank, walks[min(rank, len(walks) - 1)] / 2)
    tally.count(SCATTERED, (walks[-1] - walks[0]) / 2)
    tally.count(WHOLE_ROUNDS + aim, math.floor(lead) / 2)
    tally.count(CLOSE + aim, 1 / (1 + lead))
    tally.count(AIM + aim)
    tally.count(LEAD + aim, lead / 2)
    tally.count(WALK + aim, total / len(marines) / 2)
    tally.count(REARGUARD + aim, 1 / (1 + nearest_home * nearest_home))
    tally.count(SHORT_OF_TIME, 1 / max(0.5, rounds_left(battle) - lead - 1))
    if crossing:
        tally.count(SPARE + min(2, len(marines) - needed))


def weigh_squads(battle: Battle, marines: list[Figure], aim: int, tally: Tally) -> None:
    lives = heavy = others = 0
    for marine in marines:
        if marine.kind.rank is SERGEANT_RANK:
            lives += marine.life
        else:
            others += 1
            heavy += int(marine.kind.rank is HEAVY_RANK)
    tally.count(FORCE + aim, math.log(others + WORTH_OF_A_LIFE * lives))
    tally.count(SERGEANT + aim, math.sqrt(lives))
    tally.count(MARINES + aim, len(marines) / 5)
    tally.count(SQUADS, len(battle.squads) - 1.0)
    tally.count(HEAVY, math.sqrt(heavy))
    for squad in battle.squads:
        if battle.in_play(squad.seat):
            tally.count(ORDERS, min(2, squad.orders.bit_count()))
            if squad.has(BLIND_GRENADES) or squad.blinded:
                tally.count(GRENADES)
            if squad.has(MEDI_KIT) and lives > 0:
                tally.count(MEDICINE)


def lives_to_take(battle: Battle) -> float:
    settings = battle.settings
    if battle.primary_met or settings.primary in ("carry", "cross"):
        return 0.0
    if settings.primary == "purge":
        return (settings.aliens_to_purge - battle.kills) / KILLS_A_LIFE
    kind = OBJECT if settings.primary == "destroy" else settings.quarry
    assert kind is not None
    for figure in battle.figures:
        if figure.status is ABOARD and figure.kind is kind:
            return float(figure.life)
    return float(settings.full_life(kind))


def weigh_aliens(battle: Battle, marines: list[Figure], aim: int, tally: Tally) -> None:
    aboard = near = in_the_way = 0.0
    goal = primary_destination(battle, marines[0], Destination(battle, battle.settings.ways_out, 0, True))
    hindmost = max([goal.distance(marine.square) for marine in marines])
    for alien in battle.figures:
        if alien.seat != NONE or alien.status not in (ABOARD, HIDDEN):
            continue
        worth = BLIP_WORTH if alien.status is HIDDEN else ALIEN_LIFE[alien.kind.number] * alien.life
        worth /= ALIEN_LIFE[ORK.number]
        distances = battle.ship.distances(alien.square)
        aboard += worth
        nearest = FAR
        for marine in marines:
            if marine.status is ABOARD:
                near += worth / (1 + (distances[marine.square] / NEAR) ** 2)
                nearest = min(nearest, distances[marine.square])
        if nearest <= NEAR and alien.kind is not OBJECT:
            tally.count(SEEN + int(alien.status is HIDDEN), worth / 5)
        if goal.distance(alien.square) < hindmost:
            in_the_way += worth
    tally.count(TARGET + aim, lives_to_take(battle) / 2)
    tally.count(PRESSURE + aim, math.sqrt(near / len(marines)))
    tally.count(ALIENS, math.sqrt(aboard) / 2)
    tally.count(IN_THE_WAY, math.sqrt(in_the_way) / 2)
    if aim != GO_HOME:
        tally.count(UNSCANNED, math.sqrt(battle.pool) / 2)


def weigh_contact(battle: Battle, marines: list[Figure], tally: Tally) -> None:
    feared = shots = acted = 0.0
    for marine in marines:
        acted += float(marine.acted)
        if marine.status is ABOARD:
            feared += danger(battle, threats_to(battle, marine), marine.square)
            shots += BestAttack(battle, marine, working_guns(battle, marine), True).take_from(marine.square)
    tally.count(TO_ACT, acted / len(marines))
    tally.count(DANGER, math.sqrt(feared / BOLTER_LIFE))
    tally.count(SHOTS, math.sqrt(shots / BOLTER_LIFE))
