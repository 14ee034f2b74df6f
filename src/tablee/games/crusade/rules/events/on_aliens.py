"""The event cards that act on aliens, on blips or on the ship, each with the tasks that it needs."""

from typing import Final

from tablee.core.bits import listed
from tablee.core.position_keys import NONE
from tablee.games.crusade.rules import placement
from tablee.games.crusade.rules.aliens import blips
from tablee.games.crusade.rules.aliens.blips import placed_blips
from tablee.games.crusade.rules.aliens.scanning import PlaceBlip
from tablee.games.crusade.rules.battle import Battle, Task
from tablee.games.crusade.rules.events.effects import Effect, OnFigure, figures_aboard, tell_effect
from tablee.games.crusade.rules.figures import ALIEN_KINDS, ANDROID, DREADNOUGHT, GREENSKINS, GRETCHIN, MACHINES, ORK
from tablee.games.crusade.rules.pieces import Figure
from tablee.games.crusade.rules.ship.blueprint import CORRIDOR
from tablee.games.crusade.rules.steps import BOARD, LOT_BOARD, LOT_FIGURE

SMALL_ALIENS: Final[int] = ALIEN_KINDS & ~DREADNOUGHT.bit
MOST_REDEPLOYED: Final = 3
TASK_FORCE_BLIPS: Final = 2


class OnEvery(Effect):
    """It holds for this phase, for every alien whose kind is in the mask `kinds`."""

    def __init__(self, name: str, kinds: int) -> None:
        super().__init__(name)
        self.kinds: Final = kinds

    def can_apply(self, battle: Battle) -> bool:
        return len(figures_aboard(battle, self.kinds)) > 0

    def apply(self, battle: Battle) -> None:
        battle.effects |= self.card.bit
        tell_effect(battle, self.name, count=len(figures_aboard(battle, self.kinds)))


class Teleporter(OnFigure):
    def can_apply(self, battle: Battle) -> bool:
        return len(self.lots(battle)) > 1

    def affect(self, battle: Battle, figure: Figure) -> None:
        battle.push(Teleport(figure.id))


class Teleport(Task):
    """The alien swaps places with another."""

    def __init__(self, alien: int) -> None:
        self.alien: Final = alien

    def run(self, battle: Battle) -> None:
        aliens = [alien.id for alien in figures_aboard(battle, SMALL_ALIENS)]
        if self.alien in aliens:
            aliens.remove(self.alien)
            battle.draw_lot(self, LOT_FIGURE, aliens)

    def answer(self, battle: Battle, action: int) -> None:
        first, second = battle.figures[self.alien], battle.figures[action - LOT_FIGURE]
        here, there = first.square, second.square
        placement.lift(battle, second)
        placement.put(battle, first, there)
        placement.put(battle, second, here)
        if battle.telling:
            battle.tell("teleported", figures=[battle.figure_facts(first), battle.figure_facts(second)])


class Redeployment(Effect):
    def can_apply(self, battle: Battle) -> bool:
        return len(battle.blips) > 0 and battle.scanned != 0

    def apply(self, battle: Battle) -> None:
        battle.push(Redeploy())
        battle.push(LiftBlips(MOST_REDEPLOYED))


class LiftBlips(Task):
    """Take so many more off the ship. Placed anew, they will move after the others."""

    def __init__(self, count: int) -> None:
        self.count: Final = count

    def run(self, battle: Battle) -> None:
        battle.draw_lot(self, LOT_FIGURE, sorted([blip.id for blip in placed_blips(battle)]))

    def answer(self, battle: Battle, action: int) -> None:
        blip = battle.figures[action - LOT_FIGURE]
        battle.tell_of("blip_lifted", blip)
        placement.lift(battle, blip)
        battle.blips.remove(blip.id)
        battle.blips.append(blip.id)
        if self.count > 1:
            battle.push(LiftBlips(self.count - 1))


class Redeploy(Task):
    """The lifted blips go to a scanned board. They are so few that all go to its corridor."""

    def run(self, battle: Battle) -> None:
        battle.draw_lot(self, LOT_BOARD, listed(battle.scanned))

    def answer(self, battle: Battle, action: int) -> None:
        lifted = [number for number in battle.blips if battle.figures[number].square == NONE]
        tell_effect(battle, "redeployment", board=action - LOT_BOARD, count=len(lifted))
        for number in reversed(lifted):
            battle.push(PlaceBlip(number, action - LOT_BOARD, CORRIDOR))


class TaskForce(Effect):
    def can_apply(self, battle: Battle) -> bool:
        return task_force(battle, 0) > 0

    def apply(self, battle: Battle) -> None:
        count = task_force(battle, 0)
        battle.pool += count
        tell_effect(battle, self.name, count=count)


def task_force(battle: Battle, undrawn: int) -> int:
    """How many unused blips would join the pool. That count is no secret, though its parts are.

    `undrawn` blips are on the boards, and yet still in the bag: at a real table, nobody knows which they are.
    """
    unused = sum(battle.bag) + int(battle.quarry_in_pool) - battle.pool - undrawn
    return 0 if blips.all_scanned(battle) else max(0, min(TASK_FORCE_BLIPS, unused))


class MasterControl(Effect):
    def unguarded_doors(self, battle: Battle) -> list[int]:
        """The open doors with nobody in front."""
        fronts = battle.ship.door_fronts
        return [door for door in listed(battle.doors) if all(battle.occupant[front] == NONE for front in fronts[door])]

    def can_apply(self, battle: Battle) -> bool:
        return len(self.unguarded_doors(battle)) > 0

    def apply(self, battle: Battle) -> None:
        doors = self.unguarded_doors(battle)
        for door in doors:
            battle.doors &= ~(1 << door)
        tell_effect(battle, self.name, doors=[battle.ship.door_names[door] for door in doors])


class MothershipScan(Effect):
    def can_apply(self, battle: Battle) -> bool:
        return len(placed_blips(battle)) > 0

    def apply(self, battle: Battle) -> None:
        battle.push(NameBoard())


class NameBoard(Task):
    """The first squad in play names a board, and its blips are revealed."""

    def run(self, battle: Battle) -> None:
        seat = min([marine.seat for marine in battle.marines_in_play()])
        boards = {battle.ship.board_of[blip.square] for blip in placed_blips(battle)}
        battle.ask_among(self, seat, BOARD, sorted(boards))

    def answer(self, battle: Battle, action: int) -> None:
        found = [blip for blip in placed_blips(battle) if battle.ship.board_of[blip.square] == action - BOARD]
        tell_effect(battle, "mothership_scan", board=action - BOARD, count=len(found))
        for blip in found:
            blips.reveal(battle, blip, "scan")

    def asking(self, battle: Battle) -> str:
        return "board"


class MothershipCommunication(Effect):
    def can_apply(self, battle: Battle) -> bool:
        return not battle.announced

    def apply(self, battle: Battle) -> None:
        battle.announced = True
        tell_effect(battle, self.name)


ON_ALIENS: Final[list[Effect]] = [
    OnFigure("alien_elite", ALIEN_KINDS),
    OnFigure("frenzy", GREENSKINS),
    OnFigure("gretchin_bomber", GRETCHIN.bit),
    OnFigure("ork_mechanic", ORK.bit),
    OnFigure("suicide_android", ANDROID.bit),
    OnEvery("mechanical_assault", MACHINES),
    OnEvery("android_fault", MACHINES),
    OnEvery("psychic_attack", GREENSKINS),
    Teleporter("teleporter", SMALL_ALIENS),
    Redeployment("redeployment"),
    TaskForce("task_force"),
    MasterControl("master_control"),
    MothershipScan("mothership_scan"),
    MothershipCommunication("mothership_communication"),
]
