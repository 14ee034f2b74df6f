"""Prints which build this Python has, and what fixed seeds play on it in every game."""

import json

import tablee
from tablee.bots.coach import advise


def played(game, bot_name, seed):
    match, bot = tablee.Match(game, seed=seed), tablee.bot(bot_name, seed=seed)
    while match.state.player != tablee.OVER:
        match.play(match.state.name(bot.choose(match.state.sight(match.state.player))))
    return {"record": match.record(), "events": match.events()}


def searched(game):
    """Chances rounded, since a compiler may fuse a product and a sum."""
    match, bot, found = tablee.Match(game, seed=3), tablee.bot("strong", seed=3, playouts=12), []
    while len(found) < 14:
        sight = match.state.sight(match.state.player)
        move = sight.name(bot.choose(sight))
        if len(sight.actions()) > 1:
            found.append(move)
        match.play(move)
    return [found, [(each.move, round(each.prospect.chance, 9)) for each in advise(sight, playouts=18, seed=4)]]


def seeded_games(game):
    matches = [played(game, "random", 1), played(game, "normal", -(2**70))]
    return {"matches": matches, "search": searched(game), "playout steps": game.playouts(3, seed=2)}


if __name__ == "__main__":
    games = {game_id: seeded_games(tablee.load(game_id)) for game_id in tablee.game_ids()}
    print(json.dumps({"compiled": tablee.COMPILED, "file": tablee.__file__, "games": games}))
