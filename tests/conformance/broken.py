"""The toy game, spoilt in one way at a time. Each flaw names the rule that must catch it."""

import dataclasses
import itertools

import tablee
from tests.conformance.toy import BETS, DECK, DUEL, NAMES, PASS, RAISE, Duel, DuelState

FLAWS = {}
EVER_RISING = itertools.count()


def flaw(name, rule, /, **methods):
    """`setup` and `heuristic` replace the game's methods, and any other replaces the state's."""
    of_game = {key: methods.pop(key) for key in ("setup", "heuristic") if key in methods}
    FLAWS[name] = (rule, type(name, (DuelState,), methods), of_game)


class BrokenDuel(Duel):
    def __init__(self, spec, options, rules):
        _, self.state_class, self.replaced = FLAWS[options["flaw"]]
        super().__init__(spec, options, rules)

    def state_at(self, cards, bets):
        return self.state_class(self, cards, bets)

    def setup(self, position):
        return self.replaced.get("setup", Duel.setup)(self, position)

    def heuristic(self, state, rng):
        return self.replaced.get("heuristic", Duel.heuristic)(self, state, rng)


def broken_game(name, **changes):
    option = tablee.Choice(name="flaw", label="Flaw", help="What is wrong.", default=name, choices={name: name})
    return dataclasses.replace(DUEL, game=BrokenDuel, options=[*DUEL.options, option], **changes).build({})


def altered(method, change):
    """The sound method, with `change(state, answer)` made to its answer."""
    return lambda self, *arguments: change(self, getattr(DuelState, method)(self, *arguments))


def followed_by(method, mischief):
    return altered(method, lambda self, answer: (mischief(self), answer)[1])


def forget_bets(state):
    state.bets.clear()
    state.settle()


def flip_first_bet(state):
    state.bets[:1] = [RAISE - bet for bet in state.bets[:1]]


def seat_a_stranger(state):
    state.player = 7 if state.player == 1 else state.player


def stop_after_a_bet(state, actions):
    return [] if state.bets else actions


def outcome_with(**changes):
    return altered("result", lambda self, outcome: outcome | changes)


def weighing(weight):
    return altered("chances", lambda self, chances: [(action, weight) for action, _ in chances])


def play_anything(state, move):
    state.perform(state.action_named(move) if move in state.moves() else state.actions()[0])


def punish_illegal_moves(state, move):
    if move not in state.moves():
        state.bets[:1] = [9]
    state.perform(state.action_named(move))


def lose_the_cards(game, position):
    state = Duel.setup(game, position)
    state.cards = [0] * len(state.cards)
    return state


def keep_the_position(game, position):
    state = Duel.setup(game, position)
    state.bets = position["bets"].value or state.bets
    return state


def perform_and_remember(state, action):
    """Keeps a count that only the outcome shows."""
    state.steps_made = getattr(state, "steps_made", 0) + 1
    DuelState.perform(state, action)


def with_the_count(state, twin):
    twin.steps_made = getattr(state, "steps_made", 0)
    return twin


def setup_guessing_the_count(game, position):
    """Right once the game is over, so that only playing on from a position shows the loss."""
    state = Duel.setup(game, position)
    state.steps_made = game.players + BETS if state.player == tablee.OVER else 0
    return state


def sharing_events(state, twin):
    twin._events = state._events
    return twin


COUNT_IN_OUTCOME = altered("result", lambda self, outcome: outcome | {"reason": f"{self.steps_made} steps"})

flaw("endless", "every game ends", perform=followed_by("perform", forget_bets))
flaw("crash", "every legal action can be applied", perform=lambda self, action: 1 / 0)
flaw("no such seat", "the player is a seat", settle=followed_by("settle", seat_a_stranger))
flaw("stuck", "a live state has a move", actions=altered("actions", stop_after_a_bet))
flaw("moves when over", "one that is over has none", actions=altered("actions", lambda self, found: found or [PASS]))

flaw("unsorted", "actions are sorted", actions=altered("actions", lambda self, found: found[::-1]))
flaw("repeated", "actions are sorted", actions=altered("actions", lambda self, found: found[:1] + found))
flaw("unbounded", "actions are sorted", actions=altered("actions", lambda self, found: [*found, len(NAMES)]))
flaw("negative", "actions are sorted", actions=altered("actions", lambda self, found: [-1, *found]))
flaw("namesakes", "names are unique", name=altered("name", lambda self, name: name.split()[0]))
flaw("accented", "names are unique", name=altered("name", lambda self, name: name.replace("a", "à")))

flaw("weightless", "positive whole weights", chances=weighing(0))
flaw("fractional", "positive whole weights", chances=weighing(0.5))
flaw("overweight", "positive whole weights", chances=weighing(2**30))
flaw("missing chance", "chances are the actions", chances=altered("chances", lambda self, found: found[1:]))
flaw("chance at a choice", "chances are the actions", chances=lambda self: DECK.copy())

flaw("wrong winner", "scores and outcome", result=outcome_with(places=[1, 2], winners=[1]))
flaw("missing place", "scores and outcome", result=outcome_with(places=[1], winners=[0]))
flaw("missing points", "scores and outcome", result=outcome_with(points=[3]))
flaw("no reason", "scores and outcome", result=outcome_with(reason=""))
flaw("wrong scores", "scores and outcome", scores=lambda self: [0.5, 0.5])

flaw(
    "own dice",
    "the same steps give the same game",
    perform=followed_by("perform", lambda self: self.cards.__setitem__(0, next(EVER_RISING))),
)

flaw("tuple in position", "JSON-able", position=altered("position", lambda self, found: found | {"bets": (1,)}))
flaw("set in view", "JSON-able", describe=altered("describe", lambda self, found: found | {"seen": {1}}))
flaw("lent position", "belongs to the caller", position=lambda self: {"cards": self.cards, "bets": self.bets})
flaw("lent view", "belongs to the caller", describe=altered("describe", lambda self, view: view | {"bets": self.bets}))
flaw(
    "lent actions",
    "belongs to the caller",
    actions=altered("actions", lambda self, found: vars(self).setdefault(f"actions of {self.player}", found)),
)

flaw("shallow copy", "copies are", copy=lambda self: type(self)(self.game, self.cards.copy(), self.bets))
flaw("partial copy", "copies are", copy=lambda self: type(self)(self.game, self.cards.copy(), []))
flaw("lossy position", "positions round-trip", setup=lose_the_cards)
flaw("kept position", "positions round-trip", setup=keep_the_position)
flaw(
    "position loses the future",
    "positions round-trip",
    perform=perform_and_remember,
    result=COUNT_IN_OUTCOME,
    copy=altered("copy", with_the_count),
    resample=altered("resample", with_the_count),
    setup=setup_guessing_the_count,
)
flaw("lossy pickle", "pickles round-trip", __reduce__=lambda self: (self.game.start, ()))

flaw("plays another move", "playing a name", play=lambda self, move: self.perform(self.actions()[0]))
flaw("plays anything", "an illegal name", play=play_anything)
flaw("punishes", "an illegal name", play=punish_illegal_moves)
flaw("unweighted", "random_action", random_action=lambda self, rng: rng.pick(self.actions()))
flaw("bad advice", "the heuristic", heuristic=lambda game, state, rng: len(NAMES) - 1)
flaw("restless", "random_action", random_action=followed_by("random_action", forget_bets))

flaw("view shows all", "a sight shows", describe=lambda self, seat: self.position())
flaw("forgets own card", "a sight shows", resample=lambda self, seat, rng: DuelState.resample(self, None, rng))
flaw("impossible sample", "a sample agrees", guess=lambda self, card, rng: 9)
flaw("unseeded sample", "a sample agrees", guess=lambda self, card, rng: next(EVER_RISING) % len(DECK))
flaw("tainted sample", "depends only on", guess=lambda self, card, rng: (card + rng.below(len(DECK))) % len(DECK))
flaw("peeking sample", "depends only on", guess=lambda self, card, rng: card)

flaw("set in event", "events are", perform=followed_by("perform", lambda self: self.tell("odd", seen={1})))
flaw("lent event", "events are", perform=followed_by("perform", lambda self: self.tell("odd", bets=self.bets)))
flaw("telling copy", "events are", copy=altered("copy", sharing_events))
flaw(
    "telling matters",
    "events are",
    perform=followed_by("perform", lambda self: self.telling and self.player == tablee.OVER and flip_first_bet(self)),
)
flaw(
    "unsteady events",
    "records round-trip",
    perform=followed_by("perform", lambda self: self.tell("odd", count=next(EVER_RISING))),
)
