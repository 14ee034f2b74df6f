"""The checks that go through a whole game again, and so catch what only shows many steps later."""

from collections.abc import Callable

from tablee.core.events import Event
from tablee.core.match import Match, transcript_of
from tablee.core.registry import game_ids, spec_of
from tablee.core.state import CHANCE, State
from tablee.core.transcript import Transcript
from tablee.testing.evidence import frozen, require_same, snapshot, through_json
from tablee.testing.trial import Breach, Trial, offer_of, require

EVENTS = "events are JSON-able, and telling them changes nothing"
RECORDS = "records round-trip"

# A record is replayed from its first step, so late ones are dear.
CHEAP_RECORD = 60
DEAR_RECORDS = 1


def walk(trial: Trial, at_stop: Callable[[State], State]) -> None:
    """Make the trial's steps again, going on at each stop from the state that `at_stop` gives."""
    trial.at = 0
    state = trial.game.start()
    for step in range(len(trial.offers)):
        trial.at = step
        require_on_course(state, trial)
        if trial.at in trial.stops:
            state = at_stop(state)
        if trial.at < len(trial.actions):
            state.apply(trial.actions[trial.at])


def walk_with_events(trial: Trial) -> None:
    trial.at = 0
    transcript = Transcript(trial.game)
    early = {stop for stop in trial.stops if stop <= CHEAP_RECORD}
    late = sorted(trial.stops - early)
    trial.rng.shuffle(late)
    recorded = {*early, *late[:DEAR_RECORDS], len(trial.names)}
    as_told: list[str] = []
    for step in range(len(trial.offers)):
        trial.at = step
        require_on_course(transcript.state, trial)
        as_told += [checked_event(event, trial) for event in transcript.history[len(as_told) :]]
        if trial.at in recorded:
            with trial.holding(RECORDS):
                check_record(transcript, trial)
        transcript.replay(trial.names[trial.at : trial.at + 1])
    for told, event in zip(as_told, transcript.history, strict=True):
        require_same(told, frozen(event.whole()), "an event changed after it was told: it shares data with the state")
    transcript.state._events = []
    require(transcript.state.copy()._events is None, "a copy must tell no events")


def require_on_course(state: State, trial: Trial) -> None:
    found, wanted = offer_of(state), trial.offers[trial.at]
    if found != wanted:
        raise Breach(f"the same steps lead elsewhere: (player, actions, chances) was {wanted}, and is now {found}")
    if trial.at in trial.stops:
        now = snapshot(state)
        require_same(trial.snapshots.setdefault(trial.at, now), now, "the same steps lead to another state")


def checked_event(event: Event, trial: Trial) -> str:
    whole = through_json(event.whole(), f"the event {event.kind!r}")
    if event.secret is not None and not trial.game.secrets:
        raise Breach(f"the event {whole} has a secret, but the game declares none")
    return frozen(whole)


def check_record(transcript: Transcript, trial: Trial) -> None:
    spec = trial.game.spec
    record = through_json(transcript.record(), "the record")
    registered = spec.id in game_ids() and spec_of(spec.id) is spec
    if registered:
        twin = transcript_of(Match.from_record(record, trial.any_seed()))
        require(twin.steps[: trial.at] == transcript.steps, "the replayed match has other steps")
    # Only a registered game can be found by its id, and `from_record` plays on from a chance step.
    if not registered or transcript.state.player == CHANCE:
        twin = Transcript(spec.build(record["options"], record["rules"]), record["start"], record["steps"])
    require_same(snapshot(transcript.state), snapshot(twin.state), "the replayed match ends elsewhere")
    require_same(frozen(record), frozen(twin.record()), "the replayed match has another record")
    told, retold = (frozen([event.whole() for event in each.history]) for each in (transcript, twin))
    require_same(told, retold, "the replayed match tells other events")
