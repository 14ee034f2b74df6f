"""What the companion calls things, and what it says of each event card."""

from collections.abc import Iterator

from markupsafe import Markup

from tablee.core.events import Json
from tablee.display import N_, filled
from tablee.games.crusade.companion import cards
from tablee.games.crusade.companion.evening import Drawn, Evening
from tablee.games.crusade.picture.words import NAMES, BoxWords, icon
from tablee.games.crusade.rules.cards import EQUIPMENT
from tablee.games.crusade.rules.combat.wounds import armour_of
from tablee.games.crusade.rules.events.on_marines import LURED_ON
from tablee.games.crusade.rules.figures import MISSILE, Die, held
from tablee.games.crusade.rules.pieces import chapter_of

WEAPONS = {
    "shot": N_("Shot"),
    "cannon": N_("Assault cannon"),
    "plasma": N_("Plasma gun"),
    "missile": N_("Missile"),
    "melee": N_("Melee"),
    "explosion": N_("Explosion"),
}
RANKS = {"heavy": N_("Heavy weapons"), "bolter": N_("Bolters"), "sergeant": N_("Sergeants")}
COUNTS = {
    "round": N_("Round"),
    "score": N_("Score"),
    "blips": N_("Blips on the boards"),
    "pool": N_("Blips in the cup"),
    "scanned": N_("Boards scanned"),
}
FLAGS = {
    "primary": N_("Primary objective met"),
    "secondary": N_("Secondary objective met"),
    "announced": N_("Secondary objective announced"),
    "won": N_("A marine left after that"),
}
PILES = {"deck": N_("Deck"), "reserve": N_("Reserve"), "played": N_("Played")}
# Why the table may have another figure drawn, and why it may refuse the card.
REDRAWS = {"automated_defences": N_("Not in a corridor"), "genestealer": N_("No room beside him")}
REFUSALS = {"automated_defences": N_("Nobody is in a corridor"), "master_control": N_("No door to shut")}


class Words(BoxWords):
    def kind(self, kind: str) -> str:
        return self.texts(NAMES[kind])

    def name(self, figure: Json) -> str:
        """From `Evening.facts_of`."""
        name = self.kind(figure["kind"]) + (f"\u00a0{figure['number']}" if figure["number"] else "")
        is_one_of_several = figure["seat"] is not None and self.picture.game.options["squads"] > 1
        return f"{name} ({self.chapter(figure['chapter'])})" if is_one_of_several else name

    def figure(self, figure: Json) -> Markup:
        colour = "" if figure["seat"] is None else f"k-{figure['chapter']}"
        return filled('<span class="k-figure {}">{}\u00a0{}</span>', colour, icon(figure["kind"]), self.name(figure))

    def faces(self, dice: tuple[Die, ...], faces: tuple[int, ...]) -> Markup:
        return self.roll([(die.name, face) for die, face in zip(dice, faces, strict=False)])

    def signed(self, number: int | str) -> str:
        return str(number).replace("-", "−")

    def at_the_table(self, evening: Evening, drawn: Drawn) -> Iterator[str]:
        """On whom a card that applies has fallen, and what is then to be done."""
        rule, books, texts = cards.rule_of(drawn), evening.books, self.texts
        if isinstance(rule, cards.OnAFigure) and drawn.lots:
            facts = [evening.facts_of(books.figures[lot]) for lot in drawn.lots]
            if drawn.kind_before and drawn.kind_before.name != facts[0]["kind"]:
                facts[0] |= {"kind": drawn.kind_before.name, "number": 0}
            yield self.say("The lot falls on {target}.", target=self.picture.joined([*map(self.figure, facts)]))
            if drawn.faces:
                yield from self._after_dice(evening, drawn)
        elif isinstance(rule, cards.OnASquad) and drawn.lots and len(books.squads) > 1:
            yield texts(
                "It falls on the {chapter}.", chapter=self.chapter(chapter_of(books.squads[drawn.lots[0]]).name)
            )
        elif isinstance(rule, cards.Redeployment) and drawn.lots:
            yield (
                texts.plural("Take up {count} blip at random.", "Take up {count} blips at random.", drawn.count)
                + " "
                + texts(
                    "They go in the corridor, out of sight, on the board that was scanned {place}.",
                    place=self.picture.place(drawn.lots[0] + 1),
                )
            )
        elif isinstance(rule, cards.TaskForce) and evening.uses_real("blips"):
            yield texts.plural(
                "Add {count} unused blip to the cup.", "Add {count} unused blips to the cup.", drawn.count
            )
        for card in held(drawn.equipment_lost, EQUIPMENT):
            yield texts("Discard “{card}”.", card=self.card(card.name))

    def _after_dice(self, evening: Evening, drawn: Drawn) -> Iterator[str]:
        rule, marine = cards.rule_of(drawn), evening.books.figures[drawn.lots[0]]
        dice, total = self.faces(rule.dice, drawn.faces), sum(drawn.faces)
        if len(drawn.faces) < len(rule.dice):
            yield dice
        elif not isinstance(rule, cards.Attack):
            wording = N_("{dice} He changes sides: put a chaos marine in his place.")
            yield self.say(wording if total == LURED_ON else N_("{dice} He stays loyal."), dice=dice)
        else:
            armour = armour_of(evening.books, marine)
            if total <= armour:
                yield self.say("{dice} against armour {armour}: he is unhurt.", dice=dice, armour=armour)
            elif total - armour >= marine.life and (not drawn.is_read or not marine.in_play):
                yield self.say("{dice} against armour {armour}: he dies.", dice=dice, armour=armour)
            else:
                wording = N_("{dice} against armour {armour}: he loses {lost} life.")
                yield self.say(wording, dice=dice, armour=armour, lost=total - armour)
            if rule.weapon is MISSILE and max(drawn.faces):
                wording = N_("Each figure next to him takes a hit of {force}. Touch any that it hurts.")
                yield self.texts(wording, force=max(drawn.faces))
