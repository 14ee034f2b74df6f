"""The campaign: its worked examples, the squad that a rank and badges give, and its course to either end."""

import html
import json
import re

import pytest

import tablee
from tablee.core.suggestion import suggested
from tablee.display.picture import picture_of
from tablee.games.crusade import SPEC, missions
from tablee.games.crusade.rules.combat.wounds import kill
from tablee.games.crusade.rules.figures import KINDS, named
from tablee.games.crusade.rules.pieces import LEFT
from tablee.games.crusade.rules.placement import new_alien
from tablee.games.crusade.rules.squads import career
from tablee.games.crusade.series import DEFEAT, EPISODES, RETRY, VICTORY
from tablee.series import Series, kinds_of

CAMPAIGN = kinds_of(SPEC)["campaign"]
CHAPTERS = ("blood_angels", "imperial_fists", "ultramarines")
READY = "take ready_made"


def muster(rank, badges, chapter="blood_angels"):
    return tablee.load("crusade", chapters=chapter).start({"squads": [{"rank": rank, "badges": badges}]})


def hand(state, *steps):
    """The equipment and the orders of the first squad, counted."""
    for step in steps:
        state.play(step)
    squad = state.position()["squads"][0]
    return len(squad["equipment"]), len(squad["orders"])


def built(state):
    while state.view()["stage"] == "muster":
        state.play(READY if READY in state.moves() else state.moves()[-1])
    return state


def in_the_box(*careers):
    """Three squads and 32 blips, which the scores were made for."""
    squads = [{"rank": rank, "badges": badges} for rank, badges in (*careers, *[(1, 0)] * 3)[:3]]
    return built(tablee.load("crusade", players=3, boards=4, chapters=",".join(CHAPTERS)).start({"squads": squads}))


def after(battle):
    result = CAMPAIGN.result(Series.begun(CAMPAIGN, 3), battle)
    return result.points, [(squad["rank"], squad["badges"]) for squad in result.carried["squads"]]


def played(series, won, score=40):
    game = series.next_game
    battle = built(SPEC.build(game.options).start(game.position))
    battle.won = battle.primary_met = won
    for squad in battle.squads:
        squad.score = score
    return series.after(battle)


def test_the_objective_three_orks_and_four_gretchins_less_two_bolters_give_two_badges_and_six_cards():
    battle = in_the_box()
    for square, kind in zip(battle.ship.floor, ["ork"] * 3 + ["gretchin"] * 4, strict=False):
        kill(battle, new_alien(battle, named(kind, KINDS), square), 0, "shot")
    for marine in battle.figures[3:5]:
        kill(battle, marine, -1, "shot")
    battle.primary_met = True
    assert after(battle) == ([37, 30, 30], [(1, 2), (1, 1), (1, 1)])
    assert hand(muster(1, 2), READY) == (6, 1)


def test_a_squad_of_the_third_rank_with_three_badges_that_scores_8_starts_again():
    battle = in_the_box((3, 3))
    assert hand(battle) == (7, 3)
    battle.squads[0].score = 8
    assert after(battle)[1][0] == (1, 0)
    assert hand(muster(1, 0), READY) == (4, 1)


def test_five_badges_give_eight_cards_and_one_order_or_after_trading_five_and_two():
    assert hand(muster(1, 5), READY) == (8, 1)
    assert hand(muster(1, 5), "take rank", READY) == (5, 2)


@pytest.mark.parametrize(("score", "badges"), [(10, 0), (11, 1), (30, 1), (31, 2), (50, 2), (51, 3)])
def test_the_scores_for_each_badge(score, badges):
    battle = in_the_box()
    battle.squads[0].score = score
    assert after(battle)[1][0] == (1, badges)


def test_those_scores_follow_the_blips_that_each_squad_faces():
    assert [career.badge_scores(*each) for each in ((8, 1), (16, 1), (16, 2))] == [
        [8, 23, 38],
        [16, 46, 76],
        [8, 23, 38],
    ]


def test_only_after_a_win_do_the_best_squads_rise_and_never_past_the_top():
    battle = in_the_box((5, 0), (2, 0), (2, 0))
    battle.primary_met = battle.secondary_met = battle.announced = True
    battle.squads[2].score = -1
    assert after(battle) == ([45, 45, 44], [(5, 2), (2, 2), (2, 2)])
    battle.won, battle.figures[0].status = True, LEFT
    assert after(battle)[1] == [(5, 2), (3, 2), (2, 2)]


@pytest.mark.parametrize(("rank", "badges", "trades"), [(1, 3, 0), (1, 9, 2), (3, 12, 1), (4, 8, 0)])
def test_four_badges_buy_a_rank_but_not_the_top_one(rank, badges, trades):
    state = muster(rank, badges)
    for _ in range(trades):
        state.play("take rank")
    assert "take rank" not in state.moves()
    assert (state.view()["squads"][0]["rank"], state.view()["squads"][0]["badges"]) == (
        rank + trades,
        badges - 4 * trades,
    )


def test_a_rank_is_bought_before_anyone_is_taken():
    state = muster(1, 4)
    state.play("take heavy_bolter")
    assert "take rank" not in state.moves()


@pytest.mark.parametrize("chapter", CHAPTERS)
@pytest.mark.parametrize(("rank", "orders"), [(2, 2), (4, 4), (5, 4)])
def test_the_fullest_ready_made_squad_can_be_built_by_hand_and_read_back_at_each_step(chapter, rank, orders):
    ready, state = muster(rank, 3 if rank == 2 else 9, chapter), muster(rank, 3 if rank == 2 else 9, chapter)
    assert hand(ready, READY) == (7 if rank == 2 else 8, orders)
    squad = ready.position()["squads"][0]
    for name in [
        *(marine["kind"] for marine in ready.position()["figures"][:5]),
        *squad["equipment"],
        *squad["orders"],
    ]:
        state.play(f"take {name}")
        state = state.game.start(state.position())
    assert state.position() == ready.position()


@pytest.mark.parametrize(
    ("squad", "fault"),
    [({"badges": 2}, "badges but no rank"), ({"rank": 6}, "from 1 to 5"), ({"rank": 1, "badges": -1}, "from 0 to 99")],
)
def test_a_career_that_cannot_be_is_refused(squad, fault):
    with pytest.raises(tablee.InvalidPosition, match=fault):
        tablee.load("crusade").start({"squads": [squad]})


def test_outside_a_campaign_a_squad_has_no_rank():
    assert not {"rank", "badges"} & {*tablee.load("crusade").start().position()["squads"][0]}


def touches(state, focus, attribute):
    tray = picture_of(state.game, "fr").draw(state.sight(0), True, focus).tray
    found = re.findall(rf'<button id="([\w-]+)"[^>]*data-{attribute}="([^"]*)"([^>]*)', tray)
    return {name: (html.unescape(value), "data-primary" in rest) for name, value, rest in found}


def test_the_builder_urges_the_trade_that_the_bot_would_make_and_sends_all_the_orders_at_once():
    assert touches(muster(2, 7), "", "play") == {
        "trade": ('["take rank"]', False),
        "ready-made": (f'["{READY}"]', True),
    }
    state = muster(2, 8)
    assert touches(state, "", "play") == {"trade": ('["take rank"]', True), "ready-made": (f'["{READY}"]', False)}
    assert suggested(state.sight(0))[0] == "take rank"
    assert touches(state, "own", "play")["complete"][0] == f'["{READY}"]'
    focus, picks = "own", 0
    while options := [value for name, (value, _) in touches(state, focus, "focus").items() if name.startswith("take-")]:
        focus, picks = options[0], picks + 1
    plan = json.loads(
        next(value for name, (value, _) in touches(state, focus, "play").items() if name.startswith("take-"))
    )
    assert (picks, hand(state, *plan)) == (5 + 8 + 1, (8, 2))


def test_six_wins_tell_the_story_and_a_lost_mission_is_played_again():
    series, titles = Series.begun(CAMPAIGN, 1), []
    for won in (True, False, True, True, False, True, True, True):
        assert not series.is_over
        titles.append(series.next_game.options["mission"]["name"])
        assert str(CAMPAIGN.story(series)[0]).startswith(RETRY if titles.count(titles[-1]) > 1 else f"{titles[-1]}. ")
        series = played(series, won)
    assert [titles.count(title) for title in dict.fromkeys(titles)] == [1, 2, 1, 2, 1, 1]
    assert (series.is_over, CAMPAIGN.winners(series), [*map(str, CAMPAIGN.story(series))]) == (True, [0], [VICTORY])
    assert len({result.carried["squads"][0]["chapter"] for result in series.results}) == 1
    assert [*map(str, CAMPAIGN.remarks(series, 0))][2::2] == ["Legends", f"Badges: {3 + 1 + 2 + 2 + 1 + 2 + 2 + 2}"]


def test_three_losses_end_it():
    series = Series.begun(CAMPAIGN, 2, {"chapters": "ultramarines,random"})
    for won in (False, True, False, False):
        assert not series.is_over
        series = played(series, won)
    assert (series.is_over, CAMPAIGN.winners(series), [*map(str, CAMPAIGN.story(series))]) == (True, [], [DEFEAT])


def test_the_missions_are_in_both_languages_on_ships_that_never_shrink_and_use_the_new_boards():
    ours = [missions.built_in(name) for name in missions.CAMPAIGN]
    assert len(ours) == len(EPISODES)
    assert [missions.board_counts(mission)[0] for mission in ours] == [1, 2, 2, 3, 3, 3]
    assert {"barracks", "foundry", "shrine"} <= {board for mission in ours for board in mission["boards"]}
    for mission in ours:
        for text in (mission["title"], mission["briefing"], mission["primary"]["goal"], mission["secondary"]["goal"]):
            assert text["fr"] != text["en"]


def test_a_missions_record_stands_alone():
    game = played(played(Series.begun(CAMPAIGN, 1), True), True).next_game
    match, bot = tablee.Match(SPEC.build(game.options), seed=1, position=game.position), tablee.bot("normal", seed=1)
    for _ in range(40):
        match.play(match.state.name(bot.choose(match.state.sight(0))))
    again = tablee.Match.from_record(json.loads(json.dumps(match.record())))
    assert again.state.position() == match.state.position()
    assert again.state.view()["squads"][0]["rank"] == 3
