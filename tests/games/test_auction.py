import pytest

from referee import RecordError
from support.helpers import deal_of


@pytest.mark.parametrize(
    ("auction", "bidder", "bid"),
    [
        ("W bid 16; S pass; E bid 17; N pass; W pass", "E", 17),
        ("W pass; S pass; E pass", "N", 16),
        ("W pass; S pass; E pass; N bid 19", "N", 19),
        ("W bid 28", "W", 28),
        ("W bid 16; S bid 17; S contract 17", "S", 17),
        ("trick E 9H 8H QH 7H; S contract 20", "S", 20),
    ],
)
def test_the_highest_bidder_has_the_contract(auction, bidder, bid):
    deal = deal_of(auction)
    assert (deal["bidder"], deal["bid"]) == (bidder, bid)


def test_with_two_players_one_pass_ends_the_auction():
    assert deal_of("S pass", "twenty-nine-2")["bidder"] == "N"
    with pytest.raises(RecordError, match="auction is over"):
        deal_of("S bid 16; N pass; S bid 17", "twenty-nine-2")


@pytest.mark.parametrize(
    ("auction", "cause"),
    [
        ("W bid 15", "16 to 28"),
        ("W contract 29", "16 to 28"),
        ("W bid 17; S bid 17", "does not beat 17"),
        ("W pass; S bid 16; W bid 17", "after passing"),
        ("W bid 28; S bid 28", "auction is over"),
        ("W pass; S pass; E pass; N pass", "dealer must bid"),
        ("W contract 16; S contract 17", "already has the contract"),
        ("W contract 16; E double", "only a defender"),
        ("S double", "no contract"),
    ],
)
def test_an_impossible_call_is_refused(auction, cause):
    with pytest.raises(RecordError, match=cause):
        deal_of(auction)


def test_two_doubles_are_worth_no_more_than_one():
    assert deal_of("W contract 16; S double; N double; S concede")["award"] == {"NS": 0, "EW": 2}


def test_a_double_after_the_first_lead_is_noted_and_does_not_count():
    deal = deal_of("W contract 16; E play JH; S double; S concede")
    assert deal["award"]["EW"] == 1
    assert "too late" in deal["notes"][0]


def test_t14_the_dealers_right_bids_first_and_another_is_only_noted():
    assert deal_of("W bid 16")["notes"] == []
    assert deal_of("S bid 16")["notes"] == ["South spoke out of turn in the auction."]
