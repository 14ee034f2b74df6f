"""What happened and why, as data. The log, the animations and the counts are all made from events."""

from typing import Any

Json = dict[str, Any]


class Event:
    """Facts for everyone, and a secret part for the witnesses alone."""

    def __init__(self, kind: str, facts: Json, secret: Json | None = None, witnesses: tuple[int, ...] = ()) -> None:
        self.kind = kind
        self.facts = facts
        self.secret = secret
        self.witnesses = witnesses

    def seen_by(self, seat: int | None) -> Json:
        seen: Json = {"kind": self.kind}
        seen.update(self.facts)
        if self.secret is not None and seat in self.witnesses:
            seen.update(self.secret)
        return seen

    def whole(self) -> Json:
        return self.seen_by(self.witnesses[0] if self.witnesses else None)

    def __reduce__(self) -> tuple[Any, ...]:
        return Event, (self.kind, self.facts, self.secret, self.witnesses)
