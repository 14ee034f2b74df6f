"""What holds at every step of whole games, against a plain model that knows only the edges between squares."""

from collections import Counter, defaultdict
from itertools import pairwise

import pytest

import tablee
from tablee.core.position_keys import NONE
from tablee.games.crusade.bot import preview
from tablee.games.crusade.rules.ship.blueprint import BLOCKED
from tablee.games.crusade.rules.squads.marines import attack_for
from tests.games.crusade.deck import offered, plant, play
from tests.games.crusade.random_games import moments

SEEDS = range(8)
MARINES = {
    "bolter",
    "assault_cannon",
    "plasma_gun",
    "missile_launcher",
    "pistol_and_axe",
    "glove_and_sword",
    "heavy_bolter",
}
ACTS = {"moved", "opened", "attacked", "used", "left", "picked_up"}


def is_open(ship, first, second, doors):
    """The edge between two squares side by side."""
    edge = (ship.east_edges if abs(first - second) == 1 else ship.south_edges)[min(first, second)]
    return edge != BLOCKED and edge & ~doors == 0


def can_step(ship, start, end, doors, enemies):
    (row, column), (to_row, to_column) = divmod(start, ship.width), divmod(end, ship.width)
    if max(abs(row - to_row), abs(column - to_column)) != 1 or end in enemies:
        return False
    if row == to_row or column == to_column:
        return is_open(ship, start, end, doors)
    flanks = {row * ship.width + to_column, to_row * ship.width + column}
    return not flanks <= enemies and all(is_open(ship, one, flank, doors) for one in (start, end) for flank in flanks)


def covers(ship, kind, square):
    return {square, square + 1, square + ship.width, square + ship.width + 1} if kind == "dreadnought" else {square}


class Board:
    """The ship as the events alone describe it, from a view."""

    def __init__(self, state):
        self.ship, self.doors = state.ship, state.doors
        self.figures = {figure["id"]: figure for figure in state.view()["figures"] if figure["square"]}

    def held(self, keep=lambda kind: True):
        standing = [figure for figure in self.figures.values() if keep(figure["kind"]) and figure["square"]]
        return [at for one in standing for at in covers(self.ship, one["kind"], self.ship.squares[one["square"]])]

    def enemies_of(self, kind):
        if kind in MARINES:
            return set(self.held(lambda other: other not in MARINES))
        return set() if kind == "dreadnought" else set(self.held(lambda other: other in MARINES))

    def reach(self, marine, steps):
        start = self.ship.squares[marine["square"]]
        enemies, reached = self.enemies_of(marine["kind"]), {start}
        around = [rows * self.ship.width + columns for rows in (-1, 0, 1) for columns in (-1, 0, 1)]
        for _ in range(steps):
            reached |= {
                at + way
                for at in reached
                for way in around
                if 0 <= at + way < self.ship.size and can_step(self.ship, at, at + way, self.doors, enemies)
                if self.ship.board_of[at + way] != NONE or self.ship.board_of[at] == NONE
            }
        return {self.ship.names[at] for at in reached - set(self.held()) if self.ship.board_of[at] != NONE}

    def follow(self, event):
        figure = event.get("figure")
        if event["kind"] in ACTS and figure:
            assert figure["id"] in self.figures, f"a figure that is not there acts: {event}"
        if event["kind"] == "moved":
            self.check_path(figure["kind"], [self.ship.squares[name] for name in event["path"]])
            self.figures[figure["id"]] = figure | {"square": event["path"][-1]}
        elif event["kind"] == "opened":
            self.doors |= 1 << self.ship.door_names.index(event["door"])
        elif event["kind"] == "teleported":
            self.figures |= {each["id"]: each for each in event["figures"]}
        elif event["kind"] == "event_effect":
            self.doors &= ~sum(1 << self.ship.door_names.index(door) for door in event.get("doors", []))
        elif event["kind"] in ("killed", "left", "blip_lifted"):
            del self.figures[figure["id"]]
        elif event["kind"] in ("revealed", "blip_placed", "appeared"):
            self.figures[figure["id"]] = figure

    def check_path(self, kind, path):
        enemies = self.enemies_of(kind)
        for start, end in pairwise(path):
            for part in covers(self.ship, kind, start):
                assert can_step(self.ship, part, part + end - start, self.doors, enemies), (kind, path)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_dead_never_act_and_nobody_moves_through_a_wall_a_closed_door_or_an_enemy(seed):
    moves = 0
    for state, move in moments(seed):
        after = state.copy()
        after._events = []
        after.play(move)
        events = [event.whole() for event in after._events]
        board = Board(state)
        for event in events:
            board.follow(event)
            moves += event["kind"] == "moved"
    assert moves > 0


@pytest.mark.parametrize("seed", SEEDS)
def test_there_is_always_a_move_and_no_two_figures_share_a_square(seed):
    for state, _ in moments(seed):
        held = Board(state).held()
        assert state.moves()
        assert sorted(held) == [square for square, figure in enumerate(state.occupant) if figure != NONE]


@pytest.mark.parametrize("seed", SEEDS[:4])
def test_a_marine_reaches_what_the_model_reaches_by_the_path_of_the_preview(seed):
    for state, move in moments(seed, max_rounds=5):
        if move.startswith("select"):
            marine = next(figure for figure in state.figures if move.endswith(f" {figure.name}"))
            promised = {state.ship.names[square] for square in preview.paths(state, marine)}
            assert promised == offered(play(state.copy(), move), "to")
        if move.startswith("to "):
            view = state.view()
            assert offered(state, "to") == Board(state).reach(
                view["figures"][state.turn.marine], view["active"]["steps_left"]
            )
            path = preview.paths(state, state.figures[state.turn.marine])[state.ship.squares[move[3:]]]
            after = state.copy()
            after._events = []
            assert play(after, move)._events[0].facts["path"] == state.square_names(path)


def advised(state, target):
    """The choice that the preview assumes, while an attack is under way."""
    moves = state.moves()
    if "keep" in moves:
        return state.name(state.game.heuristic(state, tablee.Rng(0)))
    return f"hit {target}" if f"hit {target}" in moves else moves[0]


def endings(state, target, chance=1.0):
    """Every way that the attack under way may end, with its chance."""
    if (
        state.player == tablee.OVER
        or state.view()["asking"] in ("act", "select")
        or state.moves()[0].startswith("event")
    ):
        yield state, chance
    elif state.player != tablee.CHANCE:
        yield from endings(play(state.copy(), advised(state, target)), target, chance)
    elif state.view()["attack"] is None:
        yield state, chance
    else:
        for action, weight in state.chances():
            yield from endings(play(state.copy(), state.name(action)), target, chance * weight / 6)


def check_odds(state, move):
    risks = preview.risks(state, attack_for(state, state.action_named(move)))
    found = defaultdict(Counter)
    for end, chance in endings(play(state.copy(), move), move.split()[1]):
        for before, after in zip(state.figures, end.figures, strict=False):
            if before.life > after.life:
                found[before.id][before.life - after.life] += chance
    for risk in risks:
        losses = found.pop(risk.figure.id, Counter())
        assert risk.losses[1:] == pytest.approx([losses[lost] for lost in range(1, risk.figure.life + 1)])
        assert sum(risk.losses) == pytest.approx(1)
    assert not found or state.figures[state.turn.marine].kind.name == "assault_cannon"


@pytest.mark.parametrize("seed", SEEDS[:3])
def test_the_odds_of_the_preview_are_those_of_the_attack(seed):
    attacks_made = [(state.copy(), move) for state, move in moments(seed) if move.startswith("shoot")]
    assert attacks_made
    for state, move in attacks_made[:6]:
        check_odds(state, move)


@pytest.mark.parametrize(
    ("marine", "cards", "move"),
    [
        ("pistol_and_axe", ["bionic_arm"], "melee alien1"),
        ("bolter", ["bolt_pistols", "assault_blades"], "melee alien1"),
        ("heavy_bolter", ["bionic_eye", "targeter_heavy_bolter", "combi_weapon"], "shoot east"),
        ("missile_launcher", ["targeter_missile_launcher", "force_field"], "shoot e9"),
        ("assault_cannon", ["targeter_assault_cannon"], "shoot alien1"),
    ],
)
def test_the_odds_of_the_preview_count_friends_cards_and_rerolls(marine, cards, move):
    state = plant(f"{marine} d9", "ork e9", "plasma_gun d10", "dreadnought f9", "bolter k9", equipment=cards)
    check_odds(play(state, "select marine0"), move)
