"""In every game, whoever won is stored, sent and shown as the winner, and nobody else is."""

import re

import pytest

import tablee

# These name no winner, since all win or none does.
COOPERATIVE = {
    "crusade": {
        "en": ("Mission accomplished!", "The mission has failed."),
        "fr": ("Mission accomplie\u00a0!", "La mission a échoué."),
    },
}


def finished(game_id, seed):
    spec = tablee.load(game_id).spec
    players = spec.players.low + seed % (min(spec.players.high, 4) - spec.players.low + 1)
    game = tablee.load(game_id, players=players, **({"max_rounds": 3} if seed % 4 == 3 else {}))
    match, rng = tablee.Match(game, seed=seed), tablee.Rng(seed)
    while match.moves():
        match.play(match.state.name(game.heuristic(match.state.copy(), rng)))
    return match


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("game_id", tablee.game_ids())
def test_a_win_is_never_stored_or_shown_as_a_loss(server, game_id, seed):
    match = finished(game_id, seed)
    winners = [seat for seat, score in enumerate(match.state.scores()) if score == 1.0]
    me = server.plant(match, ["me"] + ["normal"] * (match.game.players - 1))
    assert me.table()["outcome"]["winners"] == me.get("/record").json()["check"]["winners"] == winners
    for language in ("en", "fr"):
        page = me.page(lang=language).text
        for verdict in (r'class="ended">(.*?)</p>', r'id="result".*?<h2>(.*?)</h2>', r'id="log".*?<li>(.*?)</li>'):
            said = re.search(verdict, page, re.DOTALL)[1]
            if game_id in COOPERATIVE:
                assert said == COOPERATIVE[game_id][language][not winners]
            else:
                assert list(map(int, re.findall(r"who seat-(\d)", said))) == winners
        assert ('class="trophy"' in page) == bool(winners)
