"""Races of several laps, other decks and another range, in the rules, for the bots and at the table."""

import random

import pytest

import tablee
from tablee.display.picture import picture_of, tried
from tablee.display.texts import Texts
from tablee.testing import check_game
from tests.games.karts import model
from tests.games.karts.random_races import crowded_position, random_options, random_step, random_variant
from tests.games.karts.test_properties import assert_position_round_trips
from tests.games.karts.track import Race, jack, king, queen, ten
from tests.games.main_button import show_everything

NO_ITEMS = dict.fromkeys(model.DRAWS, "none")
NO_MEDIUM = {"red_cards": 0, "green_cards": 0, "mushroom_deck": "weak"}


def log_of(race, *steps):
    picture = picture_of(race.state.game, "en")
    return [line.striptags() for event in tried(race.state, *steps) if (line := picture.line(event))]


def choice_of(race):
    return race.state.name(race.state.game.heuristic(race.state, tablee.Rng(0)))


def test_a_kart_drives_past_the_corridor_until_its_last_lap():
    assert Race(ten(61), king(3), laps=2).roll(6).at == [67, 3]
    assert Race(ten(117), jack(3), laps=2).roll(6).at == [123, 0]
    assert Race(ten(69), king(30), laps=2).roll(1).player != tablee.OVER
    assert Race(ten(125), king(30), laps=2).roll(1).state.scores() == [1, 0]


def test_karts_meet_whatever_their_laps_and_a_crash_keeps_the_lap():
    assert Race(ten(9), jack(68), laps=2).roll(3).at == [12, "inn5"]
    assert Race(ten(65), jack(12), laps=2).roll(3).at == [68, "inn1"]
    assert Race(ten(61), jack(63), laps=2).roll(2).at == [63, "inn4"]


def test_lapping_the_ten_makes_him_surge():
    assert Race(king(65), ten(10), laps=2).roll(4).at == [69, 12]


def test_a_green_shell_flies_past_the_foot_unless_the_way_turns_there():
    assert Race(ten(62, "green"), king(8), laps=2).play("throw").at == [62, "inn1"]
    assert Race(ten(118, "green"), king(8), laps=2).play("throw").at == [118, 8]


def test_a_blue_shell_meets_a_leader_who_is_a_lap_ahead_the_first_time_round():
    race = Race(ten(9, "blue"), king(68), jack(20), laps=2).play("throw")
    assert (race.at, race.player) == ([9, "inn5", 20], 0)


@pytest.mark.parametrize(("reach", "victim", "ends"), [(3, 12, "inn1"), (3, 13, 13), (30, 39, "inn3"), (30, 40, 40)])
def test_a_red_shell_flies_as_far_as_its_range(reach, victim, ends):
    assert Race(ten(9, "red"), king(victim), red_range=reach).play("throw").at[1] == ends


def test_a_position_must_be_on_the_route_and_within_the_cards():
    for horse, options in ((ten(127), {"laps": 2}), (ten("inn9"), {"laps": 2}), (ten(9, "star"), {"star_cards": 0})):
        with pytest.raises(tablee.InvalidPosition):
            Race(horse, king(30), **options)


def test_a_place_draws_from_its_deck_as_the_options_fill_it():
    options = {"first_draws": "strong", "blue_cards": 0, "storm_cards": 5, "trap_deck": "strong"}
    assert Race(ten(13), king(1), jack(2), queen(3), **options).roll(1).draws == {"trap": 4, "storm": 5, "star": 1}
    assert Race(ten(13), king(1), **options).roll(1).draws == {"trap": 2, "storm": 3, "star": 1}


def test_with_two_stars_in_the_deck_one_stops_behind_the_other():
    race = Race(ten(9, "star"), jack(12, star=True), star_cards=4)
    assert log_of(race, "use", "roll", "die 3")[2] == "Player 1 stops: one star cannot get past another."
    assert race.at == [11, 12]


def test_a_place_with_no_deck_draws_nothing_and_the_log_says_nothing_of_it():
    assert log_of(Race(ten(13), king(1), first_draws="none"), "roll", "die 1") == ["Player 1 rolls 1."]


def test_an_empty_deck_is_refused_only_if_someone_draws_from_it():
    with pytest.raises(tablee.InvalidOption, match="the medium deck is empty, but option middle_draws") as refusal:
        tablee.load("karts", **NO_MEDIUM)
    assert "le paquet moyen est vide, mais l’option «\u00a0Paquet du peloton" in Texts("fr").error(refusal.value)
    tablee.load("karts", **NO_MEDIUM, players=2)
    tablee.load("karts", **NO_MEDIUM, middle_draws="none")


def test_the_bot_throws_a_red_shell_only_within_its_range():
    assert choice_of(Race(ten(9, "red"), king(34), red_range=30).roll(1, "go")) == "throw"
    assert choice_of(Race(ten(9, "red"), king(20), red_range=5).roll(1, "go")) == "end"


def test_the_bot_lays_a_trap_for_a_leader_who_is_about_to_lap_it():
    assert choice_of(Race(ten(18, "trap"), king(68), laps=2).roll(1, "go")) == "drop"
    assert choice_of(Race(ten(18, "trap"), king(80), laps=2).roll(1, "go")) == "end"


def test_the_bot_spends_a_ghost_for_a_new_item_only_if_it_would_get_another():
    horses = (ten(12, "ghost"), king(40))
    assert choice_of(Race(*horses).roll(3)) == "use"
    assert choice_of(Race(*horses, last_draws="none").roll(3)) == "go"


def test_the_evaluation_counts_laps_and_fears_a_shell_that_is_in_range():
    def chance(*horses, **options):
        state = Race(*horses, **options).state
        return state.game.evaluate(state)[0]

    assert chance(ten(66), jack(30), laps=2) > 0.8 > 0.5 > chance(ten(10), jack(30), laps=2)
    assert chance(ten(34), jack(9, "red"), red_range=30) < chance(ten(34), jack(9, "red"))


def test_the_log_tells_each_new_lap_once_and_names_inns_as_the_board_does():
    assert "Player 1 begins lap 2 of 3." in log_of(Race(ten(62), king(1), laps=3), "roll", "die 2")
    assert "Player 1 begins the last lap." in log_of(Race(ten(62), king(1), laps=2), "roll", "die 2")
    assert log_of(Race(ten("inn5"), king(1), laps=2), "roll", "die 2") == ["Player 1 rolls 2."]
    assert log_of(Race(ten(23), jack(80), laps=2), "roll", "die 1")[-1].endswith("goes back to inn 2.")


def test_the_log_gives_no_false_reason_for_a_draw():
    lines = log_of(Race(ten(13), king(1), first_draws="strong"), "roll", "die 1", "item star")
    assert lines[-1] == "Player 1 took a corner, and draws a star."


def test_the_table_shows_each_karts_lap_and_marks_the_leader_who_seems_to_be_behind():
    state = Race(ten(30), king("inn5"), laps=3).state
    drawing = picture_of(state.game, "en").draw_open(state)
    assert [badge.striptags() for badge in drawing.badges] == ["2nd Lap 1/3", "1st Lap 2/3"]
    assert "Lap 2/3" in drawing.board
    assert "Lap 1/3" in picture_of(state.game, "en").draw(state.sight(0), True).board
    assert {kart[0] for kart in drawing.board.split('id="kart-')[1:] if "rosette" in kart} == {"1"}


def test_the_printed_cards_are_those_of_the_race():
    def cards(**options):
        return picture_of(tablee.load("karts", **options), "en").printables()[0].cut_outs

    assert (len(cards()), len(cards(star_cards=5, trap_cards=1)), len(cards(**NO_ITEMS))) == (25, 26, 4)
    assert sum("Items for everyone" in card.face for card in cards(first_draws="medium", last_draws="medium")) == 7


def test_any_variant_is_shown_evaluated_and_read_back_at_every_step():
    rng = random.Random(1)
    for _ in range(25):
        variant = random_variant(rng)
        game = tablee.load("karts", **random_options(rng) | variant)
        picture, state = picture_of(game, "fr"), game.start(crowded_position(rng, game.players, **variant))
        for _ in range(8):
            show_everything(picture, state)
            assert_position_round_trips(state)
            if state.player == tablee.OVER:
                break
            assert sum(game.evaluate(state)) == pytest.approx(1)
            state.play(random_step(rng, state))


@pytest.mark.parametrize("options", [{"laps": 2, "red_range": 40, "first_draws": "medium"}, NO_ITEMS])
def test_a_variant_conforms(options):
    check_game(tablee.load("karts", **options), games=2)
