"""check_game passes a sound picture, and catches each way in which one can be broken."""

import dataclasses

import pytest
from markupsafe import Markup

import tablee
from tablee.display import filled, focus_on, plays
from tablee.testing import BrokenRule, check_game
from tablee.testing.picture_checks import DRAWS, TOUCHES
from tests.conformance.toy import DUEL


def button(touch):
    return filled("<button {}></button>", touch)


class Sound(tablee.Picture):
    """A move is selected, and then confirmed."""

    def draw(self, sight, playing, focus=""):
        touches = self.touches(sight, focus) if playing else []
        return tablee.Drawing(self.board(sight), Markup().join(map(button, touches)))

    def board(self, sight):
        return Markup('<svg id="felt"></svg>')

    def touches(self, sight, focus):
        if focus in sight.moves():
            return [plays(self.plan(focus), "Confirm"), focus_on("", "Back")]
        return [focus_on(move, move) for move in sight.moves()]

    def plan(self, move):
        return [move]


class RaisesLate(Sound):
    def board(self, sight):
        return filled("{}", 1 / (5 - len(sight.view()["bets"])))


class RaisesAtTheEnd(Sound):
    def draw_open(self, state):
        return state.position()["winner"]


class RaisesInFrench(Sound):
    def label(self, move):
        return {"en": move}[self.texts.language]


class RaisesInTheLog(Sound):
    def line(self, event):
        return filled("{}", event["raised"])


class CueIsNoData(Sound):
    def cues(self, event, before):
        return [{"do": "travel", "poses": {1, 2}}]


class TrustsItsFocus(Sound):
    def touches(self, sight, focus):
        return super().touches(sight, focus and {"pass": "pass", "raise": "raise"}[focus])


class GivesNoDrawing(Sound):
    def draw(self, sight, playing, focus=""):
        return self.board(sight)


class ForgetsMarkup(Sound):
    def board(self, sight):
        return "<svg></svg>"


class RepeatsAnId(Sound):
    def board(self, sight):
        return super().board(sight) * 2


class StylesInline(Sound):
    def board(self, sight):
        return Markup('<svg style="fill: red"></svg>')


class MisspellsAMove(Sound):
    def plan(self, move):
        return [move.replace("raise", "rise")]


class PlaysLetters(Sound):
    def plan(self, move):
        return move


class PlaysNothing(Sound):
    def plan(self, move):
        return []


class PlaysForTheNextSeat(Sound):
    def plan(self, move):
        return [move, "pass"]


class KeepsItsControls(Sound):
    """Those of the last turn are still there for someone who only watches."""

    kept = Markup()

    def draw(self, sight, playing, focus=""):
        if playing:
            self.kept = button(plays(["pass"], "Pass"))
        return tablee.Drawing(self.kept)


class HasADeadEnd(Sound):
    def touches(self, sight, focus):
        return [] if focus == "raise" else super().touches(sight, focus)


class GoesRoundInCircles(Sound):
    def touches(self, sight, focus):
        return [focus_on("b" if focus == "a" else "a", "More")]


class IgnoresItsSelection(Sound):
    def touches(self, sight, focus):
        return [plays(["pass"], "Pass"), focus_on("raise", "Raise")]


class HasNothingToTouch(Sound):
    def touches(self, sight, focus):
        return []


def game_drawn_by(picture):
    return dataclasses.replace(DUEL, picture=f"{__name__}:{picture.__name__}").build({})


class OnlyWords(tablee.Picture):
    def label(self, move):
        return move.title()


@pytest.mark.parametrize("picture", [Sound, OnlyWords])
def test_a_sound_picture_passes(picture):
    check_game(game_drawn_by(picture))


@pytest.mark.parametrize(
    ("picture", "rule", "words"),
    [
        (RaisesLate, DRAWS, "ZeroDivisionError"),
        (RaisesAtTheEnd, DRAWS, "'winner'"),
        (RaisesInFrench, DRAWS, "'fr'"),
        (RaisesInTheLog, DRAWS, "'raised'"),
        (CueIsNoData, DRAWS, "not JSON serializable"),
        (TrustsItsFocus, DRAWS, "KeyError"),
        (GivesNoDrawing, DRAWS, "not a Drawing"),
        (ForgetsMarkup, DRAWS, "plain text"),
        (RepeatsAnId, DRAWS, "['felt']"),
        (StylesInline, DRAWS, "inline styles"),
        (MisspellsAMove, TOUCHES, "once 'raise' is selected, is offered, but 'rise' is not among the moves"),
        (PlaysLetters, TOUCHES, "is not among the moves"),
        (PlaysNothing, TOUCHES, "should have a list of moves"),
        (PlaysForTheNextSeat, TOUCHES, "no longer to play"),
        (KeepsItsControls, TOUCHES, "someone who is not playing"),
        (HasADeadEnd, TOUCHES, "'raise' leads to no move, and no way back"),
        (GoesRoundInCircles, TOUCHES, "nothing that can be touched leads to a move"),
        (IgnoresItsSelection, TOUCHES, "'raise' changes nothing"),
        (HasNothingToTouch, TOUCHES, "nothing that can be touched leads to a move"),
    ],
)
def test_a_broken_picture_is_caught_unless_it_is_left_out(picture, rule, words):
    with pytest.raises(BrokenRule) as caught:
        check_game(game_drawn_by(picture))
    assert caught.value.rule == rule
    assert words in caught.value.fault
    check_game(game_drawn_by(picture), games=1, picture=False)


def test_a_picture_that_cannot_be_imported_is_caught():
    with pytest.raises(BrokenRule, match="no attribute 'Missing'"):
        check_game(dataclasses.replace(DUEL, picture=f"{__name__}:Missing").build({}))
