"""The attacks that a marine could make: whom each would hit, and the odds."""

from dataclasses import dataclass

from markupsafe import Markup

from tablee.display.markup import filled
from tablee.games.crusade.bot import preview
from tablee.games.crusade.bot.odds import worth_of_life
from tablee.games.crusade.bot.preview import Risk
from tablee.games.crusade.bot.rerolls import weight_of
from tablee.games.crusade.picture import labels
from tablee.games.crusade.picture.words import Words
from tablee.games.crusade.rules.combat import attacks
from tablee.games.crusade.rules.combat.dice import attack_dice, defence_dice, rerolls_allowed
from tablee.games.crusade.rules.figures import MARINE, MELEE, MISSILE, OBJECT, PLASMA
from tablee.games.crusade.rules.tasks import Task
from tablee.games.crusade.state import CrusadeState

WITH_MELTA = "+melta"  # after a blow, in a focus
MOST_IN_FULL = 2


@dataclass(frozen=True)
class Attack:
    move: str
    task: Task
    foes: list[Risk]
    friends: list[Risk]
    area: list[int]
    merit: float  # as the `normal` bot weighs lives

    @property
    def aim_squares(self) -> list[int]:
        """Where to touch the floor to aim it."""
        return self.area[:1] if self.task.b == MISSILE else self.area

    def risk_to(self, name: str) -> Risk | None:
        return next((risk for risk in self.foes if risk.figure.name == name), None)

    def name(self, words: Words) -> str:
        if self.task.b == MELEE:
            return words.texts("Strike")
        return words.texts("Fire plasma") if self.task.b == PLASMA else words.texts("Shoot")


def attacks_in(state: CrusadeState) -> dict[str, Attack]:
    return {state.name(action): attack_in(state, action) for action in filter(preview.is_attack, state.actions())}


def attack_in(state: CrusadeState, action: int) -> Attack:
    task = preview.attack_for(state, action)
    risks = preview.risks(state, task)
    foes = [risk for risk in risks if risk.figure.side != MARINE]
    area = attacks.struck_squares(state, task)
    friends = [risk for risk in risks if risk.figure.side == MARINE and (area or risk.hurt)]
    merit = sum(risk.mean * weight_of(state, risk.figure) for risk in (foes + friends if area else foes))
    if not area:
        merit -= sum(risk.mean * worth_of_life(state, risk.figure) for risk in friends)
    return Attack(state.name(action), task, foes, friends, area, merit)


def best_on(name: str, offered: list[Attack]) -> Attack | None:
    """A missile is aimed at the figure itself, where it can be and that does more good than harm."""

    def rank(attack: Attack) -> tuple[bool, float]:
        risk = attack.risk_to(name)
        is_direct = attack.task.b != MISSILE or (risk is not None and risk.figure.square == attack.task.c)
        return is_direct and attack.merit > 0, attack.merit

    return max((attack for attack in offered if attack.risk_to(name)), key=rank, default=None)


def odds(words: Words, risk: Risk) -> str:
    hurt, killed = words.percent(risk.hurt), words.percent(risk.killed)
    if risk.figure.kind == OBJECT and risk.figure.life == 1:
        return words.texts("destruction {killed}", killed=killed)
    if risk.figure.kind == OBJECT:
        return words.texts("damage {hurt}, destruction {killed}", hurt=hurt, killed=killed)
    if risk.figure.life == 1:
        return words.texts("death {killed}", killed=killed)
    return words.texts("wound {hurt}, death {killed}", hurt=hurt, killed=killed)


def label(words: Words, attack: Attack) -> str:
    """The move, with the chance that it hurts each figure."""
    if not attack.area:
        return f"{labels.label(words, attack.move)}, {odds(words, attack.foes[0])}"
    risks = [f"{words.kind(risk.figure.looks)} {words.percent(risk.hurt)}" for risk in attack.foes + attack.friends]
    return f"{labels.label(words, attack.move)} ({', '.join(risks)})"


def readout(words: Words, state: CrusadeState, attack: Attack) -> Markup:
    dice, defence = attack_dice(state, attack.task), defence_dice(state, attack.task)
    roll = words.dice(dice)
    if rerolls_allowed(state, attack.task):
        roll = words.say("{dice} with a re-roll", dice=roll)
    if defence:
        roll = words.say("{dice} against {defence}", dice=roll, defence=words.dice(defence))

    def fate(risk: Risk) -> Markup:
        figure = state.portrait(risk.figure)
        if len(attack.foes + attack.friends) > MOST_IN_FULL:
            return filled('<span class="c-fact">{} {}</span>', words.portrait(figure), words.percent(risk.hurt))
        told = words.say("{figure}: {odds}.", figure=words.figure(figure), odds=odds(words, risk))
        return filled('<span class="c-fate">{}</span>', told)

    friends = Markup(" ").join(map(fate, attack.friends))
    if friends and attack.area:
        friends = words.say("Your own: {friends}", friends=friends)
    warning = filled('<span class="c-warning">{}</span>', friends)
    return Markup(" ").join([roll + " ·", *map(fate, attack.foes), warning])
