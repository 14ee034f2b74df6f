"""The balance lab: many games between bots, and what they show. These three names are public."""

from collections.abc import Callable, Mapping, Sequence

from tablee.core.errors import InvalidOption
from tablee.core.messages import quote
from tablee.core.options import whole_number
from tablee.core.spec import GameSpec
from tablee.files.loading import FilePath
from tablee.lab.experiment import make_experiment
from tablee.lab.results import Results
from tablee.lab.totals import Totals

__all__ = ["Interrupted", "Results", "run"]

MOST_JOBS = 1024


class Interrupted(KeyboardInterrupt):
    """Ctrl-C stopped a run. `results` are those of its first games."""

    def __init__(self, results: Results) -> None:
        super().__init__(f"stopped after {results.games:,} games, whose results are in this error's `results`")
        self.results = results


def run(
    game: str | GameSpec,
    /,
    *,
    games: int = 1000,
    bots: Sequence[str | type] | str = "normal",
    options: Mapping[str, object] | None = None,
    compare: Mapping[str, Sequence[object]] | None = None,
    seed: int | None = None,
    playouts: int = 100,
    jobs: int = 1,
    cluster: str | None = None,
    progress: Callable[[int], object] = lambda games: None,
    variants: Sequence[FilePath] = (),
) -> Results:
    """Play `games` games, with each value in `compare`. A seed gives the same results with any `jobs` or `cluster`.

    `options` are those of `tablee.load`, `players` and `preset` among them. A bot is a name, "module:Class" or a class,
    and `playouts` is what `strong` may spend on a move. `progress` is told how many games are done.
    `variants` are files, in place of `compare`: several are compared with the first, and one with the usual rules.
    Raises a TableeError on bad input or when a bot fails, and Interrupted on Ctrl-C.
    """
    # The lab in the pocket has no processes to import.
    from tablee.lab.executors import Executor, Processes, WorkersLost
    from tablee.lab.running import play_all

    if not isinstance(options, Mapping | None):
        raise InvalidOption(f"options must be a mapping, as in {{'players': 3}}, not {quote(options)}")
    experiment = make_experiment(game, options or {}, compare, bots, games, seed, playouts, variants)
    jobs = min(whole_number("jobs", jobs, 1, MOST_JOBS), experiment.games)
    executor = Executor(experiment)
    if cluster is not None:
        from tablee.lab.cluster import Cluster

        executor = Cluster(experiment, cluster)
    elif jobs > 1:
        executor = Processes(experiment, jobs)
    totals = Totals(len(experiment.variants))
    try:
        play_all(executor, totals, progress)
    except KeyboardInterrupt:
        raise Interrupted(Results(experiment, totals)) from None
    except WorkersLost as error:
        error.results = Results(experiment, totals)
        raise
    return Results(experiment, totals)
