"""How long is left, and whether it is still worth it."""

from tablee.games.crusade.aliens.tasks import DRAW_EVENT
from tablee.games.crusade.model.battle import ALIENS, FINISHED, SQUADS, Battle
from tablee.games.crusade.picture.words import Words
from tablee.games.crusade.squads.prospects import rounds_left, why_lost


def turns_left(battle: Battle) -> int:
    """Of each squad, this one included. The round limit or the events may run out first."""
    if battle.stage != ALIENS:
        return 0 if battle.stage == FINISHED else rounds_left(battle)
    drawn = all(task.kind != DRAW_EVENT for task in battle.tasks)
    return min(battle.crusade.max_rounds - battle.round, sum(battle.deck) + drawn)


def is_last_turn(battle: Battle) -> bool:
    return battle.stage == SQUADS and rounds_left(battle) == 1


def explanation(words: Words, battle: Battle) -> str:
    return words.texts(
        "This is round {round}, and the mission ends after round {last} at the latest. Whoever is then aboard is lost.",
        round=battle.round,
        last=battle.round + max(0, turns_left(battle) - (battle.stage != ALIENS)),
    )


def loss(words: Words, battle: Battle) -> str:
    """Why the mission can no longer be won, or ""."""
    why = why_lost(battle)
    if why == "too_few":
        return words.texts("The mission can no longer be won: too few marines are left.")
    return words.texts("The mission can no longer be won: the way out is too far for the time left.") if why else ""
