"""Space Crusade on paper, for an owner of the box: the mission's ship, its doors, and the aliens' procedure."""

from tablee.display import Box, CutOut, Printable, PrintedBoard, PrintedCutOuts, PrintedPage
from tablee.games.crusade.picture.layout import SIDE, Layout
from tablee.games.crusade.picture.words import Words
from tablee.games.crusade.rules.aliens.scanning import MOST_ON_PATROL
from tablee.games.crusade.rules.figures import BLIP_MOVE, HEAVY_DIE, LIGHT_DIE
from tablee.games.crusade.rules.ship.blueprint import NOWHERE

SQUARE = 28  # in millimetres: a base of 25 stands clear of a wall
SCALE = SQUARE / SIDE
HULL = 14  # how far it reaches beyond the squares
DOOR = (2 * SQUARE, 12)


def printables(words: Words, layout: Layout) -> list[Printable]:
    picture, texts, ship = words.picture, words.texts, layout.ship
    squares = [_with_hull(*layout.middle(square)) for square in (*ship.squares.values(), *ship.exit_dock)]
    whole = (-HULL, -HULL, ship.width * SIDE + 2 * HULL, ship.height * SIDE + 2 * HULL)
    things = {"object": ship.object_square, "cargo": ship.item_square}
    things = {art: square for art, square in things.items() if square != NOWHERE}

    def token(art: str, width: float, height: float) -> CutOut:
        face = picture.render("print.svg", art=art, middle=(width / 2, height / 2), scale=SCALE)
        return CutOut(face, None, width, height)

    tokens = [token("door", *DOOR)] * ship.door_count + [token(art, SQUARE, SQUARE) for art in things]
    art = picture.render("print_ship.svg", things=things)
    size = texts("A square measures {size} mm.", size=SQUARE)
    laying = texts("Lay a door across each doorway, and take it away when it is opened.")
    facts = {"most_on_patrol": MOST_ON_PATROL, "blip_move": BLIP_MOVE, "light_die": LIGHT_DIE, "heavy_die": HEAVY_DIE}
    procedure = picture.render("print_aliens.html", on_paper=True, **facts)
    return [
        PrintedBoard("board", texts("The ship"), size, art, whole, SCALE, squares),
        PrintedCutOuts("pieces", texts("Doors and objectives"), laying, tokens),
        PrintedPage("aliens", texts("The aliens’ turn"), "", procedure),
    ]


def _with_hull(x: float, y: float) -> Box:
    reach = SIDE / 2 + HULL
    return x - reach, y - reach, 2 * reach, 2 * reach
