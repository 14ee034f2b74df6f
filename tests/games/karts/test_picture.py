"""Rare positions at the table."""

import tablee
from tablee.core.picture import picture_of


def test_a_last_point_that_moves_the_kart_nowhere_is_drawn():
    horses = [{"kart": "king", "at": 51}, {"kart": "queen", "at": 50, "item": "red"}]
    move = {"stage": "moving", "seat": 1, "die": 2, "points": 1, "leg": 1, "from_inn": True, "entered": True}
    state = tablee.load("karts", players=2).start({"turn": 1, "horses": horses, "move": move})
    drawing = picture_of(state.game, "en").draw(state.sight(1), True)
    assert 'id="stop-1"' in drawing.board
    assert 'id="destination"' not in drawing.board
    assert "&#34;go&#34;" in drawing.tray
