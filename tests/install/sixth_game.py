"""Run where the example game is installed: it meets `strong`, a notebook and both adapters."""

import sys

import pyspiel
from pettingzoo.test import api_test

import tablee

assert tablee.__file__.startswith(sys.prefix)
assert tablee.COMPILED

game = tablee.load("chevaux", players=2, max_rounds=20)
tablee.testing.check_game(game, games=1)

# One move sends back a rival that is nearly round, and the other does nothing much.
state = game.start({"horses": [[40, 17], [48, 0]], "die": 3})
assert state.name(tablee.bot("strong", seed=1, playouts=200).choose(state.sight(0))) == "move 2"
assert "horse-1-0" in state._repr_html_()

api_test(tablee.adapters.pettingzoo.env("chevaux", max_rounds=20), num_cycles=50)
assert "tablee_chevaux" in tablee.adapters.openspiel.register()
pyspiel.random_sim_test(pyspiel.load_game("tablee_chevaux(max_rounds=20)"), num_sims=1, serialize=True, verbose=False)
