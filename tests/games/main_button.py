"""Plays as someone who always touches what the picture marks `data-primary`."""

import json
from html.parser import HTMLParser

import tablee

MOST_TOUCHES = 12


class Marked(HTMLParser):
    """The elements of a drawing that are coloured or marked as the main button, and the moves of all that play."""

    def __init__(self, drawing):
        super().__init__()
        self.primaries, self.plans = [], []
        self.feed(drawing.board + drawing.tray)

    def handle_starttag(self, tag, attributes):
        found = dict(attributes)
        if "data-primary" in found or "primary" in found.get("class", "").split():
            self.primaries.append(found)
        if "data-play" in found:
            self.plans.append(json.loads(found["data-play"]))


def primary(picture, state, focus=""):
    [found] = Marked(picture.draw(state.sight(state.player), True, focus)).primaries
    assert "data-primary" in found
    return found


def trusted(picture, state, focus=""):
    """The moves that are sent in the end."""
    for _ in range(MOST_TOUCHES):
        touched = primary(picture, state, focus)
        if "data-play" in touched:
            return json.loads(touched["data-play"])
        focus = touched["data-focus"]
    raise AssertionError("the main button never makes a move")


def play_as_the_bot(picture, seed):
    """A whole game by the main button, each move checked against the `normal` bot's. Returns the moves."""
    state, rng, bot, made = picture.game.start(), tablee.Rng(seed), tablee.bot("normal", seed=seed), []
    while state.player != tablee.OVER:
        if state.player == tablee.CHANCE:
            state.apply(state.random_action(rng))
            continue
        for move in trusted(picture, state):
            assert move == state.name(bot.choose(state.sight(state.player)))
            state.play(move)
            made.append(move)
    return made


def random_plan(state, rng):
    """Any moves that the seat could make in a row, cut short now and then."""
    after, plan = state.copy(), []
    while after.player == state.player and (not plan or rng.random() < 0.9):
        plan.append(rng.choice(after.moves()))
        after.play(plan[-1])
    return plan


def show_everything(picture, state):
    """All that a table or a replay asks of a picture at one step."""
    sight = state.sight(max(state.player, 0))
    assert picture.draw_open(state).board
    assert picture.draw(sight, state.player >= 0).board
    assert picture.lessons(sight, state.player >= 0)
    assert "None" not in " ".join(picture.summary(sight))
