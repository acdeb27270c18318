import pytest

from support.minimax import any_endgame


@pytest.mark.parametrize(
    ("game", "tricks"), [("twenty-nine", 3), ("twenty-nine-2", 4), ("thunee", 3), ("thunee-2", 4)]
)
@pytest.mark.parametrize(
    "first", [0, *(pytest.param(n, marks=pytest.mark.long) for n in (500, 1000, 1500, 2000))]
)
def test_it_agrees_with_plain_minimax_on_ten_thousand_endgames(game, tricks, first, tries):
    hidden = 0
    for seed in range(first, first + tries(500)):
        endgame = any_endgame(seed, game, tricks + (seed % 100 == 0))
        assert endgame.solved() == endgame.value(), seed
        hidden += endgame.hidden
    assert hidden > tries(300) or game.startswith("thunee")
