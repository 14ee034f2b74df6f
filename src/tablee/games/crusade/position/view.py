"""What the players know. They all know the same: everything but what the blips hide."""

from tablee.core.events import Json
from tablee.core.state import CHANCE, OVER
from tablee.games.crusade.position.keys import write_squad, write_table, write_turn
from tablee.games.crusade.rules.battle import MUSTER, Battle
from tablee.games.crusade.rules.combat import attacks, wounds
from tablee.games.crusade.rules.figures import EVENTS, KINDS, MARINE, NONE, WEAPONS, names_in
from tablee.games.crusade.rules.pieces import HIDDEN, STATUSES, Figure
from tablee.games.crusade.rules.squads import marines, objectives, orders
from tablee.games.crusade.rules.steps import BOARD, GAIN, TAKE_EQUIPMENT, TAKE_ORDER, TAKE_READY_MADE
from tablee.games.crusade.rules.tasks import LOOK_AT_BLIPS, SHARE


def write_view(battle: Battle) -> Json:
    view = write_table(battle)
    view["asking"] = asking(battle)
    view["events_left"] = sum(battle.deck)
    view["points"] = objectives.points(battle)
    view["squads"] = [write_squad(squad) for squad in battle.squads]
    view["figures"] = [show_figure(battle, figure) for figure in battle.figures]
    view["turn"] = write_turn(battle.turn)
    view["active"] = None if battle.turn.marine == NONE else show_active(battle, battle.figures[battle.turn.marine])
    attacking = len(battle.tasks) > 0 and battle.tasks[-1].kind < SHARE
    view["attack"] = attacks.facts_of(battle, battle.tasks[-1]) if attacking else None
    return view


def asking(battle: Battle) -> str:
    """A word for the kind of step that is due."""
    if battle.player in (CHANCE, OVER):
        return "chance" if battle.player == CHANCE else "nothing"
    first = battle.offered[0]
    if battle.stage == MUSTER:
        if first < TAKE_EQUIPMENT:
            return "sergeant" if first == TAKE_READY_MADE else "marine"
        return "equipment" if first < TAKE_ORDER else "order"
    if not battle.tasks:
        return "select" if battle.turn.marine == NONE else "melta" if battle.turn.melta else "act"
    kind = battle.tasks[-1].kind
    if kind <= LOOK_AT_BLIPS:
        return "look" if kind == LOOK_AT_BLIPS else "share" if kind == SHARE else "reroll"
    return "gain" if GAIN <= first < BOARD else "board"


def show_figure(battle: Battle, figure: Figure) -> Json:
    shown = battle.portrait(figure)
    shown["name"] = figure.name
    shown["status"] = STATUSES[figure.status]
    shown["acted"] = figure.acted
    shown["boosts"] = names_in(figure.boosts, EVENTS)
    shown["hides"] = KINDS[figure.kind] if figure.known else None
    if figure.status != HIDDEN:
        guns = marines.working_guns(battle, figure) if figure.side == MARINE else wounds.guns_of(figure)
        shown["life"] = figure.life
        shown["full_life"] = battle.crusade.full_life(figure.kind)
        shown["armour"] = wounds.armour_of(battle, figure)
        shown["weapons"] = [WEAPONS[gun] for gun in guns]
    return shown


def show_active(battle: Battle, marine: Figure) -> Json:
    return {
        "id": marine.id,
        "steps_left": orders.steps_left(battle, marine),
        "shots_left": orders.shots_left(battle.turn, marine) if marines.working_guns(battle, marine) else 0,
        "may_strike": orders.may_strike(battle.turn, marine),
    }
