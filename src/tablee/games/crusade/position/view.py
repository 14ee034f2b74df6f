"""What the players know. They all know the same: everything but what the blips hide."""

from tablee.core.events import Json
from tablee.core.position_keys import NONE
from tablee.core.state import CHANCE, OVER
from tablee.games.crusade.position.keys import PUBLIC, TURN, write_squad
from tablee.games.crusade.position.values import write
from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.cards import EVENTS
from tablee.games.crusade.rules.combat import wounds
from tablee.games.crusade.rules.combat.attacks import attack_under_way
from tablee.games.crusade.rules.figures import MARINE, held, names_of
from tablee.games.crusade.rules.pieces import HIDDEN, Figure
from tablee.games.crusade.rules.squads import marines, objectives, orders


def write_view(battle: Battle) -> Json:
    view = write(PUBLIC, battle, battle.ship)
    view["asking"] = asking(battle)
    view["events_left"] = sum(battle.deck)
    view["points"] = objectives.points(battle)
    view["squads"] = [write_squad(squad) for squad in battle.squads]
    view["figures"] = [show_figure(battle, figure) for figure in battle.figures]
    view["turn"] = TURN.write(battle.turn)
    view["active"] = None if battle.turn.marine == NONE else show_active(battle, battle.figures[battle.turn.marine])
    attack = attack_under_way(battle)
    view["attack"] = None if attack is None else attack.facts(battle)
    return view


def asking(battle: Battle) -> str:
    """A word for the kind of step that is due."""
    if battle.player in (CHANCE, OVER):
        return "chance" if battle.player == CHANCE else "nothing"
    return battle.tasks[-1].asking(battle) if battle.tasks else battle.stage.asking(battle)


def show_figure(battle: Battle, figure: Figure) -> Json:
    shown = battle.figure_facts(figure)
    shown["name"] = figure.name
    shown["status"] = figure.status.name
    shown["acted"] = figure.acted
    shown["boosts"] = names_of(held(figure.boosts, EVENTS)) if figure.boosts else []
    shown["hides"] = figure.kind.name if figure.known else None
    if figure.status is not HIDDEN:
        guns = marines.working_guns(battle, figure) if figure.side is MARINE else wounds.guns_of(figure)
        shown["life"] = figure.life
        shown["full_life"] = battle.settings.full_life(figure.kind)
        shown["armour"] = wounds.armour_of(battle, figure)
        shown["weapons"] = [gun.name for gun in guns]
    return shown


def show_active(battle: Battle, marine: Figure) -> Json:
    return {
        "id": marine.id,
        "steps_left": orders.steps_left(battle, marine),
        "shots_left": shots_left(battle, marine),
        "may_strike": orders.may_strike(battle.turn, marine),
    }


def shots_left(battle: Battle, marine: Figure) -> int:
    return orders.shots_left(battle.turn, marine) if marines.working_guns(battle, marine) else 0
