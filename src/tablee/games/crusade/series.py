"""The campaign: six missions in order, through which each squad keeps its score, its rank and its badges."""

from typing import cast

from tablee.core.events import Json
from tablee.core.messages import N_
from tablee.core.state import State, places_by
from tablee.games.crusade import missions
from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.figures import BLIPS_A_BOARD
from tablee.games.crusade.rules.pieces import chapter_of
from tablee.games.crusade.rules.settings import CHAPTER_TITLES
from tablee.games.crusade.rules.squads import career, objectives
from tablee.series import GameResult, NextGame, Note, Series, SeriesKind

MOST_LOSSES = 3
DOT = Note("·")
# The story so far, before each mission of `missions.CAMPAIGN`.
EPISODES = (
    N_(
        "Foothold. The Vesper was lost for two centuries. She is back, and falling toward Halcyon and "
        "its nine million people."
    ),
    N_("The False Prophet. The guns are silent. On every channel, a voice now calls your marines by their names."),
    N_(
        "Dead Reckoning. The Preacher died laughing, and the Vesper has just corrected her course. "
        "Someone else is at the helm."
    ),
    N_("The Sleeper. The log’s last page says only: do not wake it. Deep in the ship, something has stood up."),
    N_(
        "The Iron Cradle. The helm is free, but does not answer. All the ship’s power flows to furnaces "
        "that never cool."
    ),
    N_("Last Light. The engines answer, but Halcyon is so near that only one course still misses it: into the sun."),
)
RETRY = N_("Fresh marines will try again. A squad that earned no badge has lost its rank and badges.")
VICTORY = N_("From the lifeboat, you watch the Vesper burn. On Halcyon, they take her for a shooting star.")
DEFEAT = N_(
    "Three defeats, and no marine is left to send. The Vesper sails on, and Halcyon’s lights go out one by one."
)


class Campaign(SeriesKind):
    id = "campaign"
    title = N_("Campaign")
    help = N_("Six missions, one story. Squads earn badges and ranks, and so more cards. Three defeats end it.")
    options = ()
    decides = ("mission", "boards")
    fewest_players = 1
    seats_move = False

    def length(self, series: Series) -> None:
        """A mission that is lost is played again."""

    def is_over(self, series: Series) -> bool:
        return wins(series) == len(EPISODES) or losses(series) == MOST_LOSSES

    def next_game(self, series: Series) -> NextGame:
        mission = missions.built_in(missions.CAMPAIGN[wins(series)])
        return NextGame({"mission": mission, "boards": boards_for(series)}, {"squads": squads_of(series)})

    def result(self, series: Series, end: State) -> GameResult:
        """Every squad is credited with an objective that is met. After a win, the best rise a rank."""
        battle = cast(Battle, end.copy())
        scores = [squad.score + objectives.objective_points(battle) for squad in battle.squads]
        needed = career.badge_scores(BLIPS_A_BOARD * battle.ship.board_count, series.players)
        earned = [sum(score >= least for least in needed) for score in scores]
        for squad, score, badges in zip(battle.squads, scores, earned, strict=True):
            career.award(squad, badges, battle.won and score == max(scores))
        squads = [
            {"chapter": chapter_of(each).name, "rank": each.rank, "badges": each.badges} for each in battle.squads
        ]
        return GameResult(scores, places_by(scores), {"won": battle.won, "squads": squads})

    def winners(self, series: Series) -> list[int]:
        return list(range(series.players)) if wins(series) == len(EPISODES) else []

    def story(self, series: Series) -> list[Note]:
        if series.is_over:
            return [Note(VICTORY if self.winners(series) else DEFEAT)]
        number, is_retry = wins(series), bool(series.results) and not series.results[-1].carried["won"]
        counts = N_("Mission {number} of {missions}. Defeats: {losses} of {most}.")
        return [
            Note(RETRY if is_retry else EPISODES[number]),
            Note(counts, number=number + 1, missions=len(EPISODES), losses=losses(series), most=MOST_LOSSES),
        ]

    def remarks(self, series: Series, player: int) -> list[Note]:
        squad = squads_of(series)[player]
        notes = [Note(CHAPTER_TITLES[squad["chapter"]]), DOT] if "chapter" in squad else []
        return [
            *notes,
            Note(career.RANK_TITLES[squad["rank"] - 1]),
            DOT,
            Note(N_("Badges: {badges}"), badges=squad["badges"]),
        ]


def wins(series: Series) -> int:
    return sum(result.carried["won"] for result in series.results)


def losses(series: Series) -> int:
    return len(series.results) - wins(series)


def boards_for(series: Series) -> int:
    """More squads face a larger ship."""
    counts = missions.board_counts(missions.built_in(missions.CAMPAIGN[wins(series)]))
    return counts[min(series.players, len(counts)) - 1]


def squads_of(series: Series) -> list[Json]:
    """As a position gives them. A chapter that was drawn by lot is kept."""
    if series.results:
        return [dict(squad) for squad in series.results[-1].carried["squads"]]
    return [{"rank": 1, "badges": 0} for _ in range(series.players)]
