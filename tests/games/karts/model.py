"""A slow, plain second reading of the rules, which shares nothing with the engine.

`Model.race()` is a generator: it yields each question, as who is asked and the weight of each answer, and is sent
the answer's name.
"""

import math
from collections import Counter
from copy import deepcopy

CHANCE = "chance"
KARTS = ["king", "queen", "jack", "ten"]
CORNERS = [8, 14, 20, 22, 28, 34, 36, 42, 48, 50, 56, 62]
INNS = {"inn1": 8, "inn2": 22, "inn3": 36, "inn4": 50}
RING = [*range(8, 63), 7]
DECKS = {
    "weak": ["trap", "banana", "ghost"],
    "medium": ["red", "green", "mushroom"],
    "strong": ["blue", "storm", "star"],
}
COPIES = {4: [4, 2, 1], 3: [3, 2, 1], 2: [2, 1, 1]}
POWERS = {"king_toll": 2, "queen_bonus": 1, "queen_min_die": 1, "jack_bonus": 1, "jack_min_die": 1, "ten_surge": 50}
DRAWS = {"first_draws": "weak", "middle_draws": "medium", "last_draws": "strong"}
ITEM_OPTIONS = {
    **{f"{item}_cards": count for deck in DECKS.values() for item, count in zip(deck, COPIES[4], strict=True)},
    **{f"{item}_deck": name for name, deck in DECKS.items() for item in deck},
    **DRAWS,
    "red_range": 13,
}
NEW_HORSE = {"kart": None, "at": 0, "item": None, "star": False, "ghost": False, "shrunk_by": None}


class Won(Exception):
    pass


def all_cards(players, **options):
    """The author's own table, and a share by the number of players of any other count."""
    cards = Counter({item: count for deck in DECKS.values() for item, count in zip(deck, COPIES[players], strict=True)})
    for item in cards:
        if (count := options.get(f"{item}_cards")) not in (None, ITEM_OPTIONS[f"{item}_cards"]):
            cards[item] = math.ceil(count * players / 4)
    return cards


def cards_out(horses, hazards):
    held = [horse["item"] for horse in horses if horse.get("item")]
    in_effect = [effect for horse in horses for effect in ("star", "ghost") if horse.get(effect)]
    return Counter(held + in_effect + list(hazards.values()))


def way_of(laps):
    """The square of the board under each route number; None where horses are never met."""
    return [None, *range(1, 8), *RING * laps, *range(6, 0, -1), None]


def inns_of(laps):
    """The route number of each inn's start square."""
    starts = [at for at, square in enumerate(way_of(laps)) if square in INNS.values()]
    return {f"inn{number}": at for number, at in enumerate(starts, 1)}


def square(at, laps=1):
    return None if isinstance(at, str) else way_of(laps)[at]


def shrunk(horse):
    return horse["shrunk_by"] is not None


class Model:
    def __init__(self, position, players, karts=None, exact_finish=False, max_rounds=500, laps=1, **others):
        self.way, self.inns = way_of(laps), inns_of(laps)
        self.finish = len(self.way) - 1
        given = position.get("horses") or [{"kart": kart} for kart in karts or [None] * players]
        self.horses = [{**NEW_HORSE, **deepcopy(horse), "seat": seat} for seat, horse in enumerate(given)]
        self.hazards = {int(at): card for at, card in position.get("hazards", {}).items()}
        self.cards = all_cards(players, **others) - cards_out(self.horses, self.hazards)
        self.turn = position.get("turn", 0)
        self.exact_finish = exact_finish
        self.max_rounds = max_rounds
        self.options = {**POWERS, **ITEM_OPTIONS, **others}
        self.turn_is_fresh = False
        self.winners = None

    def square(self, at):
        return None if at in self.inns else self.way[at]

    def is_setting_out(self, horse):
        return 8 not in self.way[: horse["at"] + 1]

    def progress(self, horse):
        return self.inns[horse["at"]] - 0.5 if horse["at"] in self.inns else horse["at"]

    def race(self):
        for horse in self.horses:
            if horse["kart"] is None:
                left = [kart for kart in KARTS if all(other["kart"] != kart for other in self.horses)]
                horse["kart"] = (yield CHANCE, {f"kart {kart}": 1 for kart in left}).split()[1]
        try:
            for _ in range(self.max_rounds):
                for horse in self.horses[self.turn :]:
                    yield from self.play_turn(horse)
                self.turn = 0
        except Won:
            pass
        self.winners = [horse["seat"] for horse in self.horses if self.is_first(horse)]

    def play_turn(self, horse):
        self.end_effects(horse)
        self.dead, self.overtook_ten = set(), False
        held = horse["item"]
        self.turn_is_fresh = True
        answer = yield self.question(horse, ["roll", *self.item_actions(horse)])
        self.turn_is_fresh = False
        if answer != "roll":
            yield from self.use_item(horse, answer)
            yield self.question(horse, ["roll"])
        self.die = die = yield from self.roll()
        leg = die // 2 if shrunk(horse) else die
        doubled = answer == "use" and held in ("mushroom", "star")
        earned = yield from self.move(horse, leg * 2 if doubled else leg, leg, asking=True)
        if horse["seat"] not in self.dead and self.item_actions(horse):
            answer = yield self.question(horse, ["end", *self.item_actions(horse)])
            if answer != "end":
                yield from self.use_item(horse, answer)
        if horse["ghost"]:
            self.steal(horse)
        if earned:
            yield from self.draw(horse)
        if self.overtook_ten:
            ten = next(other for other in self.horses if other["kart"] == "ten")
            surge = die * self.options["ten_surge"] // 100
            if ten["seat"] not in self.dead and (yield from self.move(ten, surge, 0, asking=False)):
                yield from self.draw(ten)

    def end_effects(self, horse):
        for effect in ("star", "ghost"):
            if horse[effect]:
                horse[effect] = False
                self.cards[effect] += 1
        for other in self.horses:
            if other["shrunk_by"] == horse["seat"]:
                other["shrunk_by"] = None

    def question(self, horse, names):
        return horse["seat"], dict.fromkeys(names)

    def roll(self):
        return int((yield CHANCE, {f"die {face}": 1 for face in range(1, 7)}).split()[1])

    def move(self, horse, points, leg, asking):
        """Returns whether the horse earned an item."""
        entered, earned = [], False
        leg_open = horse["at"] not in self.inns
        while points > 0:
            if asking and self.item_actions(horse):
                answer = yield self.question(horse, ["step", "go", *self.item_actions(horse)])
                if answer == "go":
                    asking = False
                elif answer != "step":
                    yield from self.use_item(horse, answer)
            ahead = self.inns.get(horse["at"]) or horse["at"] + 1
            barred = horse["star"] and any(other["star"] for other in self.others_on(ahead, horse))
            king_ahead = any(other["kart"] == "king" for other in self.others_on(ahead, horse))
            cost = self.options["king_toll"] if king_ahead else 1
            if leg_open and leg < cost and not barred:
                leg_open = False
                points += self.extra_point(horse, entered)
            if barred or points < cost or (self.exact_finish and ahead == self.finish and points > cost):
                break
            points -= cost
            leg -= cost
            if entered:
                self.pass_square(horse)
                if horse["seat"] in self.dead:
                    return earned
            horse["at"] = ahead
            entered.append(ahead)
            if ahead == self.finish:
                raise Won
            met = self.others_on(ahead, horse)
            if self.square(ahead) in CORNERS and horse["item"] is None and (not met or horse["kart"] == "king"):
                earned = True
            if any(other["star"] for other in met):
                self.kill(horse)
                return earned
            if leg_open and leg == 0:
                leg_open = False
                points += self.extra_point(horse, entered)
        if entered:
            self.land(horse)
        return earned

    def extra_point(self, horse, entered):
        turned = any(self.square(at) in CORNERS for at in entered[:-1])
        kart = horse["kart"]
        deserved = {"queen": entered and not turned, "jack": turned}.get(kart)
        return self.options[f"{kart}_bonus"] if deserved and self.die >= self.options[f"{kart}_min_die"] else 0

    def pass_square(self, horse):
        at = horse["at"]
        if horse["star"]:
            self.remove_hazard(at)
        for other in self.others_on(at, horse):
            same_way = self.is_setting_out(other) == self.is_setting_out(horse)
            if horse["star"] or shrunk(other):
                self.kill(other)
            if shrunk(horse):
                self.kill(horse)
            if other["kart"] == "ten" and same_way and horse["seat"] not in self.dead:
                self.overtook_ten = True

    def land(self, horse):
        for other in self.others_on(horse["at"], horse):
            self.kill(other)
        if self.remove_hazard(horse["at"]):
            self.kill(horse)

    def kill(self, horse):
        if not horse["star"]:
            behind = [inn for inn, start in self.inns.items() if start <= horse["at"]]
            horse["at"] = behind[-1] if behind else 0
            self.dead.add(horse["seat"])

    def remove_hazard(self, at):
        card = self.hazards.pop(self.square(at), None)
        if card:
            self.cards[card] += 1
        return card

    def others_on(self, at, horse):
        if self.square(at) is None:
            return []
        return [other for other in self.horses if other is not horse and self.square(other["at"]) == self.square(at)]

    def is_free(self, at):
        return at >= 1 and not self.others_on(at, None) and self.square(at) not in self.hazards

    def is_first(self, horse):
        return all(self.progress(other) <= self.progress(horse) for other in self.horses)

    def is_last(self, horse):
        return all(self.progress(other) >= self.progress(horse) for other in self.horses)

    def draw(self, horse):
        place = "first" if self.is_first(horse) else "last" if self.is_last(horse) else "middle"
        deck = [item for item in self.cards if self.options[f"{item}_deck"] == self.options[f"{place}_draws"]]
        odds = {f"item {item}": self.cards[item] for item in deck if self.cards[item]}
        if odds and horse["item"] is None:
            horse["item"] = (yield CHANCE, odds).split()[1]
            self.cards[horse["item"]] -= 1

    def steal(self, thief):
        in_turn_order = self.horses[thief["seat"] + 1 :] + self.horses[: thief["seat"]]
        victim = max(in_turn_order, key=self.progress)
        thief["item"], victim["item"] = victim["item"], None

    def item_actions(self, horse):
        item, on_route = horse["item"], horse["at"] not in self.inns
        if shrunk(horse):
            return []
        if item == "banana":
            return [f"drop {at}" for at in range(1, 63) if self.is_free(at)]
        names = ["use"] if item in ("ghost", "mushroom", "star", "storm") else []
        if item in ("trap", "green") and on_route and self.is_free(horse["at"] - 1):
            names.append("drop")
        if item in ("green", "red", "blue") and on_route:
            names.append("throw")
        return names

    def use_item(self, horse, action):
        item, horse["item"] = horse["item"], None
        if action.startswith("drop"):
            self.hazards[self.square(horse["at"] - 1 if action == "drop" else int(action.split()[1]))] = item
        elif item in ("star", "ghost"):
            horse[item] = True
        else:
            self.cards[item] += 1
        if item == "storm":
            for other in self.horses:
                if other is not horse and not other["star"]:
                    other["shrunk_by"] = horse["seat"]
        elif item == "blue":
            yield from self.throw_blue(horse)
        elif action == "throw":
            self.throw(horse, item)

    def throw(self, thrower, item):
        flight = range(thrower["at"] + 1, self.finish)
        for at in flight[: self.options["red_range"]] if item == "red" else flight:
            met = [other for other in self.others_on(at, thrower) if not other["ghost"]]
            for other in met:
                self.kill(other)
            if met or self.remove_hazard(at) or (item == "green" and self.bends(at)):
                return

    def bends(self, at):
        """At the foot, the way turns only into or out of the corridor."""
        return self.way[at] in CORNERS or (self.way[at] == 7 and 6 in (self.way[at - 1], self.way[at + 1]))

    def throw_blue(self, thrower):
        leader = None if self.is_first(thrower) else max(self.horses, key=self.progress)
        last = self.inns[leader["at"]] - 1 if leader and leader["at"] in self.inns else self.finish - 1
        rolled = set()
        for at in range(thrower["at"] + 1, last + 1):
            self.remove_hazard(at)
            for other in self.others_on(at, thrower):
                immune = other["star"] or other["ghost"]
                if other is leader:
                    if not immune:
                        self.kill(other)
                    return
                if not immune and other["seat"] not in rolled:
                    rolled.add(other["seat"])
                    if (yield from self.roll()) <= 3:
                        self.kill(other)
