"""From what a page asks for to a job, checking it on the way. No path is opened: it all comes from a client."""

from collections.abc import Sequence

from tablee.bots.entrants import Entrant
from tablee.core.errors import InvalidOption
from tablee.core.messages import N_, listing, quote
from tablee.core.registry import game_named
from tablee.core.spec import GameSpec, class_named
from tablee.files.variants import Variant, checked_variant, unusual_options
from tablee.lab.batches import SEAT
from tablee.lab.experiment import VARIANT, Experiment, usual_rules_beside
from tablee.lab.live.aims import Aim, EvenWins, Length
from tablee.lab.live.jobs import Balancing, Measuring
from tablee.lab.live.search import can_vary, lever_for
from tablee.research.study import Study

LENGTH = "length"
MOST_LEVERS = 8
LONGEST_AIM = 10_000


def measuring(game_id: str, variants: Sequence[Variant], bots: str, games: int, seed: int) -> Measuring:
    spec = game_named(game_id)
    checked = [checked_variant(spec, each.name, each.options) for each in variants]
    if len(checked) == 2 and checked[0].options == checked[1].options:
        checked = checked[1:]
    elif len(checked) == 2 and not checked[0].options:
        checked[0] = usual_rules_beside(spec, checked[1])
    settled = [Variant(each.name, spec.build(each.options).options) for each in checked]
    compared = VARIANT if len(settled) > 1 else None
    return Measuring(Experiment(game_id, {}, compared, settled, [Entrant(bots)], games, seed, 1))


def balancing(
    game_id: str, start: Variant, bots: str, seed: int, aim: str, rounds: int, varied: Sequence[str]
) -> Balancing:
    spec = game_named(game_id)
    experiment = measuring(game_id, [start], bots, 1, seed).experiment
    settled = experiment.variants[0].options
    free = {option.name: option for option in spec.options if can_vary(option)}
    if not 1 <= len(set(varied)) <= MOST_LEVERS:
        raise InvalidOption(N_("choose from 1 to {most} options that may vary"), most=MOST_LEVERS)
    for name in varied:
        if name not in free:
            raise InvalidOption(N_("option {option} cannot vary"), option=quote(name))
    levers = [lever_for(option, settled[name]) for name, option in free.items() if name in varied]
    return Balancing(experiment, unusual_options(spec, settled), levers, _aim(spec, aim, rounds))


def aims_of(spec: GameSpec) -> dict[str, tuple[str, Sequence[str]]]:
    """The English for each, and the options to vary at first."""
    seats = {SEAT: (N_("Even seats"), ())} if spec.players.high > 1 else {}
    even, length = {**class_named(spec.study, Study).even_aims, **seats}, {LENGTH: (N_("A given length"), ())}
    # The page offers the first, and one player alone has nothing to even out.
    return {**length, **even} if spec.players.default == 1 else {**even, **length}


def _aim(spec: GameSpec, aim: str, rounds: int) -> Aim:
    if aim not in aims_of(spec):
        wording = N_("{where} must be one of {choices}, not {value}")
        raise InvalidOption(wording, where="aim", choices=listing(aims_of(spec)), value=quote(aim))
    if aim == LENGTH and not 1 <= rounds <= LONGEST_AIM:
        raise InvalidOption(N_("a length is a number of rounds from 1 to {most}"), most=LONGEST_AIM)
    return Length(rounds) if aim == LENGTH else EvenWins(aim)
