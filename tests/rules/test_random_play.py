import pytest

import players
import thunee_players
from random_play import check_many
from referee.rules.games import GAMES


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_judge_agrees_with_players_who_know_their_own_hands(game):
    kinds = check_many(game, 700)
    cheats = set((thunee_players if game.name.startswith("thunee") else players).CHEATS)
    cheats -= set() if game.partners else {"undercut"}  # it takes three cards
    assert kinds.keys() >= cheats | {"honest", "honest, with a missed card"}
