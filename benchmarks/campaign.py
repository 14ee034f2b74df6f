"""How often bots complete the Space Crusade campaign: python benchmarks/campaign.py 400

The lab plays games, so this hands it the whole campaign as one, and prints what it finds.
"""

import argparse
from collections.abc import Iterator, Sequence

from bots import positive

import tablee
from tablee import lab
from tablee.core.events import Json
from tablee.core.fields import Fields
from tablee.core.options import players_option
from tablee.core.state import Outcome
from tablee.games.crusade import SPEC as CRUSADE
from tablee.games.crusade.missions import CAMPAIGN
from tablee.games.crusade.series import Campaign, wins
from tablee.lab.statistics import rate
from tablee.research.study import Study
from tablee.series import Series


class CampaignState(tablee.State):
    def __init__(self, game: tablee.Game, series: Series, mission: tablee.State) -> None:
        super().__init__(game)
        self.series, self.mission, self.player = series, mission, mission.player

    def actions(self) -> list[int]:
        return self.mission.actions()

    def random_action(self, rng: tablee.Rng) -> int:
        return self.mission.random_action(rng)

    def perform(self, action: int) -> None:
        self.mission.perform(action)
        if self.mission.player == tablee.OVER:
            self.series = self.series.after(self.mission)
            self.mission = self.mission if self.series.is_over else next_mission(self.series)
        self.player = self.mission.player

    def copy(self) -> tablee.State:
        return CampaignState(self.game, self.series, self.mission.copy())

    def resample(self, seat: int | None, rng: tablee.Rng) -> tablee.State:
        return CampaignState(self.game, self.series, self.mission.resample(seat, rng))

    def result(self) -> Outcome:
        winners = self.series.kind.winners(self.series)
        return {"winners": winners, "places": [1] * self.game.players, "points": None, "reason": "over"}


class WholeCampaign(tablee.Game):
    def setup(self, position: Fields) -> tablee.State:
        series = Series.begun(Campaign(), self.players)
        return CampaignState(self, series, next_mission(series))

    def heuristic(self, state: CampaignState, rng: tablee.Rng) -> int:
        return state.mission.game.heuristic(state.mission, rng)

    def novice(self, state: CampaignState, rng: tablee.Rng) -> int:
        return state.mission.game.novice(state.mission, rng)


class Attempts(Study):
    def counts(self, state: CampaignState, events: Sequence[Json]) -> Iterator[tuple[str, str, int]]:
        won = 0
        for result in state.series.results:
            yield "attempts", CAMPAIGN[won], 1
            won += result.carried["won"]
        yield from (("wins", mission, 1) for mission in CAMPAIGN[: wins(state.series)])


def next_mission(series: Series) -> tablee.State:
    game = series.next_game
    return CRUSADE.build(game.options).start(game.position)


SPEC = tablee.GameSpec(
    id="campaign",
    title="",
    summary="",
    credit="",
    game=WholeCampaign,
    options=[players_option(CRUSADE.players.low, CRUSADE.players.high, 1)],
    secrets=True,
    study=f"{__name__}:Attempts",
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("campaigns", type=positive)
    parser.add_argument("--bot", choices=("normal", "easy"), default="normal")
    parser.add_argument("--players", type=int, choices=(1, 2, 3), default=1)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=positive, default=1)
    args = parser.parse_args()
    options = {"players": args.players}
    found = lab.run(SPEC, games=args.campaigns, bots=args.bot, options=options, seed=args.seed, jobs=args.jobs).json()
    whole = found["bots"][args.bot]
    print(f"{args.campaigns} campaigns, players {args.players},", "compiled" if tablee.COMPILED else "interpreted")
    print(f"{args.bot} completes {whole['rate']:.1%} (95% interval {whole['low']:.1%} to {whole['high']:.1%})")
    for mission in CAMPAIGN:
        tried, won = (found["counts"].get(table, {}).get(mission, {}).get("total", 0) for table in ("attempts", "wins"))
        if tried:
            share = rate([(1, 1, won), (0, 1, tried - won)])
            print(f"{mission}: wins {share.value:.0%} of {tried} attempts ({share.low:.1%} to {share.high:.1%})")


if __name__ == "__main__":
    main()
