"""What the player to move can touch, and what would come of it."""

from collections import Counter
from functools import cached_property

from markupsafe import Markup

from tablee.core.events import Json
from tablee.core.state import Sight, State
from tablee.display import Picture, explains, focus_on, plays, suggested, tried
from tablee.games.monkey.picture.cards import demand, name_of, stacks, tooltip
from tablee.games.monkey.picture.words import POWERS
from tablee.games.monkey.rules.cards import CARDS


class Turn:
    """The focus is the selection, written as a move: "play 5 5 monkey", or "swap 9" while the slot is to be chosen."""

    def __init__(self, picture: Picture, sight: Sight, view: Json, focus: str) -> None:
        self.picture = picture
        self.texts = picture.texts
        self.sight = sight
        self.view = view
        self.moves = sight.moves()
        self.stage: str = view["stage"]
        self.hand: list[str] = view["seats"][view["turn"]]["hand"]
        drafts = {move.partition(" with ")[0] for move in self.moves if move.startswith(("play ", "swap "))}
        self.selected = focus.split()[1:] if focus in drafts else []

    @property
    def play(self) -> str | None:
        return _play_of(self.selected) if self.stage == "to_play" and self.selected else None

    @property
    def play_of_all(self) -> str | None:
        """The selection with every copy of its first card, if that is more."""
        if not self.play:
            return None
        first = self.selected[0]
        fuller = _play_of([first] * self.hand.count(first) + [card for card in self.selected if card != first])
        return None if fuller == self.play else fuller

    def ask(self) -> str:
        if self.stage == "trading":
            if self.selected:
                return self.texts("Touch the card of your row to take in exchange.")
            return self.texts("To trade with your row, touch the card to give.")
        if self.stage == "peeking":
            return self.texts("Touch a card in any row to look at it.")
        if self.play:
            return self.preview(self.play)
        if any(move.startswith("play") for move in self.moves):
            if "flip" in self.moves:
                return self.texts("Choose cards to play, or try the draw pile.")
            return self.texts("Choose cards to play.")
        if "flip" in self.moves:
            if "take" in self.moves:
                return self.texts("No card fits: try the draw pile, or pick up the pile.")
            return self.texts("No card fits: try the draw pile.")
        if self.hand:
            return self.texts("No card fits: pick up the pile.")
        if "take" in self.moves:
            return self.texts("Turn over a card of your row, or pick up the pile.")
        return self.texts("Turn over a card of your row.")

    def preview(self, move: str) -> str:
        """The animal's name, since no card bears it, and what it would do."""
        after = self.sight.sample(0)
        facts = {event["kind"]: event for event in tried(after, move)}
        return f"{name_of(self.picture, facts['played']['cards'][-1])}. {self.consequence(facts, after)}"

    def consequence(self, facts: Json, after: State) -> str:
        if "out" in facts:
            return self.texts("That is the last of your cards!")
        if "cleared" in facts:
            if "again" in facts:
                return self.texts("Four alike: the pile goes, and you play again.")
            return self.texts("The pile will be discarded.")
        if "took" in facts:
            taken = len(facts["took"]["cards"])
            return self.texts.plural("You will pick up {count} card.", "You will pick up {count} cards.", taken)
        if "again" in facts:
            return self.texts("You will play again.")
        view = after.view(self.sight.seat)
        if view["stage"] == "trading":
            return self.texts("You may then trade with your row.")
        if view["stage"] == "peeking":
            return self.texts("You may then look at a row card.")
        return self.texts("The pile will then take {demand}.", demand=demand(self.picture, view["pile"]))

    def can_use(self, card: str) -> bool:
        return self.stage == "trading" or f"play {card}" in self.moves

    @cached_property
    def usable(self) -> list[str]:
        return [card for card, _ in stacks(self.hand) if self.can_use(card)]

    def hand_card(self, card: str, name: str) -> Markup:
        if self.stage == "trading":
            return focus_on("" if self.selected == [card] else f"swap {card}", name)
        if self.stage == "peeking":
            return explains(f"{tooltip(self.picture, card)} {self.ask()}", name)
        if not self.can_use(card):
            asked = demand(self.picture, self.view["pile"])
            why = self.texts("{card} cannot be played: the pile asks for {demand}.", card=name, demand=asked)
            power = self.texts("Its power: {power}", power=self.texts(POWERS[card])) if card in POWERS else ""
            return explains(f"{why} {power}".strip(), why)
        cards = self.after_touching(card)
        return focus_on(_play_of(cards) if cards else "", name)

    def after_touching(self, card: str) -> list[str]:
        """Each touch selects one more copy, and then none."""
        copies = (self.selected.count(card) + 1) % (self.hand.count(card) + 1)
        kept = [other for other in self.selected if (other == "monkey") != (card == "monkey")]
        return kept + [card] * copies

    def row_move(self, owner: int, slot: int) -> str | None:
        move = f"peek {owner} {slot}"
        if self.stage != "peeking" and owner == self.view["turn"]:
            move = f"swap {self.selected[0]} with {slot}" if self.selected else f"row {slot}"
        return move if move in self.moves else None

    def why_not_row(self, owner: int) -> str:
        """Why a card of that row cannot be touched, where that needs saying."""
        if owner != self.view["turn"]:
            return ""
        if self.stage == "trading":
            return self.ask()
        return self.texts("Row cards are played once the hand and the draw pile are empty.")

    def why_not_stock(self) -> str:
        return self.texts("To try the draw pile, first cancel your choice.") if self.play else self.ask()

    def touch(self, move: str) -> Markup:
        return plays([move], self.picture.label(move))


def _play_of(cards: list[str]) -> str:
    return " ".join(["play", *sorted(cards, key=CARDS.index)])


def suggested_touch(turn: Turn) -> str:
    """The id of the one thing to touch next, on the way to the move that the `normal` bot would make."""
    [move] = suggested(turn.sight, most=1)
    seat = turn.view["turn"]
    match move.split():
        case ["play", *cards]:
            return _towards_play(turn, move, cards)
        case ["swap", card, "with", slot]:
            return f"slot-{seat}-{slot}" if turn.selected == [card] else f"held-{card}"
        case ["peek", owner, slot]:
            return f"slot-{owner}-{slot}"
        case ["row", slot]:
            return f"slot-{seat}-{slot}"
    return "cancel" if turn.play else move


def _towards_play(turn: Turn, move: str, cards: list[str]) -> str:
    if move == turn.play:
        return "play"
    if move == turn.play_of_all:
        return "play-all"
    wanted, chosen = Counter(cards), Counter(turn.selected)
    if chosen < wanted:
        return f"held-{next(iter(wanted - chosen))}"
    restarts = Counter(turn.after_touching(cards[0])) <= wanted and cards[0] not in chosen
    return f"held-{cards[0]}" if restarts else "cancel"
