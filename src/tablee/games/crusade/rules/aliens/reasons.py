"""The aliens explain themselves: the step that applied, the target and over whom, the attack and why."""

from typing import Final

from tablee.core.events import Json
from tablee.games.crusade.rules.aliens import tactics
from tablee.games.crusade.rules.aliens.pathfinding import Prowl
from tablee.games.crusade.rules.aliens.tactics import Plan
from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.figures import RANK, RANKS, WEAPONS
from tablee.games.crusade.rules.pieces import HIDDEN, Figure

DIRECT_ATTACK: Final = 1
MOVE_AND_ATTACK: Final = 2
ADVANCE: Final = 3


TIE_BREAKS: Final[list[str]] = ["reading_order", "nearest", "priority"]  # the closest call first


def tell_attack(battle: Battle, alien: Figure, step: int, stops: Prowl, plan: Plan) -> None:
    attacks = tactics.attacks_of(alien)
    means = {
        WEAPONS[attack[0]]: tactics.mean_of(alien, attack)
        for attack in attacks
        if tactics.best_attack_on(battle, alien, [attack], stops, plan.target) is not None
    }
    why = "only" if len(means) == 1 else "tie" if len(set(means.values())) == 1 else "higher"
    battle.tell_of(
        "alien_plan",
        alien,
        step=step,
        attack=WEAPONS[plan.attack[0]],
        weapons=[WEAPONS[weapon] for weapon in plan.attack],
        attack_why=why,
        means=means,
        steps=plan.stop.steps,
        may_move=stops.move > 0,
        **choice_of(battle, alien, plan.target, ruled_out(battle, alien, attacks, stops)),
    )


def tell_advance(battle: Battle, alien: Figure, stops: Prowl, target: Figure) -> None:
    """`blinded` is whether it would have attacked but for blind grenades. What a blip could do is a secret."""
    choice = choice_of(battle, alien, target, {})
    attacks = [] if alien.status == HIDDEN else tactics.attacks_of(alien)
    choice["blinded"] = "blinded" in ruled_out(battle, alien, attacks, stops).values()
    battle.tell_of("alien_plan", alien, step=ADVANCE, attack=None, weapons=[], attack_why=None, means={}, **choice)


def tell_aim(battle: Battle, alien: Figure, plan: Plan, anew: bool) -> None:
    weapon = plan.attack[0]
    line = [
        tactics.Aim(battle, alien, weapon, plan.target).origin(plan.stop.square, plan.stop.doors),
        plan.target.square,
    ]
    beyond = ruled_out(battle, alien, [plan.attack], Prowl(battle, alien, 0)) if anew else {}
    choice = choice_of(battle, alien, plan.target, beyond)
    if not anew:
        choice.update({"why": "planned", "over": []})
    battle.tell_of("alien_aimed", alien, weapon=WEAPONS[weapon], line=battle.square_names(line), **choice)


def tell_staying(battle: Battle, alien: Figure, why: str) -> None:
    if battle.telling:
        battle.tell_of("alien_stayed", alien, why=why)


def ruled_out(battle: Battle, alien: Figure, attacks: list[list[int]], stops: Prowl) -> dict[int, str]:
    """Why it cannot attack each marine that it cannot, by his id."""
    found: dict[int, str] = {}
    for marine in battle.marines():
        if tactics.attack_in_reach(battle, alien, attacks, stops, marine) is None:
            found[marine.id] = "out_of_reach"
        elif battle.squads[marine.seat].blinded:
            found[marine.id] = "blinded"
    return found


def choice_of(battle: Battle, alien: Figure, target: Figure, beyond: dict[int, str]) -> Json:
    """The target, and why each other marine was passed over. `why` is the closest call among them."""
    over: list[Json] = []
    for marine in tactics.marines_by_priority(battle, alien):
        if marine is not target:
            why = beyond.get(marine.id) or why_not(battle, alien, target, marine)
            over.append({"figure": battle.portrait(marine), "why": why})
    whys = [other["why"] for other in over]
    calls = [why for why in TIE_BREAKS if why in whys]
    return {
        "target": battle.portrait(target),
        "rank": RANKS[RANK[target.kind]],
        "distance": tactics.distance_to(battle, alien, target),
        "why": calls[0] if calls else "only",
        "over": over,
    }


def why_not(battle: Battle, alien: Figure, target: Figure, other: Figure) -> str:
    if RANK[other.kind] != RANK[target.kind]:
        return "priority"
    further = tactics.distance_to(battle, alien, other) > tactics.distance_to(battle, alien, target)
    return "nearest" if further else "reading_order"
