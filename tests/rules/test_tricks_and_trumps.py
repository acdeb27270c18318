import pytest

from support.helpers import deal_of, findings, match_of, questions


@pytest.mark.parametrize(
    ("cards", "winner"),
    [("QS KS 7S 8S", "N"), ("10S AS 7S 8S", "N"), ("AS 9S JS KS", "W"), ("7S JH JD JC", "E")],
)
def test_rank_decides_a_trick_and_not_points(cards, winner):
    assert deal_of(f"trick E {cards}")["tricks"][0]["winner"] == winner


def test_a_hidden_trump_is_an_ordinary_card_and_earlier_tricks_stand():
    deal = deal_of("trick E 9H 8H JS 7H; E play JC; N ask; reveal 2S; N play 7S")
    assert deal["tricks"][0]["winner"] == "E"


def test_hidden_diamonds_are_won_by_the_ace():
    assert (
        deal_of("trick E 10D KD AD QD; W play JC; S ask; reveal 2D")["tricks"][0]["winner"] == "W"
    )


def test_a_discard_does_not_beat_the_suit_led():
    deal = deal_of("E play JC; N ask; reveal 2S; N play KD; W play 7C; S play 8C")
    assert deal["tricks"][0]["winner"] == "E"


def test_t13_a_card_from_the_hand_is_trumps_for_the_last_trick_unasked():
    pairs = [("J", "Q"), ("9", "K"), ("A", "8"), ("10", "7")]
    tricks = [f"trick S {a}{suit} {b}{suit}" for suit in "SDCH" for a, b in pairs]
    tricks[0], tricks[-1] = "trick S JS 7H", "trick S 10H QS"
    for reveal in ("reveal QS", ""):
        lines = ["N contract 16", *tricks[1:-1], tricks[0], reveal, tricks[-1]]
        deal = deal_of(";".join(lines), "twenty-nine-2")
        assert (deal["trump"], deal["tricks"][-1]["winner"]) == ("S", "N")
        assert (findings(deal), questions(deal)) == ([], [])


def test_trumps_are_null_until_shown():
    assert deal_of("W contract 16; trick E 10D KD AD QD")["trump"] is None


def test_trumps_count_for_the_whole_trick_in_which_they_are_shown():
    deal = deal_of("E play JH; N play 9S; W ask; reveal 2S; W play 7S; S play 7H")
    assert (deal["trump"], deal["tricks"][0]["winner"]) == ("S", "N")


def test_a_card_turned_after_the_trick_still_answers_the_request_in_it():
    deal = deal_of("E play JH; N play 7H; W play 8H; S ask; S play 7S; reveal 2S")
    assert deal["tricks"][0]["winner"] == "S"


def test_a_request_with_no_reveal_leaves_the_trick_open_and_asks():
    deal = deal_of("W contract 16; E play JH; N ask; N play 7S; W play 8H; S play 7H")
    assert deal["tricks"][0]["winner"] is None
    assert "trump" in questions(deal)


def test_no_winner_or_finding_rests_on_an_unread_card():
    deal = deal_of("trick E ? 8H QH 7C; trick W AH KH JH 7H")
    assert deal["tricks"][0]["winner"] is None
    assert findings(deal) == []
    assert "card" in questions(deal)


def test_the_first_lead_can_be_given_to_the_dealers_right():
    lines = "deal N; trick W 9H 8H QH 7H"
    assert findings(match_of(f"option first-lead right; {lines}")["deals"][0]) == []
    deal = match_of(lines)["deals"][0]
    assert findings(deal) == [("out-of-turn", "W", 1)]
    assert "change first-lead?" in deal["notes"][0]
