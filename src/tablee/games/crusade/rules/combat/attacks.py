"""An attack by either side: rolling its dice, and whom it hurts."""

from typing import Final, final

from tablee.core.events import Json
from tablee.core.position_keys import NONE
from tablee.games.crusade.rules import placement
from tablee.games.crusade.rules.battle import Battle, Task
from tablee.games.crusade.rules.combat.cannon import Share, can_share
from tablee.games.crusade.rules.combat.dice import defence_dice, rerolls_allowed, roll, striking_dice
from tablee.games.crusade.rules.combat.wounds import armour_of, hit
from tablee.games.crusade.rules.figures import CANNON, MELEE, MISSILE, Die, Direction, Weapon, total_of
from tablee.games.crusade.rules.pieces import ABOARD, Figure
from tablee.games.crusade.rules.steps import DIE, KEEP, REROLL


class Attack(Task):
    """With NONE for an attacker, a shot is the automated defences' and a missile is a booby trap."""

    def __init__(self, attacker: int, weapon: Weapon) -> None:
        self.attacker: Final = attacker
        self.weapon: Final = weapon

    def launch(self, battle: Battle) -> None:
        battle.push(self)
        if battle.telling:
            battle.tell("attacked", **self.facts(battle))

    def run(self, battle: Battle) -> None:
        own = self.dice(battle)
        dice = own + self.defence(battle) if self.weapon is MELEE else own
        due = next_die(battle)
        if self.is_void(battle):
            clear_dice(battle)
        elif due < len(dice):
            roll(battle, self, dice[due])
        elif battle.rerolls < self.rerolls(battle):
            battle.ask(self, battle.figures[self.attacker].seat, [KEEP] + [REROLL + die for die in range(len(own))])
        else:
            self.resolve(battle)

    def answer(self, battle: Battle, action: int) -> None:
        if action == KEEP:
            self.resolve(battle)
            return
        battle.push(self)
        if action < DIE:
            battle.dice[action - REROLL] = NONE
            battle.rerolls += 1
        elif (die := next_die(battle)) < len(battle.dice):
            battle.dice[die] = action - DIE
            if battle.telling:
                battle.tell("rerolled", die=die + 1, **self.facts(battle))
        else:
            battle.dice.append(action - DIE)
            if battle.telling and len(battle.dice) == len(self.dice(battle) + self.defence(battle)):
                battle.tell("rolled", **self.facts(battle))

    def asking(self, battle: Battle) -> str:
        return "reroll"

    def dice(self, battle: Battle) -> list[Die]:
        if self.attacker == NONE:
            return self.weapon.dice
        attacker = battle.figures[self.attacker]
        if self.weapon is MELEE:
            return striking_dice(battle, attacker, battle.turn.melta)
        return attacker.kind.dice(self.weapon)

    def defence(self, battle: Battle) -> list[Die]:
        return []

    def rerolls(self, battle: Battle) -> int:
        return 0 if self.attacker == NONE else rerolls_allowed(battle, battle.figures[self.attacker], self.weapon)

    def is_void(self, battle: Battle) -> bool:
        """The dead neither attack nor are attacked."""
        return self.attacker != NONE and battle.figures[self.attacker].status is not ABOARD

    def area(self, battle: Battle) -> list[int]:
        """The squares that it covers, unless it is aimed at one figure."""
        return []

    def victims(self, battle: Battle) -> list[Figure]:
        """Each figure in its area once, friends too. Nothing hurts a blip."""
        found: list[Figure] = []
        for square in self.area(battle):
            if battle.occupant[square] != NONE:
                figure = battle.figures[battle.occupant[square]]
                if figure.status is ABOARD and figure not in found:
                    found.append(figure)
        return found

    def force_on(self, battle: Battle, victim: Figure, faces: list[int]) -> int:
        return total_of(faces)

    def resolve(self, battle: Battle) -> None:
        own = len(self.dice(battle))
        faces, defence = battle.dice[:own], battle.dice[own:]
        clear_dice(battle)
        self.hurt(battle, faces, defence)

    def hurt(self, battle: Battle, faces: list[int], defence: list[int]) -> None:
        for victim in self.victims(battle):
            force = self.force_on(battle, victim, faces)
            hit(battle, victim, force, armour_of(battle, victim), self.attacker, self.weapon)

    def facts(self, battle: Battle) -> Json:
        """The attack as events and views give it, with the dice rolled so far."""
        own = self.dice(battle)
        dice: list[list[object]] = []
        for index, die in enumerate(own + self.defence(battle)):
            rolled = index < len(battle.dice) and battle.dice[index] != NONE
            dice.append([die.name, battle.dice[index] if rolled else None])
        return {
            "figure": None if self.attacker == NONE else battle.figure_facts(battle.figures[self.attacker]),
            "weapon": self.weapon.name,
            "target": battle.figure_facts(battle.figures[self.target]) if isinstance(self, AttackOnFigure) else None,
            "square": battle.square_name(self.square) if isinstance(self, Blast) else None,
            "area": battle.square_names(self.area(battle)),
            "dice": dice[: len(own)],
            "defence": dice[len(own) :],
        }


@final
class AttackOnFigure(Attack):
    """A shot, a cannon's fire or a melee."""

    def __init__(self, attacker: int, weapon: Weapon, target: int) -> None:
        super().__init__(attacker, weapon)
        self.target: Final = target

    def defence(self, battle: Battle) -> list[Die]:
        if self.weapon is not MELEE:
            return []
        return defence_dice(battle, battle.figures[self.attacker], battle.figures[self.target])

    def is_void(self, battle: Battle) -> bool:
        return super().is_void(battle) or battle.figures[self.target].status is not ABOARD

    def victims(self, battle: Battle) -> list[Figure]:
        return [battle.figures[self.target]]

    def hurt(self, battle: Battle, faces: list[int], defence: list[int]) -> None:
        if self.weapon is MELEE:
            margin = total_of(faces) - total_of(defence)
            winner, loser = (self.attacker, self.target) if margin >= 0 else (self.target, self.attacker)
            hit(battle, battle.figures[loser], abs(margin), 0, winner, MELEE)
        elif self.weapon is CANNON and can_share(battle, battle.figures[self.attacker], total_of(faces)):
            battle.push(Share(self.attacker, total_of(faces)))
        else:
            super().hurt(battle, faces, defence)


@final
class Blast(Attack):
    """A missile or an explosion."""

    def __init__(self, attacker: int, weapon: Weapon, square: int) -> None:
        super().__init__(attacker, weapon)
        self.square: Final = square

    def area(self, battle: Battle) -> list[int]:
        """A missile's own square comes first."""
        around = placement.around(battle, self.square)
        return [self.square, *around] if self.weapon is MISSILE else around

    def force_on(self, battle: Battle, victim: Figure, faces: list[int]) -> int:
        """Beside a missile's square, only the higher die counts."""
        return max(faces) if self.weapon is MISSILE and battle.occupant[self.square] != victim.id else total_of(faces)


@final
class Beam(Attack):
    """A line of plasma."""

    def __init__(self, attacker: int, weapon: Weapon, direction: Direction) -> None:
        super().__init__(attacker, weapon)
        self.direction: Final = direction

    def area(self, battle: Battle) -> list[int]:
        return battle.ship.ray(battle.figures[self.attacker].square, self.direction, battle.doors)


def attack_under_way(battle: Battle) -> Attack | None:
    task = battle.tasks[-1] if battle.tasks else None
    return task if isinstance(task, Attack) else None


def next_die(battle: Battle) -> int:
    """The one that is being rolled again, or else the first that has not been rolled."""
    for die, face in enumerate(battle.dice):
        if face == NONE:
            return die
    return len(battle.dice)


def clear_dice(battle: Battle) -> None:
    battle.dice = []
    battle.rerolls = 0
    battle.turn.melta = False
