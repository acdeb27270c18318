"""Where a deal was lost follows its score."""

from random import Random

import pytest

from referee import parse_record
from referee.review.analysis import analyse
from referee.review.story import Played, story_of
from support import players, thunee_players
from support.card_players import carelessly_played

THUNEE = """game thunee
deal E
W thunee
trick W JS QD KS QS
trick W 9S KD QC 10D
trick W AS 10C KC AD
"""
KEEPS_ITS_TRUMP = "trick W JH AH QH 10H\ntrick W 9H 9D KH JD\ntrick W 10S AC JC 9C"
# South has the bare nine of hearts, which the jack would have drawn.
CARELESS = "trick W AH 9H QH 10H\ntrick S AC JC 9C 10S\ntrick W JH 9D KH JD"


def reviewed(text):
    (played,) = Played.all_of(parse_record(text))
    analysis = analyse(played.deal, played.events, played.verdict, luck=False)
    place = analysis["lost_at"]
    lost_at = None if place is None else played.deal.plays[place]
    return played, lost_at, story_of(played, analysis)


@pytest.mark.parametrize(
    ("module", "play"), [(players, players.play_deal), (thunee_players, thunee_players.play_thunee)]
)
def test_it_is_always_a_play_of_the_losers_and_with_a_penalty_the_offending_one(module, play):
    rng, penalties, others = Random(19), 0, 0
    for cheat in [*module.CHEATS, None, None, None, None] * 4:
        played, lost_at, story = reviewed(
            players.record_of("NWSE", [play(rng, "NWSE", "N", cheat)])
        )
        verdict = played.verdict
        if lost_at:
            assert lost_at.seat not in verdict.won_by
        if offence := next((one for one in verdict.findings if one.penalty), None):
            assert lost_at.seat == offence.seat
            assert lost_at == offence.offending or offence.offending.card is None
            assert story["summary"][:2] == ["A penalty decided this deal.", offence.sentence]
            flagged = story["plays"][played.deal.plays.index(lost_at)]["findings"]
            assert any(offence.sentence in words for words in flagged)
            penalties += 1
        else:
            others += lost_at is not None
    assert min(penalties, others) > 4


def test_a_caught_thunee_is_lost_at_the_card_that_threw_it_away():
    _, lost_at, story = reviewed(THUNEE + CARELESS)
    assert (lost_at.seat, lost_at.trick, str(lost_at.card)) == ("W", 4, "AH")
    assert story["summary"] == [
        "Even against best play, West could take every trick.",
        "A call decided this deal.",
        "West's Thunee was caught by South in trick 4.",
        "West's A♥ in trick 4 lost the deal.",
    ]
    assert reviewed(THUNEE + KEEPS_ITS_TRUMP)[1] is None


def test_a_thunee_that_was_caught_with_cards_unseen_still_has_a_summary():
    _, lost_at, story = reviewed(THUNEE + CARELESS.splitlines()[0])
    assert (lost_at.seat, lost_at.trick) == ("W", 4)
    assert "West's Thunee was caught by South in trick 4." in story["summary"]


def test_a_thunee_count_is_told_as_its_players_count_it():
    for seed in range(6):
        played, _, story = reviewed(carelessly_played("thunee", [seed]))
        count, analysis = played.verdict.count, story["analysis"]
        if played.verdict.won_by:
            assert story["summary"][0].endswith("They needed 105.")
            at_the_end = story["count"]["offset"] - analysis["reached"][analysis["needs"]["side"]]
            assert (story["count"]["side"], at_the_end) == (count.side, count.total)


@pytest.mark.parametrize(("game", "call"), [("twenty-nine", "pair"), ("thunee", "jodhi")])
def test_a_pair_or_a_jodhi_that_turned_the_deal_is_named(game, call):
    def winners(lines):
        return parse_record("\n".join(lines)).judge().deals[0].won_by

    for seed in range(300):
        lines = carelessly_played(game, [seed]).splitlines()
        if winners(lines) != winners(line for line in lines if call not in line):
            break
    assert any(call in sentence for sentence in reviewed("\n".join(lines))[2]["summary"])
