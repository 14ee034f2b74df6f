"""The `normal` bot. How often it wins is measured by benchmarks/crusade.py."""

import pytest

import tablee
from tablee.games.crusade import missions
from tablee.games.crusade.rules.squads.deadline import why_lost
from tests.games.crusade.deck import hold, lives, plant, play, told
from tests.games.crusade.drawings import mission
from tests.games.crusade.hunting import figure

BOT = tablee.bot("normal", seed=1)


def choice(state):
    return state.name(BOT.choose(state.sight(state.player)))


def acts(state):
    """The first marine's steps, until he is done or the dice are rolled."""
    play(state, "select marine0")
    steps = []
    while state.player == 0 and "done" not in steps and "leave" not in steps:
        steps.append(choice(state))
        state.play(steps[-1])
    return steps


def test_it_takes_the_ready_made_squad_or_finishes_one_that_was_begun():
    state = hold(chapters="ultramarines").start()
    assert choice(state) == "take ready_made"
    play(state, "take heavy_bolter")
    while not state.moves()[0].startswith("end"):
        state.play(choice(state))
    assert len(state.position()["figures"]) == 5


def test_it_shoots_what_it_can_hurt_and_the_quarry_before_others():
    assert acts(plant("assault_cannon d9", "chaos_marine o9", "chaos_commander o10"))[-1] == "shoot alien2"


def test_it_does_not_fight_a_genestealer_in_melee_with_a_heavy_weapon_in_hand():
    assert acts(plant("assault_cannon h9", "genestealer i9"))[-1] == "shoot alien1"


@pytest.mark.parametrize(
    "figures",
    [("missile_launcher d9", "ork l9", "bolter m9"), ("plasma_gun d9", "ork g9", "bolter m9")],
    ids=["missile", "plasma"],
)
def test_an_area_weapon_spares_friends(figures):
    state = plant(*figures, game=hold("cross"))
    acts(state)
    area = told(state, "attacked")[0]["area"]
    assert figures[1].split()[1] in area
    assert "m9" not in area


def test_it_fires_and_then_steps_out_of_sight_of_a_gun_that_it_cannot_silence():
    state = plant("bolter i9", "gretchin d9", "dreadnought n9", game=hold("carry"))
    assert acts(state) == ["shoot alien1"]
    play(state, "dice 2 2")
    assert choice(state).startswith("to ")
    play(state, choice(state))
    assert int(state.position()["figures"][0]["square"][1:]) < 9


def test_it_opens_a_door_in_mid_move_to_fetch_the_item():
    state = plant("bolter i6", game=hold("carry"))
    assert [step.split()[0] for step in acts(state)][:2] == ["open", "to"]
    assert told(state, "picked_up")


def test_it_opens_the_door_on_a_blip_that_is_pressed_against_it():
    state = plant("bolter i5", "bolter i6", "blip chaos_commander h5")
    assert acts(state) == ["open h5-i6", "melee alien2"]


def test_it_risks_a_poor_fight_with_the_quarry_sooner_than_wait_for_ever():
    hunt = missions.vet(mission(primary={"kind": "kill", "goal": "Goal", "quarry": "dreadnought"}))
    game = tablee.load("crusade", mission=hunt)
    figures = ("pistol_and_axe i12", "dreadnought i14 life=1")
    assert acts(plant(*figures, game=game))[-1] != "melee alien1"
    assert acts(plant(*figures, game=game, round=18))[-1] == "melee alien1"


def test_it_goes_home_once_the_objective_is_met():
    assert acts(plant("bolter h9", "gretchin o15", primary_met=True, game=hold("cross"), crossed=2))[-1] == "leave"


def test_it_goes_home_when_time_runs_out_and_not_before():
    assert acts(plant("bolter h9", game=hold("carry"), deck={"frenzy": 1}))[-1] == "leave"
    assert acts(plant("bolter h9", game=hold("carry")))[-1] == "done"


def test_an_escort_stays_aboard_and_clear_of_the_hatch_until_the_bearer_has_left():
    state = plant("bolter d9", "bolter f9", game=hold("carry"), bearer=1)
    assert "leave" not in acts(state)
    assert state.position()["figures"][0]["square"] not in ("d9", "d10")


def test_it_keeps_the_order_to_fire_for_when_there_are_targets():
    squad = ("assault_cannon d9", "missile_launcher d10")
    assert choice(plant(*squad, orders=["fire"])).startswith("select")
    assert choice(plant(*squad, "genestealer n9", "android n10", orders=["fire"])) == "order fire"


def test_it_keeps_its_equipment_for_when_it_counts():
    cards = ["medi_kit", "blind_grenades"]
    assert not [
        step
        for step in acts(plant("pistol_and_axe h9 life=5", equipment=cards, game=hold("carry")))
        if step.startswith("use")
    ]
    state = plant("pistol_and_axe h9 life=2", equipment=cards, game=hold("carry"))
    acts(state)
    assert lives(state) == [6]
    assert acts(plant("glove_and_sword h9", "dreadnought i9", equipment=["melta_bomb"]))[-2] == "use melta_bomb"
    cornered = ("bolter o15", "genestealer n15", "genestealer o14", "genestealer n14")
    state = play(plant(*cornered, equipment=cards), "select marine0, shoot alien1, dice 0 0")
    assert choice(state) == "use blind_grenades"


@pytest.mark.parametrize(("dice", "step"), [("2 0", "reroll 2"), ("1 2", "keep"), ("1 1", "reroll 1")])
def test_it_rerolls_a_shot_that_has_failed(dice, step):
    state = plant("bolter d9", "android k9", equipment=["targeter_bolter"])
    assert choice(play(state, f"select marine0, shoot alien1, dice {dice}")) == step


@pytest.mark.parametrize(
    ("name", "players", "boards"), list(zip(missions.CHOICES, (1, 2, 1, 3), (2, 2, 3, 1), strict=True))
)
def test_it_plays_to_the_end_without_dithering_whatever_the_blips_hide(name, players, boards):
    game = tablee.load("crusade", mission=name, players=players, boards=boards)
    dice, state, stood = tablee.Rng(1), game.start(), set()
    while state.player != tablee.OVER:
        if state.player == tablee.CHANCE:
            state.apply(state.random_action(dice))
            stood.clear()
            continue
        (action,) = {game.heuristic(sample, dice) for sample in (state, state.sight(state.player).sample(1))}
        step = state.name(action)
        assert step not in stood
        stood = stood | {step} if step.split()[0] in ("to", "open") else set()
        state.play(step)
    assert state.round < 20


def is_absurd(state, move):
    """Leaving early with the work undone, or firing on a friend."""
    if move.startswith("shoot"):
        after = state.copy()
        after._events = []
        area = told(play(after, move), "attacked")[0]["area"]
        return any(figure["seat"] is not None and figure["square"] in area for figure in state.view()["figures"])
    at_the_exit = move == "leave" and state.figures[state.turn.marine].square in state.ship.exit_fronts
    return move == "leave" and not (at_the_exit or state.primary_met or why_lost(state) or state.round > 15)


def test_the_easy_bot_wins_less_than_normal_and_more_than_random_and_does_nothing_absurd():
    game, wins = tablee.load("crusade", mission="long-walk"), {}
    for name in ("normal", "easy", "random"):
        wins[name] = 0
        for seed in range(20):
            bot, dice, state = tablee.bot(name, seed=seed), tablee.Rng(seed), game.start()
            while state.player != tablee.OVER:
                if state.player == tablee.CHANCE:
                    state.apply(state.random_action(dice))
                    continue
                action = bot.choose(state.sight(state.player))
                assert name != "easy" or not is_absurd(state, state.name(action))
                state.apply(action)
            wins[name] += state.won
    assert wins["normal"] > wins["easy"] > wins["random"]


@pytest.mark.parametrize(("rounds", "is_played_out"), [(3, True), (4, False)])
def test_a_trial_near_the_end_of_the_clock_is_played_out_rather_than_guessed(rounds, is_played_out):
    game = tablee.load("crusade", max_rounds=rounds, boards=1)
    start, later = (game.start({"figures": [figure("bolter m3")], "round": number}) for number in (1, 2))
    assert game.far_enough(start, later, 1) != is_played_out
