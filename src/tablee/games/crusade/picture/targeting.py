"""An attack takes two touches: the first shows its odds, and the second makes it."""

from tablee.core.touches import focus_on, plays
from tablee.games.crusade.model.catalogue import MELEE
from tablee.games.crusade.picture import aiming
from tablee.games.crusade.picture.aiming import Attack
from tablee.games.crusade.picture.controls import Controls, Spot, Tag
from tablee.games.crusade.picture.labels import label
from tablee.games.crusade.picture.selection import Selection


def offer_targets(controls: Controls, selection: Selection, chosen: Attack | None = None) -> None:
    """The best comes first. A second touch on the chosen target confirms."""
    best = {
        name: attack for name in controls.figures if (attack := aiming.best_on(name, [*selection.attacks.values()]))
    }
    for name in sorted(best, key=lambda name: -best[name].merit):
        figure, attack = controls.figures[name], best[name]
        if chosen and not chosen.area and chosen.risk_to(name):
            attack = chosen
        if risk := attack.risk_to(name):
            odds = aiming.odds(controls.words, risk)
            text = controls.labels[attack.move]
            touch = (
                plays([*selection.prefix, attack.move], text)
                if attack is chosen
                else focus_on(selection.about(attack.move), text)
            )
            hint = [] if chosen else controls.layout.line(controls.figures[selection.name], figure)
            controls.remarks.pop(name, None)
            controls.mark(figure, touch, hint, f"{controls.words.about(figure)} ({odds})")
            if not chosen:
                controls.tags.append(Tag(controls.layout.of(figure), controls.words.percent(risk.hurt)))


def confirm_attack(controls: Controls, selection: Selection, attack: Attack) -> None:
    _offer_other_aims(controls, selection, attack)
    offer_targets(controls, selection, attack)
    controls.area, controls.readout = attack.area, aiming.readout(controls.words, selection.state, attack)
    places = [controls.layout.of(controls.figures[risk.figure.name]) for risk in (*attack.foes, *attack.friends)]
    for at, risk in zip(places, (*attack.foes, *attack.friends), strict=True):
        controls.tags.append(Tag(at, controls.words.percent(risk.hurt), risk in attack.friends))
    end = controls.layout.middle(attack.aim_squares[-1]) if attack.area else places[0]
    controls.fire = [controls.layout.of(controls.figures[selection.name]), end]
    endangers = bool(attack.area) and any(risk.hurt for risk in attack.friends)
    if endangers:
        controls.ask = controls.texts("Careful: marines would be hit too! Confirm, or aim elsewhere.")
    elif any(spot.style == "c-aim" for spot in controls.spots):
        controls.ask = controls.texts("Confirm, or touch a dashed square to aim there.")
    else:
        controls.ask = controls.texts("Here are the odds. Confirm the attack?")
    controls.play(
        "confirm", attack.name(controls.words), [*selection.prefix, attack.move], "danger" if endangers else "primary"
    )
    target = attack.foes[0].figure.name
    for weapon in sorted({other.task.b for other in selection.attacks.values()} - {attack.task.b}):
        if other := aiming.best_on(target, [each for each in selection.attacks.values() if each.task.b == weapon]):
            text = controls.texts("{attack} instead", attack=other.name(controls.words))
            controls.propose(f"instead-{weapon}", text, selection.about(other.move))
    if attack.task.b == MELEE and "use melta_bomb" in selection.moves:
        controls.play(
            "melta", "+ " + controls.words.card("melta_bomb"), [*selection.prefix, "use melta_bomb", attack.move]
        )


def _offer_other_aims(controls: Controls, selection: Selection, chosen: Attack) -> None:
    for attack in selection.attacks.values():
        for square in attack.aim_squares if attack.task.b == chosen.task.b and attack is not chosen else []:
            touch = focus_on(selection.about(attack.move), label(controls.words, attack.move))
            controls.spots.append(
                Spot(f"aim-{controls.layout.ship.names[square]}", controls.layout.middle(square), "c-aim", touch)
            )
