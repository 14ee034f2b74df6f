"""Figures, dice and cards in words."""

from collections.abc import Callable
from functools import lru_cache

from markupsafe import Markup

from tablee.core.events import Json
from tablee.display import N_, Picture, filled, only
from tablee.games.crusade.game import Crusade
from tablee.games.crusade.missions import in_language
from tablee.games.crusade.picture import cards
from tablee.games.crusade.rules.cards import CARDS
from tablee.games.crusade.rules.figures import BLIPS_A_BOARD, HEAVY_DIE, KINDS, LIGHT_DIE, Die, Kind, named
from tablee.games.crusade.rules.settings import CHAPTER_TITLES
from tablee.games.crusade.rules.squads.career import RANK_TITLES, badge_scores

NAMES = {
    "bolter": N_("Bolter marine"),
    "assault_cannon": N_("Assault cannon"),
    "plasma_gun": N_("Plasma gun"),
    "missile_launcher": N_("Missile launcher"),
    "pistol_and_axe": N_("Axe sergeant"),
    "glove_and_sword": N_("Sword sergeant"),
    "heavy_bolter": N_("Heavy bolter sergeant"),
    "gretchin": N_("Gretchin"),
    "ork": N_("Ork"),
    "android": N_("Android"),
    "chaos_marine": N_("Chaos marine"),
    "chaos_launcher": N_("Chaos launcher"),
    "chaos_commander": N_("Chaos commander"),
    "dreadnought": N_("Dreadnought"),
    "genestealer": N_("Genestealer"),
    "blip": N_("Blip"),
}
WEAPONS = {
    "bolter": N_("bolters"),
    "assault_cannon": N_("cannon"),
    "plasma_gun": N_("plasma"),
    "missile_launcher": N_("missiles"),
    "pistol_and_axe": N_("pistol"),
    "heavy_bolter": N_("heavy bolter"),
}
MISSILE_TRAIT = N_("The total hits a square, and the higher die all around it, friends too.")
TRAITS = {
    "assault_cannon": N_("Its total is shared among the targets in sight."),
    "plasma_gun": N_("The total hits everyone in a line, friends too."),
    "missile_launcher": MISSILE_TRAIT,
    "chaos_launcher": MISSILE_TRAIT,
    "dreadnought": N_("It also fires a cannon and missiles, and each wound costs it one of them."),
    "blip": N_("Something moves there, 5 squares a turn. It shows itself when a marine sees it."),
}
DIRECTIONS = {
    "northwest": N_("up and left"),
    "north": N_("up"),
    "northeast": N_("up and right"),
    "west": N_("left"),
    "east": N_("right"),
    "southwest": N_("down and left"),
    "south": N_("down"),
    "southeast": N_("down and right"),
}
DIE_NAMES = {"light": N_("light die"), "heavy": N_("heavy die")}
TARGETER = "targeter_"
DESCRIBED = ("kind", "hides", "boosts", "move", "melee", "armour", "life")


@lru_cache(256)
def icon(art: str, label: str = "") -> Markup:
    half = 41 if art == "dreadnought" else 14 if art.partition("-")[0] in (*DIE_NAMES, "card") else 21
    role = filled('role="img" aria-label="{}"', label) if label else Markup('aria-hidden="true"')
    drawing = '<svg class="c-icon" viewBox="-{0} -{0} {1} {1}" {2}>{3}<use href="#c-{4}"/></svg>'
    spoken = filled("<title> {}</title>", label) if label else ""
    return filled(drawing, half, 2 * half, role, spoken, art)


def _plain(card: str) -> str:
    return "targeter" if card.startswith(TARGETER) else card


class BoxWords:
    """For what is in the box, whatever the mission."""

    kinds = tuple(NAMES)
    event_deck: Json = CARDS["events"]

    def __init__(self, picture: Picture) -> None:
        self.picture = picture
        self.texts = picture.texts
        self.say = picture.say

    def chapter(self, chapter: str) -> str:
        return self.texts(CHAPTER_TITLES[chapter])

    def rank(self, rank: int) -> str:
        return self.texts(RANK_TITLES[rank - 1])

    def side(self, side: str) -> list[Kind]:
        return [kind for kind in KINDS if kind.side.name == side]

    def trait(self, kind: str) -> str:
        return self.texts(TRAITS[kind]) if kind in TRAITS else ""

    def dice(self, dice: list[Die]) -> Markup:
        return self._row([icon(die.name, self.texts(DIE_NAMES[die.name])) for die in dice])

    def roll(self, dice: list[tuple[str, int]]) -> Markup:
        return self._row([icon(f"{die}-{face}", str(face)) for die, face in dice])

    def dice_in_words(self, dice: list[Die]) -> str:
        heavy, light = dice.count(HEAVY_DIE), dice.count(LIGHT_DIE)
        counts = [
            heavy and self.texts.plural("{count} heavy die", "{count} heavy dice", heavy),
            light and self.texts.plural("{count} light die", "{count} light dice", light),
        ]
        return " + ".join(count for count in counts if count)

    def card(self, card: str) -> str:
        """The name of an order or a piece of equipment."""
        if card.startswith(TARGETER):
            return self.texts("Targeter: {weapon}", weapon=self.texts(WEAPONS[card.removeprefix(TARGETER)]))
        return self.texts((cards.ORDERS | cards.EQUIPMENT)[card][0])

    def effect(self, card: str) -> str:
        if card.startswith(TARGETER):
            weapon = self.texts(WEAPONS[card.removeprefix(TARGETER)])
            return self.texts("Roll a die again on each shot with: {weapon}.", weapon=weapon)
        return self.texts((cards.ORDERS | cards.EQUIPMENT)[card][1])

    def about_card(self, card: str) -> str:
        return f"{self.card(card)}. {self.effect(card)}"

    def card_art(self, card: str) -> str:
        return f"card-{_plain(card)}"

    def chapters_with(self, card: str) -> str:
        """Blank for a card that all have."""
        own = CARDS["chapters"].items()
        return ", ".join(self.chapter(name) for name, held in own if card in held["orders"] + held["equipment"])

    def event(self, event: str) -> str:
        return self.texts(cards.EVENTS[event][0])

    def event_effect(self, event: str) -> str:
        return self.texts(cards.EVENTS[event][1])

    def reserve(self, reserve: dict[str, int]) -> str:
        rule = self.texts("Events that could not apply wait here, and one is tried again each round.")
        return f"{rule} {' · '.join(self.event(event) for event, copies in reserve.items() for _ in range(copies))}"

    def percent(self, chance: float) -> str:
        """Only what is certain or impossible reads 100 or 0."""
        rounded = round(100 * chance) if round(chance, 9) in (0, 1) else min(99, max(1, round(100 * chance)))
        return self.texts("{chance}%", chance=rounded)

    def number(self, number: float) -> str:
        return f"{number:g}".replace(".", "," if self.texts.language == "fr" else ".")

    def _row(self, dice: list[Markup]) -> Markup:
        return filled('<span class="c-dice">{}</span>', Markup().join(dice))


class Words(BoxWords):
    def __init__(self, picture: Picture, game: Crusade) -> None:
        super().__init__(picture)
        self.game = game
        self.settings = game.settings
        self.mission: Json = game.options["mission"]
        self.figures: dict[str, Json] = {}  # by name, as they stand in the latest drawing

    def written(self, text: Json) -> str:
        """One of the mission's texts."""
        return in_language(text, self.texts.language)

    def thing(self, objective_kind: str) -> str:
        objectives = (self.mission["primary"], self.mission["secondary"])
        return next((self.written(each["thing"]) for each in objectives if each["kind"] == objective_kind), "")

    def badge_scores(self) -> str:
        one, two, three = badge_scores(BLIPS_A_BOARD * self.settings.ship.board_count, self.game.players)
        return self.texts(
            "Badges at {one}, {two} and {three} points, objectives included.", one=one, two=two, three=three
        )

    def board(self, board: int) -> str:
        return self.written(self.mission["boards"][self.settings.ship.board_ids[board]]["title"])

    def kind(self, kind: str) -> str:
        return self.thing("destroy") if kind == "object" else self.texts(NAMES[kind])

    def figure(self, figure: Json) -> Markup:
        """Its picture and name, and where there are several squads the number of its own."""
        kind, seat, name = figure["kind"], figure["seat"], self.kind(figure["kind"])
        if seat is None:
            return filled('<span class="c-figure">{} {}</span>', icon(kind), name)
        squad = f" ({seat + 1})" if self.game.players > 1 else ""
        return filled('<span class="c-figure seat-{}">{} {}{}</span>', seat, icon(kind), name, squad)

    def portrait(self, figure: Json) -> Markup:
        seat = "" if figure["seat"] is None else f"seat-{figure['seat']}"
        return filled('<span class="{}">{}</span>', seat, icon(figure["kind"], self.kind(figure["kind"])))

    def profile(self, kind: str, figure: Json | None = None) -> Markup:
        """What a figure of that kind is before any equipment, or with the life and armour of one in play."""
        facts = self._facts(kind, figure or {}, self.dice, self.say)
        return Markup(" ").join(filled('<span class="c-fact">{}</span>', fact) for fact in facts)

    def about(self, figure: Json) -> str:
        """All that there is to know of a figure in the view, as plain text."""
        told: str = self.picture.recall(self._about, only(figure, *DESCRIBED))
        return told

    def _about(self, figure: Json) -> str:
        kind = figure["hides"] or figure["kind"]
        facts = " · ".join(self._facts(kind, figure, self.dice_in_words, self.texts))
        boosts = [self.event_effect(event) for event in figure["boosts"]]
        return " ".join(filter(None, [f"{self.kind(kind)}.", facts and f"{facts}.", self.trait(kind), *boosts]))

    def _facts(self, kind: str, figure: Json, dice: Callable[[list[Die]], str], say: Callable[..., str]) -> list[str]:
        if kind == "blip":
            return []
        usual = named(kind, KINDS)
        move, melee = figure.get("move", usual.move), figure.get("melee", usual.melee_dice)
        shot = usual.dice(usual.guns[0]) if usual.guns else []
        facts = [
            move and say("Move {move}", move=move),
            say("Armour {armour}", armour=figure.get("armour", usual.armour)),
            say("Life {life}", life=figure.get("life", self.settings.full_life(usual))),
            shot and say("Shot {dice}", dice=dice(shot)),
            melee and say("Melee {dice}", dice=dice(melee)),
        ]
        return [fact for fact in facts if fact]

    def offset(self, start: int, end: int) -> str:
        """As in "2 up, 3 right"."""
        (row, column), (to_row, to_column) = (divmod(square, self.settings.ship.width) for square in (start, end))
        ways = {"north": row - to_row, "south": to_row - row, "west": column - to_column, "east": to_column - column}
        return ", ".join(f"{count} {self.texts(DIRECTIONS[way])}" for way, count in ways.items() if count > 0)

    def bearing(self, name: str, start: int, end: int) -> str:
        """How far a place is on foot, and which way it lies."""
        told: str = self.picture.recall(self._bearing, name, start, end)
        return told

    def _bearing(self, name: str, start: int, end: int) -> str:
        steps, offset = self.settings.ship.distances(start)[end], self.offset(start, end)
        if start == end:
            return self.texts("{place}: here.", place=name)
        return self.texts.plural(
            "{place}: {count} square away ({offset}).",
            "{place}: {count} squares away ({offset}).",
            steps,
            place=name,
            offset=offset,
        )
