"""The aliens explain themselves: the step that applied, the target and over whom, the attack and why."""

from typing import Final

from tablee.core.events import Json
from tablee.games.crusade.rules.aliens import tactics
from tablee.games.crusade.rules.aliens.pathfinding import MoveRange
from tablee.games.crusade.rules.aliens.tactics import AttackChoice
from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.figures import Weapon
from tablee.games.crusade.rules.pieces import HIDDEN, Figure

# The steps of an alien's turn, as the rules number them.
DIRECT_ATTACK: Final = 1
MOVE_AND_ATTACK: Final = 2
ADVANCE: Final = 3


TIE_BREAKS: Final[list[str]] = ["reading_order", "nearest", "priority"]  # the closest call first


def tell_attack(battle: Battle, alien: Figure, step: int, stops: MoveRange, chosen: AttackChoice) -> None:
    attacks = tactics.attacks_of(alien)
    means = {
        attack[0].name: tactics.mean_of(alien, attack)
        for attack in attacks
        if tactics.best_attack_on([attack], stops, chosen.target) is not None
    }
    why = "only" if len(means) == 1 else "tie" if len(set(means.values())) == 1 else "higher"
    battle.tell_of(
        "alien_plan",
        alien,
        step=step,
        attack=chosen.weapons[0].name,
        weapons=[weapon.name for weapon in chosen.weapons],
        attack_why=why,
        means=means,
        steps=chosen.stop.steps,
        may_move=stops.move > 0,
        **choice_of(battle, alien, chosen.target, ruled_out(attacks, stops)),
    )


def tell_advance(battle: Battle, alien: Figure, stops: MoveRange, target: Figure) -> None:
    """`blinded` is whether it would have attacked but for blind grenades. What a blip could do is a secret."""
    choice = choice_of(battle, alien, target, {})
    attacks = [] if alien.status is HIDDEN else tactics.attacks_of(alien)
    choice["blinded"] = "blinded" in ruled_out(attacks, stops).values()
    battle.tell_of("alien_plan", alien, step=ADVANCE, attack=None, weapons=[], attack_why=None, means={}, **choice)


def tell_aim(battle: Battle, alien: Figure, chosen: AttackChoice, anew: bool) -> None:
    weapon = chosen.weapons[0]
    origin = tactics.InRange(battle, alien, weapon, chosen.target).origin(chosen.stop.square, chosen.stop.doors)
    line = [origin, chosen.target.square]
    beyond = ruled_out([chosen.weapons], MoveRange(battle, alien, 0)) if anew else {}
    choice = choice_of(battle, alien, chosen.target, beyond)
    if not anew:
        choice.update({"why": "planned", "over": []})
    battle.tell_of("alien_aimed", alien, weapon=weapon.name, line=battle.square_names(line), **choice)


def tell_staying(battle: Battle, alien: Figure, why: str) -> None:
    if battle.telling:
        battle.tell_of("alien_stayed", alien, why=why)


def ruled_out(attacks: list[list[Weapon]], stops: MoveRange) -> dict[int, str]:
    """Why it cannot attack each marine that it cannot, by his id."""
    found: dict[int, str] = {}
    for marine in stops.battle.marines():
        if tactics.attack_in_reach(attacks, stops, marine) is None:
            found[marine.id] = "out_of_reach"
        elif stops.battle.squads[marine.seat].blinded:
            found[marine.id] = "blinded"
    return found


def choice_of(battle: Battle, alien: Figure, target: Figure, beyond: dict[int, str]) -> Json:
    """The target, and why each other marine was passed over. `why` is the closest call among them."""
    over: list[Json] = []
    for marine in tactics.marines_by_priority(battle, alien):
        if marine is not target:
            why = beyond.get(marine.id) or why_not(battle, alien, target, marine)
            over.append({"figure": battle.figure_facts(marine), "why": why})
    whys = [other["why"] for other in over]
    calls = [why for why in TIE_BREAKS if why in whys]
    return {
        "target": battle.figure_facts(target),
        "rank": target.kind.rank.name,
        "distance": tactics.distance_to(battle, alien, target),
        "why": calls[0] if calls else "only",
        "over": over,
    }


def why_not(battle: Battle, alien: Figure, target: Figure, other: Figure) -> str:
    if other.kind.rank is not target.kind.rank:
        return "priority"
    further = tactics.distance_to(battle, alien, other) > tactics.distance_to(battle, alien, target)
    return "nearest" if further else "reading_order"
