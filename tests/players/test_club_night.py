"""The draws of a club night."""

from collections import Counter
from random import Random

import pytest

from referee.players.club_night import Board, Night, NightRound, draw_night


def draw(night, rng):
    ratings = {player: 1300 + 17 * player for player in night.present}
    drawn = draw_night(night, night.present, night.most_tables, ratings, rng)
    boards = [Board(table, 0, sides) for table, sides in enumerate(drawn)]
    seated = [player for board in boards for player in board.players]
    assert len(seated) == len(set(seated)) and set(seated) <= set(night.present)
    night.rounds.append(NightRound(boards, [one for one in night.present if one not in seated]))
    return seated


@pytest.mark.parametrize(("game", "seats"), [("thunee", 4), ("twenty-nine-2", 2)])
def test_the_sitting_out_is_even_and_the_tables_are_full(game, seats):
    for count in range(seats, 24):
        night, rng = Night(game, {}, list(range(1, count + 1)), 4), Random(count)
        for _ in range(6):
            assert len(draw(night, rng)) == seats * min(4, count // seats)
            sat = Counter(player for round_ in night.rounds for player in round_.sitting_out)
            assert (
                max(sat[one] for one in night.present) - min(sat[one] for one in night.present) <= 1
            )


def test_partners_are_new_each_round():
    for count in range(8, 24):
        night, rng = Night("thunee", {}, list(range(1, count + 1)), 9), Random(count)
        for _ in range(4):
            draw(night, rng)
        pairs = Counter(frozenset(side) for board in night.boards for side in board.sides)
        assert max(pairs.values()) == 1


def test_whoever_comes_late_plays_at_once():
    night, rng = Night("thunee", {}, list(range(1, 11)), 9), Random(1)
    for _ in range(3):
        draw(night, rng)
    night.present = [*night.present[1:], 11]
    assert 11 in draw(night, rng)
