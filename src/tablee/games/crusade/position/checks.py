"""Refuses a position whose parts, each well formed, do not go together."""

from typing import Final

from tablee.core.bits import count_bits
from tablee.core.fields import Fields
from tablee.core.position_keys import NONE
from tablee.games.crusade.rules.aliens.activation import Activate, Aim, AlienTask
from tablee.games.crusade.rules.aliens.blips import is_seen
from tablee.games.crusade.rules.aliens.scanning import DrawBlip, PlaceBlip, Scan
from tablee.games.crusade.rules.aliens.tactics import shot_of
from tablee.games.crusade.rules.battle import Battle, Task
from tablee.games.crusade.rules.cards import MOST_TARGETERS, SQUAD_SIZE, TARGETERS
from tablee.games.crusade.rules.combat.attacks import Attack, AttackOnFigure, Beam, Blast, attack_under_way
from tablee.games.crusade.rules.combat.cannon import Share, visible_targets
from tablee.games.crusade.rules.events.effects import ByLot, SingleOut
from tablee.games.crusade.rules.events.on_marines import GainOrder
from tablee.games.crusade.rules.figures import (
    ALIEN,
    CANNON,
    EXPLOSION,
    MARINE,
    MELEE,
    MISSILE,
    PLASMA,
    SERGEANT_RANK,
    SHOT,
    THING,
    Weapon,
)
from tablee.games.crusade.rules.pieces import ABOARD, DEAD, DOCKED, HIDDEN, Figure, Squad
from tablee.games.crusade.rules.squads import building, career, marines, objectives
from tablee.games.crusade.rules.squads.building import BUILDING
from tablee.games.crusade.rules.squads.equipment import Look
from tablee.games.crusade.rules.squads.objectives import FINISHED
from tablee.games.crusade.rules.turn import ALIENS, SQUADS

AIMED_AS: Final[dict[Weapon, type[Attack]]] = {PLASMA: Beam, MISSILE: Blast, EXPLOSION: Blast}


def check(battle: Battle, position: Fields) -> None:
    for squad, fields in zip(battle.squads, position["squads"].per_seat(len(battle.squads)), strict=True):
        refuse(fields, squad_fault(battle, squad))
        if battle.stage is BUILDING:
            refuse(fields, building_fault(battle, squad))
    refuse(position["stage"], stage_fault(battle))
    refuse(position, objectives_fault(battle))
    refuse(position, blips_fault(battle))
    refuse(position["turn"], turn_fault(battle))
    for task, fields in zip(battle.tasks, position["tasks"].items(), strict=True):
        refuse(fields, task_fault(battle, task))
    refuse(position["dice"], dice_fault(battle))
    refuse(position["hits"], hits_fault(battle))


def refuse(fields: Fields, fault: str) -> None:
    if fault:
        fields.fail(f"cannot arise: {fault}")


def squad_fault(battle: Battle, squad: Squad) -> str:
    kinds = building.kinds_in(battle, squad)
    if squad.badges and not squad.rank:
        return "it has badges but no rank"
    if squad.chapter is None:
        return "it is built before it has a chapter" if kinds or squad.orders or squad.equipment else ""
    if [other.chapter for other in battle.squads].count(squad.chapter) > 1:
        return f"two squads are {squad.chapter.name}"
    if battle.settings.chapters[squad.seat] not in (None, squad.chapter):
        return "the options give it another chapter"
    if squad.orders & ~squad.chapter.orders or squad.equipment & ~squad.chapter.equipment:
        return f"it holds a card that the {squad.chapter.name} do not have"
    taken = career.equipment_taken(squad)
    if count_bits(squad.equipment) > taken or count_bits(squad.equipment & TARGETERS) > MOST_TARGETERS:
        return f"a squad takes {taken} pieces of equipment, and {MOST_TARGETERS} targeters at most"
    if len(kinds) > SQUAD_SIZE or [kind.rank for kind in kinds].count(SERGEANT_RANK) > 1:
        return "a squad is one sergeant and four marines"
    return ""


def building_fault(battle: Battle, squad: Squad) -> str:
    kinds = building.kinds_in(battle, squad)
    for count, kind in enumerate(kinds):
        if kind not in building.figures_to_take(kinds[:count]):
            return "a squad is a sergeant, then a bolter or more, and one or more different heavy weapons"
    if squad.equipment and len(kinds) < SQUAD_SIZE:
        return "the figures are taken before the equipment"
    if squad.orders and count_bits(squad.equipment) < career.equipment_taken(squad):
        return "the equipment is taken before the order"
    return ""


def stage_fault(battle: Battle) -> str:
    if battle.stage is BUILDING:
        begun = battle.tasks or battle.scanned or any(figure.status is not DOCKED for figure in battle.figures)
        return "nothing happens on the ship while the squads are built" if begun else ""
    if battle.stage is not FINISHED and not battle.marines_in_play():
        return "with no marine in play the game is over"
    return ""


def objectives_fault(battle: Battle) -> str:
    if battle.won and not battle.primary_met:
        return "the game is won without its primary objective"
    things = [figure for figure in battle.figures if figure.side is THING]
    if len(things) > 1 or any(thing.square not in (NONE, battle.ship.object_square) for thing in things):
        return "there is one object, and it stands where the mission puts it"
    carrying = battle.ship.item_square != NONE and not objectives.is_met(battle, "carry")
    if int(battle.item != NONE) + int(battle.bearer != NONE) != int(carrying):
        return "a thing to carry out is on the floor or has a bearer, and only while the mission asks for it"
    if battle.item != NONE and battle.ship.board_of[battle.item] == NONE:
        return "the thing to carry out lies on a board"
    if battle.bearer != NONE and battle.figures[battle.bearer] not in battle.marines():
        return "the bearer is a marine on a board"
    return ""


def blips_fault(battle: Battle) -> str:
    quarry = battle.settings.quarry
    found = sum(figure.kind is quarry for figure in battle.figures) + int(battle.quarry_in_pool)
    if found > int(quarry is not None) or (found == 0 and quarry is not None and not objectives.is_met(battle, "kill")):
        return "a mission's quarry is in the pool or among the figures, and only once"
    if not int(battle.quarry_in_pool) <= battle.pool <= sum(battle.bag) + int(battle.quarry_in_pool):
        return "the pool is drawn from the bag, and holds the quarry until it is drawn"
    if battle.tasks or battle.stage is FINISHED:
        return ""
    for number in battle.blips:
        square = battle.figures[number].square
        if square == NONE:
            return f"figure {number} is a blip that nothing will place"
        if is_seen(battle, battle.marines(), square, battle.doors):
            return f"a marine sees the blip on {battle.ship.names[square]}"
    return ""


def turn_fault(battle: Battle) -> str:
    turn = battle.turn
    if battle.stage is not SQUADS and (turn.marine != NONE or turn.order is not None):
        return "it is no squad's turn"
    if turn.marine == NONE:
        return "nobody is selected to use the melta bomb" if turn.melta else ""
    marine = battle.figures[turn.marine]
    if marine.seat != turn.seat or marine.acted:
        return "the selected figure is a marine of that seat who has not acted"
    attack = attack_under_way(battle)
    if turn.melta and battle.tasks and not (isinstance(attack, AttackOnFigure) and attack.weapon is MELEE):
        return "a melta bomb is for a melee"
    if turn.melta and not battle.tasks and not marines.melee_choices(battle, marine):
        return "a melta bomb is primed with nobody to strike"
    return ""


def task_fault(battle: Battle, task: Task) -> str:
    if isinstance(task, (Attack, Share, Look)):
        return "it can only be the last task" if task is not battle.tasks[-1] else last_task_fault(battle, task)
    if isinstance(task, (Scan, DrawBlip, PlaceBlip)):
        return scan_fault(battle, task)
    if battle.stage is not ALIENS:
        return "belongs to the alien phase"
    if isinstance(task, GainOrder) and not battle.in_play(task.seat):
        return "is for a squad that is out of play"
    if isinstance(task, SingleOut) and not isinstance(task.event, ByLot):
        return "names an event that singles nobody out"
    return activation_fault(task, battle.figures[task.alien]) if isinstance(task, AlienTask) else ""


def last_task_fault(battle: Battle, task: Task) -> str:
    if isinstance(task, Attack):
        return attacker_fault(battle, task.attacker) or attack_fault(battle, task)
    if isinstance(task, Share):
        is_armed = task.attacker == battle.turn.marine and CANNON in battle.figures[task.attacker].kind.guns
        return attacker_fault(battle, task.attacker) or ("" if is_armed else "he has no cannon")
    return "" if battle.turn.scanner_used else "no bio-scanner is in use"


def attacker_fault(battle: Battle, number: int) -> str:
    if number == NONE:
        return ""
    attacker = battle.figures[number]
    if attacker.status is not ABOARD or attacker.side is THING:
        return "the attacker is a marine or an alien on a board"
    return "only the selected marine attacks" if attacker.side is MARINE and number != battle.turn.marine else ""


def attack_fault(battle: Battle, attack: Attack) -> str:
    if type(attack) is not AIMED_AS.get(attack.weapon, AttackOnFigure):
        return "that weapon is not aimed in that way"
    if isinstance(attack, AttackOnFigure) and (attack.target == attack.attacker or attack.is_void(battle)):
        return "the target is another figure on a board"
    if attack.attacker == NONE:
        return "" if attack.weapon in (SHOT, MISSILE) else "that weapon needs an attacker"
    return "the attacker has no shot" if attack.weapon is SHOT and not attack.dice(battle) else ""


def dice_fault(battle: Battle) -> str:
    attack = attack_under_way(battle)
    if attack is None:
        return "no attack is under way" if battle.dice or battle.rerolls else ""
    dice = attack.dice(battle) + attack.defence(battle)
    if len(battle.dice) > len(dice) or battle.rerolls > attack.rerolls(battle):
        return "the attack has fewer dice or re-rolls"
    if any(face != NONE and face not in die.faces for face, die in zip(battle.dice, dice, strict=False)):
        return "a die shows a face that it does not have"
    return ""


def hits_fault(battle: Battle) -> str:
    if not battle.hits:
        return ""
    task = battle.tasks[-1] if battle.tasks else None
    if not isinstance(task, Share):
        return "no cannon's total is being shared"
    targets = visible_targets(battle, battle.figures[task.attacker])
    return "" if set(battle.hits) <= {target.id for target in targets} else "a cannon hits only the enemies in sight"


def scan_fault(battle: Battle, task: Task) -> str:
    if isinstance(task, Scan) and task.first_die == 0:
        return "has a die that shows 0"
    if isinstance(task, DrawBlip) and not 0 <= task.count - task.drawn <= battle.pool:
        return "must have from none to as many blips left to draw as the pool holds"
    return ""


def activation_fault(task: Task, alien: Figure) -> str:
    if alien.side is not ALIEN:
        return "must name an alien"
    if not isinstance(task, Activate) and alien.status is HIDDEN:
        return "names a blip, which only moves"
    weapons = [MELEE, EXPLOSION, *alien.kind.guns, *shot_of(alien)]
    if isinstance(task, Aim) and alien.status is not DEAD and task.weapon not in weapons:
        return "names a weapon that this alien does not have"
    return ""
