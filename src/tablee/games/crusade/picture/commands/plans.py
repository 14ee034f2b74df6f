"""A plan of several moves, in words and on the ship."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, takewhile

from tablee.core.position_keys import NONE
from tablee.games.crusade.picture.commands import aiming
from tablee.games.crusade.picture.commands.aiming import AttackOdds
from tablee.games.crusade.picture.commands.controls import Controls, Tag
from tablee.games.crusade.picture.labels import label
from tablee.games.crusade.picture.words import Words
from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.squads import marines, walking

THEN = " → "
MOST_DEEDS = 3


@dataclass(frozen=True)
class Step:
    """A move, and the marine who makes it: his name and kind, or "". `path` is from his square, or just that square."""

    move: str
    marine: str
    kind: str
    path: list[int]
    attack: AttackOdds | None

    @property
    def verb(self) -> str:
        return self.move.split()[0]


def one_marine(moves: Sequence[str]) -> list[str]:
    return list(takewhile(lambda move: move.split()[0] not in ("done", "select", "end", "abandon"), moves))


def steps_of(battle: Battle, moves: Sequence[str]) -> Iterator[Step]:
    """As far as they are legal, and until a blip shows itself: what follows would rest on a guess."""
    state = battle.copy()
    for move in moves:
        if state.player != battle.player or move not in state.moves() or state.blips != battle.blips:
            return
        action, verb = state.action_named(move), move.split()[0]
        marine = None if state.turn.marine == NONE else state.figures[state.turn.marine]
        if verb == "select":
            marine = next(figure for figure in state.figures if figure.name == move.split()[1])
        path = [marine.square] if marine else []
        if verb == "to":
            path = walking.path_to(state.walks, state.ship.squares[move.split()[1]])
        attack = aiming.attack_in(state.copy(), action) if marines.is_attack(action) else None
        yield Step(move, marine.name if marine else "", marine.looks if marine else "", path, attack)
        state.perform(action)


def draw(controls: Controls, battle: Battle, moves: Sequence[str]) -> None:
    layout = controls.layout
    for step in steps_of(battle, moves):
        controls.route += layout.middles(step.path)
        if step.attack:
            foe = step.attack.foes[0]
            at = layout.of(controls.figures[foe.figure.name])
            controls.fire, controls.area = [layout.middle(step.path[0]), at], step.attack.area
            controls.tags = [*(tag for tag in controls.tags if tag.at != at), Tag(at, controls.words.percent(foe.hurt))]


def in_words(words: Words, battle: Battle, moves: Sequence[str]) -> str:
    """The first marine to do anything is told in full, and the others are counted."""
    steps = list(steps_of(battle, moves))
    if steps[0].verb == "done" and steps[1:]:
        steps = steps[1:]
    deeds = [step for step in steps if step.marine and step.verb not in ("select", "done")]
    lead = next((step for step in [*deeds, *steps] if step.marine), None)
    parts = [label(words, step.move) for step in steps if step.verb == "order"]
    if lead:
        parts.append(_of_marine(words, [step for step in steps if step.marine == lead.marine]))
    if others := {move.split()[1] for move in moves if move.startswith("select ")} - {lead.marine if lead else ""}:
        parts.append(words.texts.plural("{count} other marine", "{count} other marines", len(others)))
    parts += [label(words, move) for move in moves if move in ("end", "abandon")]
    return THEN.join(parts)


def _of_marine(words: Words, steps: list[Step]) -> str:
    name = words.kind(steps[0].kind)
    deeds = [_deed(words, step) for step in _with_walks_joined(steps) if step.verb not in ("select", "done")]
    if len(deeds) > MOST_DEEDS:
        deeds[MOST_DEEDS - 1 : -1] = ["…"]
    if not deeds and steps[-1].verb == "select":
        return label(words, steps[-1].move)
    if not deeds:
        deeds = [words.texts("stay there") if steps[0].verb == "select" else words.texts("stop there")]
    return words.texts("{marine}: {deeds}", marine=name, deeds=THEN.join(deeds))


def _with_walks_joined(steps: list[Step]) -> Iterator[Step]:
    for verb, run in groupby(steps, key=lambda step: step.verb):
        alike = list(run)
        path = [square for step in alike for square in step.path]
        yield from [replace(alike[-1], path=path)] if verb == "to" and path[0] != path[-1] else alike


def _deed(words: Words, step: Step) -> str:
    texts, what = words.texts, step.move.partition(" ")[2]
    if step.attack:
        return _attack(words, step.attack)
    if step.verb == "to":
        return texts("move {offset}", offset=words.offset(step.path[0], step.path[-1]))
    if step.verb == "use":
        return texts("use “{card}”", card=words.card(what))
    if step.verb == "open":
        return texts("open the door")
    return texts("leave the ship") if step.verb == "leave" else label(words, step.move)


def _attack(words: Words, attack: AttackOdds) -> str:
    foe = max(attack.foes, key=lambda risk: risk.hurt)
    odds = [aiming.odds(words, foe)]
    if risk := max((friend.hurt for friend in attack.friends), default=0):
        odds.append(words.texts("risk to us {chance}", chance=words.percent(risk)))
    target = words.kind(foe.figure.looks) + (f" +{len(attack.foes) - 1}" if attack.foes[1:] else "")
    if attack.move.startswith("melee"):
        return words.texts("strike {target} ({odds})", target=target, odds=", ".join(odds))
    return words.texts("shoot {target} ({odds})", target=target, odds=", ".join(odds))
