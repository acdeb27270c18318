import pytest

from minimax import any_endgame


@pytest.mark.parametrize(
    ("game", "tricks"), [("twenty-nine", 3), ("twenty-nine-2", 4), ("thunee", 3), ("thunee-2", 4)]
)
def test_it_agrees_with_plain_minimax_on_ten_thousand_endgames(game, tricks):
    hidden = 0
    for seed in range(2500):
        endgame = any_endgame(seed, game, tricks + (seed % 100 == 0))
        assert endgame.solved() == endgame.value(), seed
        hidden += endgame.hidden
    assert hidden > 1500 or game.startswith("thunee")
