"""What is so of the ship at the moment when an alien speaks, from a position and the events since."""

from tests.games.crusade.plain_aliens import PRIORITY, Phase, Piece, body

BLIP_MOVE = 5


class Witness(Phase):
    """It has the plain model's paths and lines of fire, and plays nothing itself."""

    def __init__(self, ship, position):
        self.ship, self.effects, self.squads = ship, position["effects"], position["squads"]
        placed = [(number, one) for number, one in enumerate(position["figures"]) if one["square"]]
        self.pieces = [Piece(ship, number, one) for number, one in placed if one["status"] != "docked"]
        self.doors = self.mask(position["doors"])
        self.walked, self.opener = {}, None

    def mask(self, doors):
        return sum(1 << self.ship.door_names.index(name) for name in doors)

    def piece(self, portrait):
        return next((piece for piece in self.pieces if portrait and piece.number == portrait["id"]), None)

    def follow(self, event):
        self.event, self.alien, self.target = event, self.piece(event.get("figure")), self.piece(event.get("target"))
        piece, portrait = self.alien, event.get("figure")
        match event:
            case {"kind": "moved", "path": path} if piece:
                piece.square = self.ship.squares[path[-1]]
                if piece.blip or piece in self.walked:
                    self.walked[piece] = self.walked.get(piece, 0) + len(path) - 1
            case {"kind": "opened", "door": door}:
                self.doors, self.opener = self.doors | self.mask([door]), piece
            case {"kind": "hit", "life": life}:
                piece.life = life
            case {"kind": "killed" | "left" | "blip_lifted"}:
                self.pieces.remove(piece)
            case {"kind": "revealed"} if piece:
                piece.kind, piece.square, piece.blip = portrait["kind"], self.ship.squares[portrait["square"]], False
                piece.life = 3 if piece.big else 1
            case {"kind": "appeared" | "blip_placed"}:
                status = "blip" if portrait["kind"] == "blip" else "aboard"
                self.pieces.append(
                    Piece(self.ship, portrait["id"], portrait | {"status": status, "life": 1, "boosts": []})
                )
            case {"kind": "teleported", "figures": figures}:
                for figure in figures:
                    self.piece(figure).square = self.ship.squares[figure["square"]]
            case {"kind": "event_effect", "card": card}:
                self.effects, self.doors = [*self.effects, card], self.doors & ~self.mask(event.get("doors", []))
                if piece:
                    piece.boosts, piece.kind = (
                        [*piece.boosts, card],
                        "bolter" if card == "out_of_ammunition" else piece.kind,
                    )

    @property
    def marines(self):
        return [piece for piece in self.pieces if piece.seat is not None]

    @property
    def behind_grenades(self):
        return [marine for marine in self.marines if self.squads[marine.seat]["blinded"]]

    @property
    def move(self):
        """What the speaker has left."""
        return BLIP_MOVE if self.alien.blip else max(0, self.move_of(self.alien) - self.walked.get(self.alien, 0))

    @property
    def stands(self):
        """Whether it chose among those that it can attack without moving."""
        return self.event.get("step") != 2

    def ways_to(self, marine, there=False):
        ways = [[(self.event["weapon"], 0)]] if "weapon" in self.event else self.ways(self.alien)
        ends = [path[-1] for path in self.paths(self.alien, 0 if there else self.move)]
        return [way for way in ways if any(self.hits(self.alien, way[0][0], end, marine) for end in ends)]

    def open_to_attack(self, there=False):
        return [one for one in self.marines if one not in self.behind_grenades and self.ways_to(one, there)]

    def candidates(self):
        advances = self.event["kind"] == "alien_plan" and not self.event["attack"]
        return self.marines if advances else self.open_to_attack(self.stands)

    def nearest(self, marines):
        """Of the target's rank, in reading order."""
        equals = [one for one in marines if PRIORITY[one.kind] == PRIORITY[self.target.kind]]
        away = {one: self.distance(self.alien, self.alien.square, one) for one in equals}
        return sorted((one for one in equals if away[one] == min(away.values())), key=lambda one: one.square)

    def means(self):
        ways = self.ways_to(self.target, self.stands)
        return {"melee" if way[0][0] == "melee" else "shot": sum(mean for _, mean in way) for way in ways}

    def covers(self):
        ends = [path[-1] for path in self.paths(self.alien, self.move_of(self.alien))]
        return [
            at for at, doors in ends if not any(self.seen(part, doors) for part in body(self.ship, at, self.alien.big))
        ]

    def could_get_nearer(self):
        target = self.target_among(self.alien, self.marines)
        away = [self.distance(self.alien, path[-1][0], target) for path in self.paths(self.alien, self.move)]
        return min(away) < self.distance(self.alien, self.alien.square, target)

    def has_an_idle_weapon(self):
        place, prey = (self.alien.square, self.doors), set(self.marines) - set(self.behind_grenades)
        weapons = {weapon for way in self.ways(self.alien) for weapon, _ in way}
        return any(not any(self.hits(self.alien, weapon, place, one) for one in prey) for weapon in weapons)
