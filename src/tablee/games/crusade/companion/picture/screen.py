"""One drawing of an evening: the moment, or a sheet that was opened over it.

The focus names the sheet, then the moves of its draft, as in "squad 0|hold 0 fire". A sheet is drawn as its draft would
leave the evening, and its main button sends them all.
"""

from collections import Counter
from functools import cached_property

from markupsafe import Markup

from tablee.display import N_, focus_on, plays
from tablee.games.crusade.companion import reports
from tablee.games.crusade.companion.game import CompanionState
from tablee.games.crusade.companion.moments import MOMENTS, CardTask, moment_of
from tablee.games.crusade.companion.picture.words import Words
from tablee.games.crusade.companion.steps import NAMES
from tablee.games.crusade.rules.aliens import scanning
from tablee.games.crusade.rules.aliens.phase import next_to_act
from tablee.games.crusade.rules.figures import RANKS
from tablee.games.crusade.rules.pieces import Figure, Squad
from tablee.games.crusade.rules.squads import objectives

DRAFTED = ("hold", "mark", "switch", "move", "set")
LONGEST_DRAFT = 440  # in characters: a page may send a focus of 500
ASKS = {
    "set_up": N_("Set up the boards and the squads."),
    "marines": N_("Play the squads. Touch a figure that is hurt, dies or leaves."),
    "scan": N_("Roll two ordinary dice, and touch their total."),
    "event": N_("Draw an event card, and touch it here."),
    "reserve": N_("Shuffle the reserve, draw a card, and touch it here."),
    "card_task": N_("Choose a new order for your squad."),
    "card_dice": N_("Roll a heavy die, and touch what it shows."),
    "agree": N_("The aliens’ turn: carry out the event."),
    "read": N_("The aliens’ turn: carry out the event."),
    "aliens": N_("The aliens’ turn: play this one."),
    "blips": N_("The aliens’ turn: move the blips."),
    "debrief": N_("The mission is over. Is all this right?"),
}
SHEET_ASKS = {
    "figure": N_("What happened?"),
    "squad": N_("The squad’s cards."),
    "reveal": N_("Which alien is it?"),
    "add": N_("Which alien is it?"),
    "board": N_("How many rooms has the new board?"),
    "books": N_("The real table is always right."),
    "deck": N_("Touch a card to move it to the next pile."),
}


class Screen:
    def __init__(self, words: Words, evening: CompanionState, playing: bool, focus: str) -> None:
        self.words, self.playing, self.before = words, playing, evening
        self.moment = moment_of(evening).name
        head, *draft = focus.split("|")
        self.head = head if playing and head in self._sheets() else ""
        self.sheet, _, number = self.head.partition(" ")
        self.number = int(number or 0)
        self.evening, self.draft = evening.copy(), list[str]()
        for move in draft if self.head else ():
            if move.partition(" ")[0] in DRAFTED and self.evening.player == 0 and move in self.evening.moves():
                self.evening.play(move)
                self.draft.append(move)
        self.books = self.evening.books
        self.legal = {NAMES[action] for action in self.evening.actions()}

    def _sheets(self) -> list[str]:
        books, moves = self.before.books, self.before.moves()
        return [
            *("books", "deck"),
            *(
                sheet
                for sheet, move in (("board", "scan 1"), ("reveal", "add ork"), ("add", "add ork"))
                if move in moves
            ),
            *(f"figure {figure.id}" for figure in books.figures if figure.in_play or f"restore {figure.id}" in moves),
            *(f"squad {squad.seat}" for squad in books.squads),
        ]

    @property
    def ask(self) -> str:
        moment = "aliens" if self.alien else self.moment
        wording = SHEET_ASKS[self.sheet] if self.sheet else ASKS.get(moment)
        return self.words.texts(wording) if wording else ""

    # Touches.

    def plays(self, label: str, *moves: str) -> Markup:
        """After the draft, so that nothing half chosen is lost."""
        return plays([*self.draft, *moves], label) if self.playing else Markup("disabled")

    def opens(self, label: str, sheet: str) -> Markup:
        """A sheet that is opened from another keeps the draft."""
        return focus_on("|".join([sheet, *self.draft]) if sheet else "", label) if self.playing else Markup("disabled")

    def drafts(self, label: str, move: str) -> Markup:
        """A count is set only once in a draft, and a second touch on a switch takes the first back."""
        verb, what, *_ = move.split()
        if verb == "set":
            draft = [each for each in self.draft if not each.startswith(f"set {what} ")] + [move]
        elif verb != "move" and move in self.draft:
            draft = [each for each in self.draft if each != move]
        else:
            draft = [*self.draft, move]
        focus = "|".join([self.head, *draft])
        if move not in self.legal:
            return Markup("disabled")
        return focus_on(focus, label) if len(focus) <= LONGEST_DRAFT else plays(draft, label)

    # What the templates show.

    @cached_property
    def alien(self) -> Figure | None:
        """Whose turn it is."""
        return next_to_act(self.books) if self.moment in ("aliens", "blips") else None

    @property
    def steps(self) -> list[str]:
        """The moment's own."""
        return list(moment_of(self.before).steps(self.before))

    @property
    def gaining(self) -> Squad:
        task = MOMENTS["card_task"]
        assert isinstance(task, CardTask)
        return self.books.squads[task.asked(self.evening).player]

    def targets(self) -> list[tuple[str, list[Figure]]]:
        """By priority. No alien attacks a squad that threw blind grenades."""
        marines = [marine for marine in self.books.marines() if not self.books.squads[marine.seat].blinded]
        ranks = [(rank.name, [marine for marine in marines if marine.kind.rank is rank]) for rank in RANKS]
        return [(rank, some) for rank, some in ranks if some]

    def blips_by_area(self) -> list[int]:
        """Of the latest scan: the corridor, then each room."""
        scan = self.evening.notes.scan
        assert scan is not None
        placed = Counter(scanning.area_for(blip, scan.count, 1 + scan.rooms) for blip in range(scan.count))
        return [placed[area] for area in range(1 + scan.rooms)]

    def count(self, count: str) -> int:
        return reports.count_of(self.evening, count)

    @property
    def final_score(self) -> int:
        books = self.books.copy()
        if self.moment != "over":
            objectives.run_out_of_time(books)
        return objectives.points(books)
