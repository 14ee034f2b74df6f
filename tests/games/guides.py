import tablee
from tablee.display.picture import picture_of


def options_in_prose(game_id):
    """All but those that the rules page lists by itself, as house rules."""
    game = tablee.load(game_id)
    listed = str(picture_of(game, "en").asset("guide.html")).partition("<h3>House rules</h3>")[2].partition("</ul>")[0]
    return {option.name for option in game.spec.options if f"{option.label}:" not in listed}
