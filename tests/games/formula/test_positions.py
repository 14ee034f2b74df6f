import pytest

import tablee
from tests.games.formula.ring import Race, car, game_on_ring

TWO = [car("L30", 3), car("L20", 3)]


def test_a_few_keys_make_a_position():
    race = Race(car("L20", 4), car("L30"), position={"stage": "move", "roll": 9})
    assert (race.state.player, race["order"], race.costs["L29"]) == (0, [1, 0], 0)


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ({"cars": [car("L20")]}, "each of the 2 cars"),
        ({"cars": [car("L20"), car("L20")]}, "two cars on L20"),
        ({"cars": [car("L20"), car("X1")]}, r"cars\[1\].space"),
        ({"cars": [car("L20"), {}]}, "needs a space"),
        ({"cars": [car("L20"), car("L30", 0)]}, "needs a gear"),
        ({"cars": [car("L20"), car("L30", wear=0)]}, "listed in out"),
        ({"cars": [car("L20"), car("L30", wear=19)]}, "wear"),
        ({"cars": [car("L20"), car("L30", stops=1)]}, "stops"),
        ({"cars": [car("L20"), car("L30", lap=0)]}, "between the grid and the line"),
        ({"cars": [car("L20"), car("L30", nitro=True)]}, "street race"),
        ({"cars": [car("L20"), car("L30", colour="red")]}, "unknown key"),
        ({"cars": TWO, "out": [1]}, "has left the track"),
        ({"cars": [car("L20"), {}], "out": [1], "finished": [1]}, "has finished"),
        ({"cars": [car("L20"), {}], "out": [1], "turn": 1}, "on the track"),
        ({"cars": TWO, "order": [0]}, "every car"),
        ({"cars": TWO, "order": [0, 0]}, "twice"),
        ({"cars": TWO, "stage": "grid"}, "cannot be grid"),
        ({"cars": TWO, "stage": "over"}, "cannot be over"),
        ({"cars": TWO, "stage": "start"}, "neutral"),
        ({"cars": TWO, "stage": "move", "roll": 9}, "not on the die"),
        ({"cars": TWO, "stage": "engine", "roll": 8}, "no test"),
        ({"cars": TWO, "stage": "move", "roll": 8, "boosted": True}, "street race"),
        ({"cars": TWO, "stage": "tests"}, "must hold a black die"),
        ({"cars": TWO, "stage": "tests", "tests": [{"test": "danger", "car": 0}]}, "no danger test"),
        ({"cars": TWO, "roll": 8}, "no place at the stage gear"),
        ({"cars": TWO, "clockings": [{"car": 0, "speed": 30}]}, "police"),
        ({"grid_dice": [3, 4]}, "settle the grid"),
        ({"stage": "gear"}, "need their spaces"),
        ({"cars": [{"wear": 3}, {}]}, "as new"),
    ],
)
def test_what_could_not_arise_is_refused_with_its_cause(position, cause):
    with pytest.raises(tablee.InvalidPosition, match=cause):
        game_on_ring(players=2).start(position)
