"""The moments of an evening. Each says whether it is still due, who makes its steps, and what they do."""

from dataclasses import replace

from tablee.core.bits import listed
from tablee.core.position_keys import NONE
from tablee.games.crusade.companion import cards, reports
from tablee.games.crusade.companion.cards import rule_of
from tablee.games.crusade.companion.evening import Evening, Notes
from tablee.games.crusade.companion.steps import CARDS_A_ROUND, SCAN_TOTALS
from tablee.games.crusade.rules.aliens import scanning, tactics
from tablee.games.crusade.rules.aliens.phase import EndPhase, next_to_act
from tablee.games.crusade.rules.battle import RUNNING, Battle
from tablee.games.crusade.rules.cards import EVENTS
from tablee.games.crusade.rules.figures import KINDS, Die, Named, named
from tablee.games.crusade.rules.squads import deadline, objectives
from tablee.games.crusade.rules.steps import FIXED_NAMES

Steps = dict[str, int]  # each with its weight, which matters only to chance
NEXT: Steps = {"next": 1}
CARD_MOMENTS = ["agree", "card_dice", "card_task", "lot"]


class Moment:
    """This base is a screen that waits for one touch."""

    name: str

    def is_due(self, evening: Evening) -> bool:
        return True

    def is_chance(self, evening: Evening) -> bool:
        return False

    def steps(self, evening: Evening) -> Steps:
        return NEXT

    def perform(self, evening: Evening, verb: str, what: str) -> None:
        evening.agenda.pop()


class SetUp(Moment):
    name = "set_up"

    def perform(self, evening: Evening, verb: str, what: str) -> None:
        evening.agenda = ["marines"]
        evening.tell("round", round=evening.books.round)


class Marines(Moment):
    """All the squads' turns."""

    name = "marines"

    def perform(self, evening: Evening, verb: str, what: str) -> None:
        if deadline.rounds_left(evening.books) == 1:
            evening.agenda.append("debrief")
            return
        for squad in evening.books.squads:
            squad.recover()
        evening.agenda += ["end_phase", "blips", "aliens", "read", "reserve", "event"]


class Draw(Moment):
    def __init__(self, name: str, source: str) -> None:
        self.name, self.source = name, source

    def is_due(self, evening: Evening) -> bool:
        return bool(self.steps(evening)) and len(evening.cards) < CARDS_A_ROUND

    def is_chance(self, evening: Evening) -> bool:
        return not evening.uses_real("events") or (self.source == "reserve" and len(self.steps(evening)) == 1)

    def steps(self, evening: Evening) -> Steps:
        return _from_pile(self.name, [*EVENTS], getattr(evening.books, self.source))

    def perform(self, evening: Evening, verb: str, what: str) -> None:
        evening.agenda[-1:] = CARD_MOMENTS
        cards.play_card(evening, named(what, EVENTS), self.source)


class Lot(Moment):
    name = "lot"

    def index(self, evening: Evening) -> int:
        waiting = (
            index
            for index, drawn in enumerate(evening.cards)
            if drawn.applies and len(drawn.lots) < rule_of(drawn).lots_needed and cards.lots_left(evening, drawn)
        )
        return next(waiting, NONE)

    def is_due(self, evening: Evening) -> bool:
        return self.index(evening) != NONE

    def is_chance(self, evening: Evening) -> bool:
        return True

    def steps(self, evening: Evening) -> Steps:
        return {f"lot {lot}": 1 for lot in cards.lots_left(evening, evening.cards[self.index(evening)])}

    def perform(self, evening: Evening, verb: str, what: str) -> None:
        index = self.index(evening)
        drawn = evening.cards[index]
        evening.change_card(index, lots=(*drawn.lots, int(what)))
        if isinstance(rule_of(drawn), cards.OnAFigure):
            evening.tell_of("lot", evening.books.figures[int(what)])
        rule_of(drawn).fall(evening, index, int(what))


class CardTask(Moment):
    """What the game's own effect goes on to ask: which equipment is lost, or which order is gained."""

    name = "card_task"

    def asked(self, evening: Evening) -> Battle:
        """The books, once their last task that has something to ask has asked it."""
        books = evening.books.copy()
        books.player = RUNNING
        while books.tasks and books.player == RUNNING:
            books.tasks.pop().run(books)
        return books

    def is_due(self, evening: Evening) -> bool:
        evening.books.tasks = self.asked(evening).tasks if evening.cards else []
        return bool(evening.books.tasks)

    def is_chance(self, evening: Evening) -> bool:
        return self.asked(evening).player < 0

    def steps(self, evening: Evening) -> Steps:
        return {FIXED_NAMES[action]: 1 for action in self.asked(evening).offered}

    def perform(self, evening: Evening, verb: str, what: str) -> None:
        books, before = evening.books, self.asked(evening)
        books.tasks.pop().answer(books, FIXED_NAMES.index(f"{verb} {what}"))
        for squad, was in zip(books.squads, before.squads, strict=True):
            if lost := was.equipment & ~squad.equipment:
                evening.change_card(-1, equipment_lost=lost)
            if (squad.orders, squad.equipment) != (was.orders, was.equipment):
                reports.tell_card(evening, squad, what, "lost" if lost else "gained")
        if verb == "gain":
            evening.change_card(-1, is_read=True)


class CardDice(Moment):
    name = "card_dice"

    def is_due(self, evening: Evening) -> bool:
        return any(each.lots and len(each.faces) < len(rule_of(each).dice) for each in evening.cards[-1:])

    def is_chance(self, evening: Evening) -> bool:
        return not evening.uses_real("dice")

    def steps(self, evening: Evening) -> Steps:
        drawn = evening.cards[-1]
        return _faces(rule_of(drawn).dice[len(drawn.faces)])

    def perform(self, evening: Evening, verb: str, what: str) -> None:
        evening.change_card(-1, faces=(*evening.cards[-1].faces, int(what)))


class Agree(Moment):
    """A card that needs the table. What it does there may decide what the next one can do."""

    name = "agree"

    def is_due(self, evening: Evening) -> bool:
        return any(
            each.applies and not each.is_read and rule_of(each).waits and len(each.lots) == rule_of(each).lots_needed
            for each in evening.cards[-1:]
        )

    def perform(self, evening: Evening, verb: str, what: str) -> None:
        evening.change_card(-1, is_read=True)
        rule_of(evening.cards[-1]).resolve(evening, len(evening.cards) - 1)


class Read(Moment):
    """Both cards on one screen. A card that only went back to the reserve is not worth a touch."""

    name = "read"

    def is_due(self, evening: Evening) -> bool:
        return any(not each.is_read and (each.applies or each.source == "deck") for each in evening.cards)


class Aliens(Moment):
    name = "aliens"

    def is_due(self, evening: Evening) -> bool:
        """An alien that an event has stalled is not worth a touch."""
        while (alien := next_to_act(evening.books)) and tactics.stalled_by(evening.books, alien):
            alien.acted = True
        return alien is not None

    def perform(self, evening: Evening, verb: str, what: str) -> None:
        alien = next_to_act(evening.books)
        assert alien is not None
        alien.acted = True


class Blips(Aliens):
    """One that comes into sight goes on as an alien, and then the others move."""

    name = "blips"

    def is_due(self, evening: Evening) -> bool:
        return evening.blips > 0 or next_to_act(evening.books) is not None

    def perform(self, evening: Evening, verb: str, what: str) -> None:
        if next_to_act(evening.books):
            super().perform(evening, verb, what)
        else:
            evening.agenda.pop()


class EndOfPhase(Moment):
    name = "end_phase"

    def is_due(self, evening: Evening) -> bool:
        books = evening.books
        EndPhase().run(books)
        books.round = min(books.round + 1, books.settings.max_rounds)
        evening.cards = []
        evening.tell("round", round=books.round)
        return False


class Scan(Moment):
    name = "scan"

    def is_due(self, evening: Evening) -> bool:
        return evening.notes.scan is not None and evening.boards_scanned < evening.books.ship.board_count

    def is_chance(self, evening: Evening) -> bool:
        return not evening.uses_real("dice")

    def steps(self, evening: Evening) -> Steps:
        if evening.uses_real("dice"):
            return {f"total {total}": 1 for total in SCAN_TOTALS}
        return {FIXED_NAMES[face]: 1 for face in scanning.SCAN_FACES}

    def perform(self, evening: Evening, verb: str, what: str) -> None:
        books, scan = evening.books, evening.notes.scan
        assert scan is not None
        scan = evening.notes.scan = replace(scan, dice=(*scan.dice, int(what))[-2:])
        if verb == "total" or len(scan.dice) > 1:
            count = scanning.scan(books, len(listed(books.scanned)), sum(scan.dice))
            books.pool -= count
            evening.blips = reports.within("blips", evening.blips + count)
            evening.notes.scan = replace(scan, count=count)
            evening.agenda.pop()
            evening.tell("scanned", total=sum(scan.dice), count=count)


class Rolling(Moment):
    name = "roll"

    def is_due(self, evening: Evening) -> bool:
        return any(len(roll.faces) < len(roll.dice) for roll in evening.notes.rolls[-1:])

    def is_chance(self, evening: Evening) -> bool:
        return True

    def steps(self, evening: Evening) -> Steps:
        roll = evening.notes.rolls[-1]
        return _faces(roll.dice[len(roll.faces)])

    def perform(self, evening: Evening, verb: str, what: str) -> None:
        rolls = evening.notes.rolls
        rolls[-1] = replace(rolls[-1], faces=(*rolls[-1].faces, int(what)))
        if not self.is_due(evening):
            evening.tell(
                "rolled", dice=[[die.name, face] for die, face in zip(rolls[-1].dice, rolls[-1].faces, strict=True)]
            )


class DrawBlip(Moment):
    name = "blip"

    def is_due(self, evening: Evening) -> bool:
        return any(evening.books.bag) and reports.has_room(evening)

    def is_chance(self, evening: Evening) -> bool:
        return True

    def steps(self, evening: Evening) -> Steps:
        return _from_pile("blip", [*KINDS], evening.books.bag)

    def perform(self, evening: Evening, verb: str, what: str) -> None:
        evening.agenda.pop()
        reports.reveal(evening, what)


class Debrief(Moment):
    """The result, while it can still be corrected."""

    name = "debrief"

    def steps(self, evening: Evening) -> Steps:
        return NEXT | {"resume": 1} if evening.books.marines_in_play() else NEXT

    def perform(self, evening: Evening, verb: str, what: str) -> None:
        if verb == "resume":
            evening.agenda.pop()
        else:
            objectives.run_out_of_time(evening.books)
            evening.agenda, evening.cards, evening.notes, evening.books.tasks = ["over"], [], Notes(), []


class Over(Moment):
    name = "over"

    def steps(self, evening: Evening) -> Steps:
        return {}


MOMENTS = {
    moment.name: moment
    for moment in (
        *(SetUp(), Marines(), Draw("event", "deck"), Draw("reserve", "reserve"), Lot(), CardTask(), CardDice()),
        *(Agree(), Read(), Aliens(), Blips(), EndOfPhase(), Scan(), Rolling(), DrawBlip(), Debrief(), Over()),
    )
}


def moment_of(evening: Evening) -> Moment:
    """With no marine left, the agenda waits behind the debrief, in case that was a mistake."""
    moment = MOMENTS[evening.agenda[-1]]
    is_aside = moment.name in ("over", "roll", "blip")
    return moment if is_aside or evening.books.marines_in_play() else MOMENTS["debrief"]


def carry_on(evening: Evening) -> Moment:
    """Drop the moments that have nothing left to ask."""
    while not moment_of(evening).is_due(evening):
        evening.agenda.pop()
    return moment_of(evening)


def _from_pile(verb: str, things: list[Named], pile: list[int]) -> Steps:
    return {f"{verb} {thing.name}": copies for thing, copies in zip(things, pile, strict=True) if copies}


def _faces(die: Die) -> Steps:
    return {f"die {face}": die.faces.count(face) for face in die.faces}
