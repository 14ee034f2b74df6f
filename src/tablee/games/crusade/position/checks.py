"""Refuses a position whose parts, each well formed, do not go together."""

from tablee.core.fields import Fields
from tablee.games.crusade.rules.aliens.tactics import shot_of
from tablee.games.crusade.rules.aliens.tasks import ACTIVATE, AIM, DRAW_BLIP, GAIN_ORDER, PLACE_BLIP, SCAN, SINGLE_OUT
from tablee.games.crusade.rules.battle import ALIENS, FINISHED, MUSTER, SQUADS, Battle
from tablee.games.crusade.rules.combat import attacks
from tablee.games.crusade.rules.combat.cannon import targets_in_sight
from tablee.games.crusade.rules.combat.dice import attack_dice, defence_dice, rerolls_allowed
from tablee.games.crusade.rules.events.cards import NEED_NO_LOT
from tablee.games.crusade.rules.figures import (
    ALIEN,
    CANNON,
    CHAPTER_EQUIPMENT,
    CHAPTER_ORDERS,
    CHAPTERS,
    EQUIPMENT_TAKEN,
    EXPLOSION,
    FACES,
    GUNS,
    MARINE,
    MELEE,
    MISSILE,
    MOST_TARGETERS,
    NONE,
    RANK,
    SERGEANT_RANK,
    SHOT,
    SHOT_DICE,
    SQUAD_SIZE,
    TARGETER_CARDS,
    THING,
    members,
)
from tablee.games.crusade.rules.pieces import ABOARD, DEAD, DOCKED, HIDDEN, Figure, Squad
from tablee.games.crusade.rules.ship import line_of_sight
from tablee.games.crusade.rules.squads import building, marines, objectives
from tablee.games.crusade.rules.tasks import AT_FIGURE, FIRST_ALIEN_TASK, LOOK_AT_BLIPS, SHARE, Task


def check(battle: Battle, position: Fields) -> None:
    for squad, fields in zip(battle.squads, position["squads"].per_seat(len(battle.squads)), strict=True):
        refuse(fields, squad_fault(battle, squad))
        if battle.stage == MUSTER:
            refuse(fields, muster_fault(battle, squad))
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
    if squad.chapter == NONE:
        return "it is built before it has a chapter" if kinds or squad.orders or squad.equipment else ""
    if [other.chapter for other in battle.squads].count(squad.chapter) > 1:
        return f"two squads are {CHAPTERS[squad.chapter]}"
    if battle.crusade.chapters[squad.seat] not in (NONE, squad.chapter):
        return "the options give it another chapter"
    if squad.orders & ~CHAPTER_ORDERS[squad.chapter] or squad.equipment & ~CHAPTER_EQUIPMENT[squad.chapter]:
        return f"it holds a card that the {CHAPTERS[squad.chapter]} do not have"
    if (
        len(members(squad.equipment)) > EQUIPMENT_TAKEN
        or len(members(squad.equipment & TARGETER_CARDS)) > MOST_TARGETERS
    ):
        return f"a squad takes {EQUIPMENT_TAKEN} pieces of equipment, and {MOST_TARGETERS} targeters at most"
    if len(kinds) > SQUAD_SIZE or [RANK[kind] for kind in kinds].count(SERGEANT_RANK) > 1:
        return "a squad is one sergeant and four marines"
    return ""


def muster_fault(battle: Battle, squad: Squad) -> str:
    kinds = building.kinds_in(battle, squad)
    for count, kind in enumerate(kinds):
        if kind not in building.figures_to_take(kinds[:count]):
            return "a squad is a sergeant, then a bolter or more, and one or more different heavy weapons"
    if squad.equipment and len(kinds) < SQUAD_SIZE:
        return "the figures are taken before the equipment"
    if squad.orders and len(members(squad.equipment)) < EQUIPMENT_TAKEN:
        return "the equipment is taken before the order"
    return ""


def stage_fault(battle: Battle) -> str:
    if battle.stage == MUSTER:
        begun = battle.tasks or battle.scanned or any(figure.status != DOCKED for figure in battle.figures)
        return "nothing happens on the ship while the squads are built" if begun else ""
    if battle.stage != FINISHED and not any(battle.in_play(squad.seat) for squad in battle.squads):
        return "with no marine in play the game is over"
    return ""


def objectives_fault(battle: Battle) -> str:
    if battle.won and not battle.primary_met:
        return "the game is won without its primary objective"
    things = [figure for figure in battle.figures if figure.side == THING]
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
    quarry = battle.crusade.quarry
    found = [figure.kind for figure in battle.figures].count(quarry) + int(battle.quarry_in_pool)
    if found > int(quarry != NONE) or (found == 0 and quarry != NONE and not objectives.is_met(battle, "kill")):
        return "a mission's quarry is in the pool or among the figures, and only once"
    if not int(battle.quarry_in_pool) <= battle.pool <= sum(battle.bag) + int(battle.quarry_in_pool):
        return "the pool is drawn from the bag, and holds the quarry until it is drawn"
    if battle.tasks or battle.stage == FINISHED:
        return ""
    for number in battle.blips:
        square = battle.figures[number].square
        if square == NONE:
            return f"figure {number} is a blip that nothing will place"
        if any(line_of_sight.sees(battle.ship, marine.square, square, battle.doors) for marine in battle.marines()):
            return f"a marine sees the blip on {battle.ship.names[square]}"
    return ""


def turn_fault(battle: Battle) -> str:
    turn = battle.turn
    if battle.stage != SQUADS and (turn.marine != NONE or turn.order != NONE):
        return "it is no squad's turn"
    if turn.marine == NONE:
        return "nobody is selected to use the melta bomb" if turn.melta else ""
    marine = battle.figures[turn.marine]
    if marine.seat != turn.seat or marine.acted:
        return "the selected figure is a marine of that seat who has not acted"
    if turn.melta and battle.tasks and not (battle.tasks[-1].kind == AT_FIGURE and battle.tasks[-1].b == MELEE):
        return "a melta bomb is for a melee"
    if turn.melta and not battle.tasks and not marines.melee_choices(battle, marine):
        return "a melta bomb is primed with nobody to strike"
    return ""


def task_fault(battle: Battle, task: Task) -> str:
    if task.kind >= FIRST_ALIEN_TASK:
        return alien_task_fault(battle, task)
    if task is not battle.tasks[-1]:
        return "it can only be the last task"
    if task.kind == LOOK_AT_BLIPS:
        return "" if battle.turn.scanner_used else "no bio-scanner is in use"
    if task.a != NONE and (battle.figures[task.a].status != ABOARD or battle.figures[task.a].side == THING):
        return "the attacker is a marine or an alien on a board"
    if task.a != NONE and battle.figures[task.a].side == MARINE and task.a != battle.turn.marine:
        return "only the selected marine attacks"
    if task.kind == SHARE:
        return (
            "" if task.a == battle.turn.marine and CANNON in GUNS[battle.figures[task.a].kind] else "he has no cannon"
        )
    return attack_fault(battle, task)


def attack_fault(battle: Battle, attack: Task) -> str:
    if attacks.AIMED[attack.b] != attack.kind:
        return "that weapon is not aimed in that way"
    if attack.kind == AT_FIGURE and (attack.a == attack.c or battle.figures[attack.c].status != ABOARD):
        return "the target is another figure on a board"
    if attack.a == NONE:
        return "" if attack.b in (SHOT, MISSILE) else "that weapon needs an attacker"
    return "the attacker has no shot" if attack.b == SHOT and not SHOT_DICE[battle.figures[attack.a].kind] else ""


def dice_fault(battle: Battle) -> str:
    if not battle.tasks or battle.tasks[-1].kind >= SHARE:
        return "no attack is under way" if battle.dice or battle.rerolls else ""
    attack = battle.tasks[-1]
    dice = attack_dice(battle, attack) + defence_dice(battle, attack)
    if len(battle.dice) > len(dice) or battle.rerolls > rerolls_allowed(battle, attack):
        return "the attack has fewer dice or re-rolls"
    if any(face != NONE and face not in FACES[die] for face, die in zip(battle.dice, dice, strict=False)):
        return "a die shows a face that it does not have"
    return ""


def hits_fault(battle: Battle) -> str:
    if not battle.hits:
        return ""
    if not battle.tasks or battle.tasks[-1].kind != SHARE:
        return "no cannon's total is being shared"
    targets = targets_in_sight(battle, battle.figures[battle.tasks[-1].a])
    return "" if set(battle.hits) <= {target.id for target in targets} else "a cannon hits only the enemies in sight"


def alien_task_fault(battle: Battle, task: Task) -> str:
    """What is wrong with a task read from a position, if anything."""
    if task.kind > PLACE_BLIP and battle.stage != ALIENS:
        return "belongs to the alien phase"
    if task.kind == SCAN and task.b == 0:
        return "has a die that shows 0"
    if task.kind == DRAW_BLIP and not 0 <= task.b - task.c <= battle.pool:
        return "must have from none to as many blips left to draw as the pool holds"
    if task.kind == GAIN_ORDER and not battle.in_play(task.a):
        return "is for a squad that is out of play"
    if task.kind == SINGLE_OUT and task.a in NEED_NO_LOT:
        return "names an event that singles nobody out"
    return activation_fault(task, battle.figures[task.a]) if task.kind >= ACTIVATE else ""


def activation_fault(task: Task, alien: Figure) -> str:
    if alien.side != ALIEN:
        return "must name an alien"
    if task.kind != ACTIVATE and alien.status == HIDDEN:
        return "names a blip, which only moves"
    weapons = [MELEE, EXPLOSION, *GUNS[alien.kind], *shot_of(alien)]
    if task.kind == AIM and alien.status != DEAD and task.b not in weapons:
        return "names a weapon that this alien does not have"
    return ""
