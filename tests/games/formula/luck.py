"""Whether a lone car can still finish, found by playing every choice and every roll through the rules."""

import tablee

HARMLESS = "die 10"  # in every test of the black die


class Luck:
    def __init__(self):
        self.known = {}

    def can_finish(self, state):
        view = state.position()
        if state.player == tablee.OVER:
            return bool(view["finished"])
        if view["stage"] != "gear":
            return self.can_by_some_step(state, view["stage"])
        key = (state.game, *view["cars"][0].values())
        if key not in self.known:
            self.known[key] = self.can_by_some_step(state, "gear")
        return self.known[key]

    def can_by_some_step(self, state, stage):
        """The likeliest are tried first, since one way is enough."""
        steps = [HARMLESS] if stage in ("engine", "tests") else state.moves()
        return any(self.can_finish(after(state, step)) for step in (steps[::-1] if stage == "move" else steps))


def after(state, *steps):
    later = state.copy()
    for step in steps:
        later.play(step)
    return later
