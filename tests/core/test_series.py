"""The kinds of series, with no table."""

import pytest

import tablee
from tablee.series import GameResult, Series, kinds_of


def begun(game_id, kind, players, options=None, settings=None, documents=()):
    return Series.begun(kinds_of(tablee.load(game_id).spec)[kind], players, options, settings, documents)


def with_results(series, *places, points=None):
    results = [GameResult(points or [len(each) - place for place in each], each) for each in places]
    return Series(series.kind, series.players, series.options, series.settings, series.documents, results)


def played(game_id, series):
    coming = series.next_game
    match = tablee.Match(tablee.load(game_id, **coming.options), len(series.results), coming.position)
    while match.state.player != tablee.OVER:
        match.play(match.moves()[-1])
    return match


def test_a_cup_gives_a_point_for_each_rival_beaten_and_the_first_to_play_moves_round():
    series, firsts = begun("karts", "cup", 3, {"max_rounds": 2}, {"games": 4}), []
    while not series.is_over:
        seating, match = series.seating, played("karts", series)
        series, places = series.after(match.state), match.state.outcome()["places"]
        firsts.append(seating[0])
        for seat, player in enumerate(seating):
            assert series.results[-1].points[player] == len([other for other in places if other > places[seat]])
    assert firsts == [0, 1, 2, 0]


@pytest.mark.parametrize(
    ("places", "order"),
    [
        ([[1, 2, 3], [3, 2, 1], [1, 2, 3], [2, 3, 1]], [0, 2, 1]),
        ([[1, 2, 3], [3, 2, 1]], [2, 0, 1]),
        ([[1, 2, 3, 4], [2, 1, 4, 3], [4, 3, 1, 2], [2, 3, 4, 1]], [0, 3, 1, 2]),
    ],
    ids=["points", "wins, then the last game", "wins are level, then second places"],
)
def test_ties_are_broken_in_order(places, order):
    series = begun("karts", "cup", len(order))
    level = None if order == [0, 2, 1] else [0] * len(order)
    assert [standing.player for standing in with_results(series, *places, points=level).standings] == order


def test_partners_share_their_place():
    standings = with_results(begun("tactik", "cup", 4), [1, 3, 1, 3], [1, 3, 1, 3]).standings
    assert [(player, place) for player, place, _ in standings] == [(0, 1), (2, 1), (1, 3), (3, 3)]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_in_the_karts_cup_each_player_drives_each_kart_once(players):
    series, driven = begun("karts", "karts", players, {"max_rounds": 1, "karts": "nonsense"}), set()
    while not series.is_over:
        match = played("karts", series)
        driven |= {
            (player, horse["kart"]) for player, horse in zip(series.seating, match.state.view()["horses"], strict=True)
        }
        series = series.after(match.state)
    assert (len(series.results), len(driven)) == (4, 4 * players)


def test_a_championship_adds_a_seats_cars_up_and_gives_nothing_to_one_that_is_out():
    series = begun("formula", "championship", 5, {"cars_per_seat": 2}, {"games": 2}, ["monaco", "race-city"])
    game = tablee.load("formula", **series.next_game.options)
    for finished, points in ([9, 0, 1, 2, 3, 4, 5, 6, 7, 8], [14, 9, 5, 1, 10]), ([4, 0], [8, 0, 10, 0, 0]):
        end = game.start({"finished": finished, "out": [car for car in range(10) if car not in finished]})
        assert series.after(end).results[0].points == points
    following = tablee.load("formula", **series.after(end).next_game.options).options
    assert (following["track"]["name"], following["street"], game.options["street"]) == ("Race City", True, False)


@pytest.mark.parametrize("options", [{}, {"advanced": True, "weather": True, "build": True}, {"cars_per_seat": 2}])
def test_a_reversed_grid_puts_the_last_in_the_standings_first(options):
    series = begun("formula", "championship", 3, options, {"games": 2, "reversed_grid": True}, ["monaco"] * 2)
    assert series.next_game.position is None
    coming = with_results(series, [2, 1, 3]).next_game
    view = tablee.Match(tablee.load("formula", **coming.options), 1, coming.position).state.view()
    assert [view["cars"][car]["seat"] for car in view["standings"]] == [2, 0, 1] * options.get("cars_per_seat", 1)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("formula", "cup", 1), "needs 2 players"),
        (("karts", "cup", 2, {}, {"games": 10}), "from 2 to 9"),
        (("karts", "cup", 2, {}, {"laps": 2}), "has no option 'laps'"),
        (("formula", "championship", 2, {}, {"games": 3}, ["monaco"]), "needs 3 tracks"),
    ],
)
def test_a_series_that_cannot_be_says_why(arguments, words):
    with pytest.raises(tablee.InvalidOption, match=words):
        begun(*arguments)
