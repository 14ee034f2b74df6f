"""A squad's turn. Choosing a marine commits nothing: `done` and `select` are sent with his first action.

The focus is a marine's name, then after a bar what he is about to do: an attack, a card, `leave`, `done` or `end`.
"""

from markupsafe import Markup

from tablee.core.events import Json
from tablee.core.touches import focus_on, plays
from tablee.games.crusade import attacks, orders, preview
from tablee.games.crusade.catalogue import MELEE
from tablee.games.crusade.picture import aiming, refusals
from tablee.games.crusade.picture.aiming import Attack
from tablee.games.crusade.picture.controls import Controls, Spot, Tag
from tablee.games.crusade.picture.labels import label
from tablee.games.crusade.picture.layout import SIDE, around
from tablee.games.crusade.state import CrusadeState

DOOR_SPOT = (2 * SIDE - 4, SIDE / 2)
DEEDS = ("to", "open", "leave", "shoot", "melee")
TARGETS_WITHIN = 7 * SIDE
PLAYED = ("blind_grenades", "melta_bomb", "bio_scanner", "medi_kit")


def focus_for(view: Json, moves: list[str]) -> str:
    """The marine who makes the first deed among these moves, and what he is asked about it."""
    name = view["figures"][view["active"]["id"]]["name"] if view["active"] else ""
    for move, later in zip(moves, [*moves[1:], ""], strict=True):
        match move.split():
            case ["select", marine] if later == "done":
                return f"{marine}|done"
            case ["select", marine]:
                name = marine
            case ["to" | "open", _]:
                break
            case ["use", "melta_bomb"] if later.startswith("melee"):
                return f"{name}|{later}"
            case ["order" | "use", card]:
                return f"{name}|{card}"
            case ["done"] if later.startswith("select") or later == "end":
                name = ""
            case ["done"]:
                break
            case _:
                return f"{name}|{move}"
    return name


class Command:
    def __init__(self, controls: Controls, focus: str) -> None:
        self.controls = controls
        self.words, self.texts, self.layout = controls.words, controls.texts, controls.layout
        battle, active = controls.battle, controls.view["active"]
        self.active: str = battle.figures[active["id"]].name if active else ""
        self.paths: dict[int, list[int]] = {}
        self.finish = ["done"] if active else []
        self.between = self._between_marines()
        self.squad_moves = self.between.moves() if self.between else []
        self.waiting = [move.split()[1] for move in self.squad_moves if move.startswith("select ")]
        name, _, topic = focus.partition("|")
        self._choose(name if name in (self.active, *self.waiting) and name else self._next_marine())
        if (name and name != self.name) or topic not in ("", *self._topics()):
            self._choose(self._next_marine())
            topic = ""
        self.topic = topic

    def fill(self) -> None:
        self._offer_marines()
        self._offer_cards()
        self.controls.labels.update({move: aiming.label(self.words, attack) for move, attack in self.attacks.items()})
        if self.name:
            self._show_marine()
        refusals.explain(self.controls, self.state, self.name)
        if self.topic in self.attacks:
            self._confirm_attack(self.attacks[self.topic])
        elif self.topic == "end":
            self._confirm_end()
        elif self.topic == "done":
            self._confirm_waiting()
        elif self.topic == "leave":
            self._confirm_leaving()
        elif self.topic:
            self._show_card(self.topic)
        else:
            self._offer_deeds()
        if self.topic:
            self.controls.propose("cancel", self.texts("Cancel"), self.name)

    # Who is acting.

    def _between_marines(self) -> CrusadeState | None:
        """The state once the active marine is done, unless he cannot stop now or a scan would follow."""
        state = self.controls.battle.copy()
        if self.active:
            if "done" not in state.moves():
                return None
            state.play("done")
        return state if state.player == self.controls.seat else None

    def _next_marine(self) -> str:
        can_go_on = any(move.split()[0] in DEEDS for move in self.controls.battle.moves())
        return self.active if can_go_on or not self.waiting else self.waiting[0]

    def _choose(self, name: str) -> None:
        self.name, self.state = name, self.controls.battle
        self.prefix: list[str] = []
        if name != self.active and self.between:
            self.prefix, self.state = [*self.finish, f"select {name}"], self.between.copy()
            self.state.play(self.prefix[-1])
        self.moves = self.state.moves() if name else []
        self.attacks = aiming.attacks_in(self.state) if name else {}

    def _cards(self) -> list[str]:
        squad = self.controls.view["squads"][self.controls.seat]
        return [*squad["orders"], *squad["equipment"]]

    def _topics(self) -> list[str]:
        ending = ["end"] if self.waiting else []
        return [*self.attacks, *self._cards(), *ending, *(move for move in ("leave", "done") if move in self.moves)]

    def _about(self, topic: str) -> str:
        return f"{self.name}|{topic}"

    def _offer_marines(self) -> None:
        controls = self.controls
        controls.chosen, controls.ready = self.name, self.waiting
        for name in filter(None, (self.active, *self.waiting)):
            controls.touches[name] = focus_on(name, f"{label(self.words, f'select {name}')}. {self._condition(name)}")
        if not self.between:
            for name, figure in controls.figures.items():
                if figure["seat"] == controls.seat and figure["square"] and not figure["acted"] and name != self.active:
                    controls.ready = [*controls.ready, name]
                    controls.remarks[name] = self.texts("First finish with the marine who is acting.")

    def _condition(self, name: str) -> str:
        return self.texts("Life {life}", life=self.controls.figures[name]["life"])

    def _show_marine(self) -> None:
        controls, marine = self.controls, self.state.figures[self.state.turn.marine]
        shown = controls.figures[self.name]
        equipped = {
            **shown,
            "move": orders.move_of(self.state, marine),
            "melee": attacks.melee_dice(self.state, marine),
        }
        profile = self.words.profile(shown["kind"], equipped)
        controls.readout = Markup("<b>{}</b> {}<small>{}</small>").format(
            self.words.kind(shown["kind"]), profile, self.words.trait(shown["kind"])
        )
        controls.seen = preview.seen_by(self.state, marine)
        self.paths = preview.paths(self.state, marine) if "done" in self.moves else {}
        here = self.layout.of(shown)
        foes = [self.layout.middle(risk.figure.square) for attack in self.attacks.values() for risk in attack.foes]
        near = [at for at in foes if max(abs(at[0] - here[0]), abs(at[1] - here[1])) <= TARGETS_WITHIN]
        controls.box = around([here, *(near or foes[:1]), *map(self.layout.middle, self.paths)])

    # What he can do.

    def _offer_deeds(self) -> None:
        controls = self.controls
        if self.name:
            self._offer_steps()
            self._offer_targets()
            self._offer_doors()
        controls.ask = self._ask()
        if "leave" in self.moves:
            controls.propose(
                "leave", label(self.words, "leave"), self._about("leave"), "primary" if self._is_time_to_go() else ""
            )
        has_yet_to_move = bool(self.paths) and not self.state.turn.moves
        closing = "" if self.attacks or has_yet_to_move else "primary"
        if not self.between and "done" in self.moves:
            controls.play("done", self.texts("Finish and scan the board"), ["done"], closing)
        elif self.waiting:
            if others := [name for name in self.waiting if name != self.name]:
                later = [name for name in others if controls.figures[name]["id"] > controls.figures[self.name]["id"]]
                controls.propose("next", self.texts("Next marine"), (later or others)[0])
            controls.propose("end", label(self.words, "end"), self._about("end"))
        elif self.between:
            controls.play("end", label(self.words, "end"), [*self.finish, "end"], closing)

    def _ask(self) -> str:
        steps = (
            orders.steps_left(self.state, self.state.figures[self.state.turn.marine]) if self.name and self.paths else 0
        )
        if self.state.turn.melta:
            return self.texts("The melta bomb is primed: touch the foe to strike.")
        if steps and self.attacks:
            return self.texts("Touch a target, or a green square to move (up to {steps}).", steps=steps)
        if self.attacks:
            return self.texts("Touch a target to see the odds.")
        if steps and self._is_time_to_go():
            return self.texts("Head for a dock by the green squares, and leave the ship.")
        if steps:
            return self.texts("Touch a green square to move (up to {steps}).", steps=steps)
        if not self.between:
            return self.texts("He is the first on this board: finish with him to scan it.")
        if self.waiting:
            return self.texts("Touch another marine, or end the turn.")
        return self.texts("Nobody is left to act. End the turn.")

    def _is_time_to_go(self) -> bool:
        view = self.controls.view
        carries_it = view["bearer"] == self.state.turn.marine and self.words.game.primary == "carry"
        return bool(view["primary_met"] or carries_it)

    def _offer_steps(self) -> None:
        for square, path in self.paths.items():
            name = self.layout.ship.names[square]
            text = f"{label(self.words, f'to {name}')} ({self.words.offset(path[0], square)})"
            touch = plays([*self.prefix, f"to {name}"], text)
            self.controls.labels[f"to {name}"] = text
            way = [self.layout.middle(step) for step in path]
            self.controls.spots.append(Spot(f"to-{name}", way[-1], "c-step", touch, hint=way))

    def _offer_doors(self) -> None:
        for move in (move for move in self.moves if move.startswith("open ")):
            door, plan = self.layout.ship.door_names.index(move.split()[1]), [*self.prefix, move]
            size = DOOR_SPOT[::-1] if self.layout.door_turn(door) else DOOR_SPOT
            touch = plays(plan, label(self.words, move))
            self.controls.spots.append(Spot(f"open-{door}", self.layout.door_at(door), "c-door", touch, size))
            if not any(button.id == "open" for button in self.controls.buttons):
                self.controls.play("open", self.texts("Open the door"), plan, "primary")

    def _offer_targets(self, chosen: Attack | None = None) -> None:
        """A second touch on the chosen target confirms."""
        controls = self.controls
        for name, figure in controls.figures.items():
            attack = aiming.best_on(name, list(self.attacks.values()))
            if attack and chosen and not chosen.area and chosen.risk_to(name):
                attack = chosen
            if attack and (risk := attack.risk_to(name)):
                odds = aiming.odds(self.words, risk)
                text = controls.labels[attack.move]
                touch = (
                    plays([*self.prefix, attack.move], text)
                    if attack is chosen
                    else focus_on(self._about(attack.move), text)
                )
                hint = [] if chosen else self.layout.line(controls.figures[self.name], figure)
                controls.remarks.pop(name, None)
                controls.mark(figure, touch, hint, f"{self.words.about(figure)} ({odds})")
                if not chosen:
                    controls.tags.append(Tag(self.layout.of(figure), self.words.percent(risk.hurt)))

    # What is asked first.

    def _confirm_attack(self, attack: Attack) -> None:
        controls = self.controls
        self._offer_other_aims(attack)
        self._offer_targets(attack)
        controls.area, controls.readout = attack.area, aiming.readout(self.words, self.state, attack)
        places = [self.layout.of(controls.figures[risk.figure.name]) for risk in (*attack.foes, *attack.friends)]
        for at, risk in zip(places, (*attack.foes, *attack.friends), strict=True):
            controls.tags.append(Tag(at, self.words.percent(risk.hurt), risk in attack.friends))
        end = self.layout.middle(attack.aim_squares[-1]) if attack.area else places[0]
        controls.fire = [self.layout.of(controls.figures[self.name]), end]
        endangers = bool(attack.area) and any(risk.hurt for risk in attack.friends)
        if endangers:
            controls.ask = self.texts("Careful: marines would be hit too! Confirm, or aim elsewhere.")
        elif any(spot.style == "c-aim" for spot in controls.spots):
            controls.ask = self.texts("Confirm, or touch a dashed square to aim there.")
        else:
            controls.ask = self.texts("Here are the odds. Confirm the attack?")
        controls.play(
            "confirm", attack.name(self.words), [*self.prefix, attack.move], "danger" if endangers else "primary"
        )
        target = attack.foes[0].figure.name
        for weapon in sorted({other.task.b for other in self.attacks.values()} - {attack.task.b}):
            if other := aiming.best_on(target, [each for each in self.attacks.values() if each.task.b == weapon]):
                text = self.texts("{attack} instead", attack=other.name(self.words))
                controls.propose(f"instead-{weapon}", text, self._about(other.move))
        if attack.task.b == MELEE and "use melta_bomb" in self.moves:
            controls.play("melta", "+ " + self.words.card("melta_bomb"), [*self.prefix, "use melta_bomb", attack.move])

    def _offer_other_aims(self, chosen: Attack) -> None:
        for attack in self.attacks.values():
            for square in attack.aim_squares if attack.task.b == chosen.task.b and attack is not chosen else []:
                touch = focus_on(self._about(attack.move), label(self.words, attack.move))
                self.controls.spots.append(
                    Spot(f"aim-{self.layout.ship.names[square]}", self.layout.middle(square), "c-aim", touch)
                )

    def _confirm_end(self) -> None:
        self.controls.ask = self.texts.plural(
            "{count} marine has not acted. End the turn all the same?",
            "{count} marines have not acted. End the turn all the same?",
            len(self.waiting),
        )
        self.controls.play("confirm", label(self.words, "end"), [*self.finish, "end"], "primary")

    def _confirm_waiting(self) -> None:
        self.controls.ask = self.texts("Leave this marine where he is for this turn?")
        self.controls.play("confirm", self.texts("Hold position"), [*self.prefix, "done"], "primary")

    def _confirm_leaving(self) -> None:
        after = self.state.copy()
        after.play("leave")
        self.controls.ask = self.texts("A marine who leaves never comes back. Leave the ship?")
        if after.won:
            self.controls.readout = self.words.say("The objective is met: with him out, the mission is a success.")
        else:
            self.controls.readout = self.words.say("The objective is not met yet.")
        helps = after.won or after.crossed > self.state.crossed
        self.controls.play(
            "confirm", label(self.words, "leave"), [*self.prefix, "leave"], "primary" if helps else "danger"
        )

    # Cards.

    def _plan_for(self, card: str) -> list[str]:
        if f"order {card}" in self.controls.battle.moves():
            return [f"order {card}"]
        return [*self.prefix, f"use {card}"] if f"use {card}" in self.moves else []

    def _offer_cards(self) -> None:
        for card in self._cards():
            self.controls.touches[card] = focus_on(
                self.name if card == self.topic else self._about(card), self.words.about_card(card)
            )
        self.controls.playable = [card for card in self._cards() if self._plan_for(card)]

    def _show_card(self, card: str) -> None:
        controls, plan = self.controls, self._plan_for(card)
        controls.chosen_card = card
        controls.readout = Markup("<b>{}.</b> {}").format(self.words.card(card), self.words.effect(card))
        if plan:
            controls.ask = self.texts("Play this card?")
            controls.play("confirm", label(self.words, plan[-1]), plan, "primary")
        elif card in controls.view["squads"][controls.seat]["orders"]:
            controls.ask = self.texts("One order a turn, before anyone acts, if communications are up.")
        elif card in PLAYED:
            controls.ask = self.texts("This card has nothing to act on just now.")
        else:
            controls.ask = self.texts("This card works by itself.")
