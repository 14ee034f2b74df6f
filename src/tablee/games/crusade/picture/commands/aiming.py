"""The attacks that a marine could make: whom each would hit, and the odds."""

from dataclasses import dataclass

from markupsafe import Markup

from tablee.display import filled
from tablee.games.crusade.bot import preview
from tablee.games.crusade.bot.odds import worth_of_life
from tablee.games.crusade.bot.preview import Risk
from tablee.games.crusade.bot.rerolls import weight_of
from tablee.games.crusade.picture import labels
from tablee.games.crusade.picture.words import Words
from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.combat.attacks import Attack, Blast
from tablee.games.crusade.rules.figures import MARINE, MELEE, MISSILE, OBJECT, PLASMA
from tablee.games.crusade.rules.squads import marines

WITH_MELTA = "+melta"  # after a blow, in a focus
MOST_IN_FULL = 2


@dataclass(frozen=True)
class AttackOdds:
    move: str
    task: Attack
    foes: list[Risk]
    friends: list[Risk]
    area: list[int]
    merit: float  # as the `normal` bot weighs lives

    @property
    def aim_squares(self) -> list[int]:
        """Where to touch the floor to aim it."""
        return self.area[:1] if self.task.weapon is MISSILE else self.area

    def risk_to(self, name: str) -> Risk | None:
        return next((risk for risk in self.foes if risk.figure.name == name), None)

    def name(self, words: Words) -> str:
        if self.task.weapon is MELEE:
            return words.texts("Strike")
        return words.texts("Fire plasma") if self.task.weapon is PLASMA else words.texts("Shoot")


def attacks_in(state: Battle) -> dict[str, AttackOdds]:
    return {state.name(action): attack_in(state, action) for action in filter(marines.is_attack, state.actions())}


def attack_in(state: Battle, action: int) -> AttackOdds:
    task = marines.attack_for(state, action)
    risks = preview.risks(state, task)
    foes = [risk for risk in risks if risk.figure.side is not MARINE]
    area = task.area(state)
    friends = [risk for risk in risks if risk.figure.side is MARINE and (area or risk.hurt)]
    merit = sum(risk.mean * weight_of(state, risk.figure) for risk in (foes + friends if area else foes))
    if not area:
        merit -= sum(risk.mean * worth_of_life(state, risk.figure) for risk in friends)
    return AttackOdds(state.name(action), task, foes, friends, area, merit)


def best_on(name: str, offered: list[AttackOdds]) -> AttackOdds | None:
    """A missile is aimed at the figure itself, where it can be and that does more good than harm."""

    def rank(attack: AttackOdds) -> tuple[bool, float]:
        risk, task = attack.risk_to(name), attack.task
        is_direct = not isinstance(task, Blast) or (risk is not None and risk.figure.square == task.square)
        return is_direct and attack.merit > 0, attack.merit

    return max((attack for attack in offered if attack.risk_to(name)), key=rank, default=None)


def odds(words: Words, risk: Risk) -> str:
    hurt, killed = words.percent(risk.hurt), words.percent(risk.killed)
    if risk.figure.kind is OBJECT and risk.figure.life == 1:
        return words.texts("destruction {killed}", killed=killed)
    if risk.figure.kind is OBJECT:
        return words.texts("damage {hurt}, destruction {killed}", hurt=hurt, killed=killed)
    if risk.figure.life == 1:
        return words.texts("death {killed}", killed=killed)
    return words.texts("wound {hurt}, death {killed}", hurt=hurt, killed=killed)


def label(words: Words, attack: AttackOdds) -> str:
    """The move, with the chance that it hurts each figure."""
    if not attack.area:
        return f"{labels.label(words, attack.move)}, {odds(words, attack.foes[0])}"
    risks = [f"{words.kind(risk.figure.looks)} {words.percent(risk.hurt)}" for risk in attack.foes + attack.friends]
    return f"{labels.label(words, attack.move)} ({', '.join(risks)})"


def readout(words: Words, state: Battle, attack: AttackOdds) -> Markup:
    dice, defence = attack.task.dice(state), attack.task.defence(state)
    roll = words.dice(dice)
    if attack.task.rerolls(state):
        roll = words.say("{dice} with a re-roll", dice=roll)
    if defence:
        roll = words.say("{dice} against {defence}", dice=roll, defence=words.dice(defence))

    def fate(risk: Risk) -> Markup:
        figure = state.figure_facts(risk.figure)
        if len(attack.foes + attack.friends) > MOST_IN_FULL:
            return filled('<span class="c-fact">{} {}</span>', words.portrait(figure), words.percent(risk.hurt))
        told = words.say("{figure}: {odds}.", figure=words.figure(figure), odds=odds(words, risk))
        return filled('<span class="c-fate">{}</span>', told)

    friends = Markup(" ").join(map(fate, attack.friends))
    if friends and attack.area:
        friends = words.say("Your own: {friends}", friends=friends)
    warning = filled('<span class="c-warning">{}</span>', friends)
    return Markup(" ").join([roll + " ·", *map(fate, attack.foes), warning])
