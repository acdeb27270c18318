import pytest

from referee.games.registry import GAMES
from support.random_play import check_deal, check_legal_deal, check_many

# These need a house rule and an unusual hand, so a few hundred random deals may hold none.
RARE = [
    ("twenty-nine", "hidden-lead", {"hidden-lead": "banned"}),
    ("twenty-nine", "failed-to-ask", {"must-ask": "on"}),
    ("thunee", "undercut", {"undercut": "banned"}),
]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_judge_agrees_with_players_who_know_their_own_hands(game):
    kinds = check_many(game, 500)
    assert kinds.keys() > {"honest", "honest, with a missed card", "revoke", "out-of-turn"}


@pytest.mark.parametrize(("game", "offence", "rules"), RARE)
def test_a_rare_offence_is_found_too(game, offence, rules):
    assert offence in {check_deal(GAMES[game], seed, offence, rules) for seed in range(100)}


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_judge_accepts_every_legal_move_and_finds_a_revoke_among_them(game):
    deals = [check_legal_deal(game, seed) for seed in range(60)]
    assert {len(deal["findings"]) for deal in deals} == {0, 1}
