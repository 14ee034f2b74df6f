"""What the table urges is what the `normal` bot would do, and no touch costs more than it says."""

import pytest

import tablee
from tablee.core.suggestion import as_planned, suggested
from tablee.display.picture import picture_of
from tests.games.crusade.deck import hold, plant, play
from tests.games.crusade.pages import Page
from tests.games.crusade.random_games import moments

MOST_TOUCHES = 4
LONGEST_LABEL = 150


def follow(state, focus=""):
    """The moves that come of touching what is urged, again and again."""
    for _ in range(MOST_TOUCHES):
        page = Page(state, focus)
        (urged,) = page.urged
        assert page.green() in ([], [urged])
        if plan := page.plan(urged):
            return plan
        focus = page.focus(urged)
    raise AssertionError(f"no move comes of {focus}")


@pytest.mark.parametrize(
    ("mission", "options"),
    [
        ("cold-heart", {"chapters": "blood_angels"}),
        ("warlord", {"chapters": "ultramarines"}),
        ("black-box", {"players": 2, "chapters": "imperial_fists,random"}),
        ("long-walk", {"boards": 2, "sergeant_life": 1}),
        ("cold-heart", {"boards": 2, "max_rounds": 3}),
    ],
)
def test_following_the_main_button_plays_a_whole_mission_as_the_bot_would(mission, options):
    game, dice = tablee.load("crusade", **{"mission": mission, "boards": 1, **options}), tablee.Rng(3)
    state = game.start()
    while state.player != tablee.OVER:
        if state.player == tablee.CHANCE:
            state.apply(state.random_action(dice))
            continue
        for move in follow(state):
            assert move == state.name(game.heuristic(state.copy(), tablee.Rng(0)))
            state.play(move)


def test_whatever_a_player_has_done_or_touched_one_thing_is_urged_and_it_leads_to_a_move():
    rng, tried = tablee.Rng(1), 0
    for seed in range(4):
        for state, _ in moments(seed, max_rounds=4):
            if state.player >= 0 and rng.below(5) == 0:
                page = Page(state)
                foci = ["", *filter(None, map(page.focus, page.elements))]
                play(state.copy(), ", ".join(follow(state, foci[rng.below(len(foci))])))
                tried += 1
    assert tried > 50


def test_a_certain_miss_is_rolled_again_and_the_odds_shown_count_on_that():
    state = plant("assault_cannon d9", "android k9", equipment=["targeter_assault_cannon"])
    # Of 36 rolls 14 hit. A second roll saves 9 double blanks 1 time in 6, 7 whose best is 1 2 in 6, and 6 twos 3 in 6.
    assert Page(state).tags() == [("", f"{(14 + 9 / 6 + 7 * 2 / 6 + 6 * 3 / 6) / 36:.0%}")]
    page = Page(play(state, "select marine0, shoot alien1, dice 1 1"))
    assert page.green() == ["reroll-1"]
    assert page.drawing.labels["keep"] == "Keep (Android, death 0%)"
    assert page.drawing.labels["reroll 1"] == "Roll die 1 again (Android, death 33%)"


@pytest.mark.parametrize(("dice", "urged"), [("1 1 3 0", "reroll-1"), ("1 0 0 0", "keep"), ("2 1 3 1", "reroll-2")])
def test_a_blow_is_rolled_again_against_the_defence_that_is_on_the_table(dice, urged):
    state = plant("pistol_and_axe d9", "android e9", equipment=["bionic_arm"])
    assert Page(play(state, f"select marine0, melee alien1, dice {dice}")).urged == [urged]


def test_a_card_says_first_whom_it_binds_and_another_marine_can_take_it():
    state = plant("pistol_and_axe f9 life=2", "assault_cannon f10", equipment=["medi_kit"], orders=["fire"])
    asking = Page(state, Page(state, "marine0").focus("card-medi_kit"))
    assert asking.drawing.ask == "Axe sergeant plays it, and must act next. No order can follow. Play it?"
    assert Page(state, asking.focus("member-1")).plan("confirm") == ["select marine1", "use medi_kit"]


def test_a_marine_who_has_only_played_a_card_does_not_lose_his_turn_unasked():
    state = plant("pistol_and_axe f9", "assault_cannon f10", equipment=["blind_grenades"])
    play(state, "select marine0, use blind_grenades")
    for touched in ("member-1", "figure-1"):
        asking = Page(state, Page(state).focus(touched))
        assert "loses the rest of it" in asking.drawing.ask
        assert (asking.plan("confirm"), asking.urged) == (["done"], ["cancel"])


def test_a_card_goes_with_the_marine_who_is_acting_and_so_binds_nobody():
    state = play(plant("bolter f9", "bolter f10", equipment=["blind_grenades"]), "select marine0, to l9")
    asking = Page(state, Page(state, "marine1").focus("card-blind_grenades"))
    assert (asking.drawing.ask, asking.plan("confirm")) == ("Play this card?", ["use blind_grenades"])


def test_only_the_bearer_is_urged_to_leave():
    state = plant("bolter d9", "bolter d10", game=hold("carry"), bearer=1)
    escort = Page(state, "marine0")
    assert "leave" not in escort.urged + escort.green()
    assert "leave" not in escort.drawing.ask
    assert Page(state, escort.focus("leave")).urged == ["cancel"]
    assert Page(state, "marine1").green() == ["leave"]
    assert follow(state, "marine1") == ["select marine1", "leave"]


@pytest.mark.parametrize(
    ("plan", "words"),
    [
        ("select marine0, to f9, shoot alien2", "Bolter marine: move 2 right → shoot Gretchin (death 56%)"),
        ("order fire, select marine0, done", "Order: Fire → Bolter marine: stay there"),
        (
            "select marine1, leave, select marine0, done, end",
            "Plasma gun: leave the ship → 1 other marine → End the turn",
        ),
        ("select marine1", "Choose: Plasma gun #1, d10"),
        ("end", "End the turn"),
    ],
)
def test_a_plan_is_named_whole(plan, words):
    state = plant("bolter d9", "plasma_gun d10", "gretchin k9", orders=["fire"])
    assert picture_of(state.game, "en").plan_label(state.sight(0), plan.split(", ")) == words


def test_a_plan_is_drawn_with_its_path_its_line_of_fire_and_its_odds():
    state, plan = plant("bolter d9", "gretchin j4"), ["select marine0", "to j9", "shoot alien1"]
    page = Page(state, picture_of(state.game, "en").focus_for(state.sight(0), *plan))
    assert (page.plan("to-j9"), page.tags()) == (plan[:2], [("", "56%")])
    assert page.html.count('class="c-way"') == page.html.count('class="c-fire"') == 1


@pytest.mark.parametrize("seed", range(3))
def test_any_plan_has_words_and_a_place_on_the_board(seed):
    made = [(state.copy(), move) for state, move in moments(seed, max_rounds=4)]
    picture = picture_of(made[0][0].game, "fr")
    for index in range(seed, len(made), 4):
        state, move = made[index]
        if state.player < 0:
            continue
        sight = state.sight(state.player)
        for plan in ([move], as_planned(sight, [move for _, move in made[index:]]), suggested(sight)):
            assert 0 < len(picture.plan_label(sight, plan)) <= LONGEST_LABEL
            focus = picture.focus_for(sight, *plan)
            page = Page(state, focus)
            touches = filter(None, map(page.plan, page.elements))
            shown = any(touch[: len(plan)] == plan[: len(touch)] for touch in touches)
            assert shown or focus in map(page.focus, page.elements) or move.startswith("take "), plan


def test_a_half_built_squad_is_all_in_its_focus_and_survives_escape():
    state = tablee.Match(hold(chapters="imperial_fists"), seed=1).state
    page = Page(state, Page(state).focus("own"))
    for _ in range(9):
        focus = page.focus(max((name for name in page.elements if name.startswith("take-")), key=len))
        page = Page(state, focus)
        assert page.drawing.on_escape == focus
    assert len(focus) <= 500
    assert page.plan("take-fire") == [*focus.split(",")[1:], "take fire"]
    assert state.view()["figures"] == []


def test_escape_leads_from_a_question_back_to_its_marine():
    assert Page(plant("bolter d9", "bolter d10", "ork k10"), "marine1|shoot alien2").drawing.on_escape == "marine1"
