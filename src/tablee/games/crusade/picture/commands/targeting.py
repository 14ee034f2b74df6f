"""An attack takes two touches: the first shows its odds, and the second makes it."""

from tablee.display import focus_on, plays
from tablee.games.crusade.picture.commands import aiming
from tablee.games.crusade.picture.commands.aiming import WITH_MELTA, AttackOdds
from tablee.games.crusade.picture.commands.controls import Controls, Spot, Tag, next_move
from tablee.games.crusade.picture.commands.selection import Selection
from tablee.games.crusade.picture.labels import label
from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.figures import MELEE, WEAPONS

PRIME = "use melta_bomb"


def primed(selection: Selection) -> Battle:
    state = selection.state.copy()
    state.play(PRIME)
    return state


def melta_topic(selection: Selection) -> str:
    """The blow to which the bot would add the bomb."""
    return next_move(primed(selection)) + WITH_MELTA


def advised_attack(selection: Selection) -> str:
    """As a topic, or "" if the advice is no attack."""
    if selection.advice == PRIME:
        return melta_topic(selection)
    return selection.advice if selection.advice in selection.attacks else ""


def offer_targets(
    controls: Controls, selection: Selection, chosen: AttackOdds | None = None, plan: list[str] | None = None
) -> None:
    """The best comes first. A second touch on the chosen target makes the `plan`."""
    offered = [*selection.attacks.values()]
    aims = {name: attack for name in controls.figures if (attack := aiming.best_on(name, offered))}
    topics = {name: attack.move for name, attack in aims.items()}
    if not chosen and (topic := advised_attack(selection)):
        advised = aiming.attacks_in(primed(selection)) if topic.endswith(WITH_MELTA) else selection.attacks
        attack = advised[topic.removesuffix(WITH_MELTA)]
        name = max(attack.foes, key=lambda risk: risk.hurt).figure.name
        aims[name], topics[name], controls.urged = attack, topic, f"target-{name}"
    for name in sorted(aims, key=lambda name: -aims[name].merit):
        figure, attack = controls.figures[name], aims[name]
        if chosen and chosen.risk_to(name) and (not chosen.area or chosen.move == attack.move):
            attack = chosen
        if risk := attack.risk_to(name):
            text = aiming.label(controls.words, attack)
            touch = plays(plan, text) if plan and attack is chosen else focus_on(selection.about(topics[name]), text)
            hint = [] if chosen else controls.layout.line(controls.figures[selection.name], figure)
            controls.remarks.pop(name, None)
            controls.mark(figure, touch, hint, f"{controls.words.about(figure)} ({aiming.odds(controls.words, risk)})")
            if not chosen:
                controls.tags.append(Tag(controls.layout.of(figure), controls.words.percent(risk.hurt)))


def confirm_attack(controls: Controls, selection: Selection) -> None:
    move, has_bomb = selection.topic.removesuffix(WITH_MELTA), selection.topic.endswith(WITH_MELTA)
    state = primed(selection) if has_bomb else selection.state
    attack = aiming.attack_in(state, state.action_named(move)) if has_bomb else selection.attacks[move]
    plan = [*selection.prefix, *([PRIME] if has_bomb else []), move]
    _offer_other_aims(controls, selection, attack)
    offer_targets(controls, selection, attack, plan)
    _show_odds(controls, selection.name, state, attack)
    endangers = bool(attack.area) and any(risk.hurt for risk in attack.friends)
    controls.ask = _ask(controls, attack, endangers, has_bomb)
    controls.play("confirm", attack.name(controls.words), plan, "danger" if endangers else "")
    advised = advised_attack(selection)
    if selection.topic == advised or (attack.merit > 0 and not endangers and not has_bomb):
        controls.urged = "confirm"
    if has_bomb:
        controls.propose("melta", controls.texts("Without the bomb"), selection.about(move))
        return
    _offer_other_weapons(controls, selection, attack)
    if attack.task.weapon is MELEE and PRIME in selection.moves:
        controls.propose("melta", "+ " + controls.words.card("melta_bomb"), selection.about(move + WITH_MELTA))
        if advised == move + WITH_MELTA:
            controls.urged = "melta"


def _show_odds(controls: Controls, marine: str, state: Battle, attack: AttackOdds) -> None:
    controls.area, controls.readout = attack.area, aiming.readout(controls.words, state, attack)
    places = [controls.layout.of(controls.figures[risk.figure.name]) for risk in (*attack.foes, *attack.friends)]
    for at, risk in zip(places, (*attack.foes, *attack.friends), strict=True):
        controls.tags.append(Tag(at, controls.words.percent(risk.hurt), risk in attack.friends))
    end = controls.layout.middle(attack.aim_squares[-1]) if attack.area else places[0]
    controls.fire = [controls.layout.of(controls.figures[marine]), end]
    controls.look_at([controls.fire[0], *places])


def _ask(controls: Controls, attack: AttackOdds, endangers: bool, has_bomb: bool) -> str:
    texts = controls.texts
    if endangers:
        return texts("Careful: marines would be hit too! Confirm, or aim elsewhere.")
    if has_bomb:
        return texts("Here are the odds with the melta bomb, which is then spent. Strike?")
    if any(spot.style == "c-aim" for spot in controls.spots):
        return texts("Confirm, or touch a dashed square to aim there.")
    if not any(risk.hurt for risk in attack.foes):
        return texts("These dice cannot hurt it. Attack all the same?")
    if attack.merit <= 0:
        return texts("He risks more than he stands to gain. Attack all the same?")
    return texts("Here are the odds. Confirm the attack?")


def _offer_other_weapons(controls: Controls, selection: Selection, attack: AttackOdds) -> None:
    target = attack.foes[0].figure.name
    for weapon in (weapon for weapon in WEAPONS if weapon is not attack.task.weapon):
        if other := aiming.best_on(target, [each for each in selection.attacks.values() if each.task.weapon is weapon]):
            text = controls.texts("{attack} instead", attack=other.name(controls.words))
            controls.propose(f"instead-{weapon.number}", text, selection.about(other.move))


def _offer_other_aims(controls: Controls, selection: Selection, chosen: AttackOdds) -> None:
    for attack in selection.attacks.values():
        for square in attack.aim_squares if attack.task.weapon is chosen.task.weapon and attack is not chosen else []:
            touch = focus_on(selection.about(attack.move), label(controls.words, attack.move))
            controls.spots.append(
                Spot(f"aim-{controls.layout.ship.names[square]}", controls.layout.middle(square), "c-aim", touch)
            )
