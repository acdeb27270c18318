import pytest

from support.helpers import deal_of, findings, match_of, questions

REVOKE = "W contract 17; trick E 9H 8H QH 7C; trick E JH 7H 10H KH"
SHOWN = "W contract 20; E play JH; N ask; reveal 2S; N play 7S; W play 7H; S play 8H"


def test_a_revoke_names_its_rule_both_plays_and_the_player():
    (finding,) = match_of(f"player S Chitra; deal N; {REVOKE} @61.5")["deals"][0]["findings"]
    assert finding["rule"] == "C2"
    assert finding["offending"] == {"verb": "play", "trick": 1, "seat": "S", "card": "7C"}
    assert finding["proof"] == {"verb": "play", "trick": 2, "seat": "S", "card": "KH", "at": 61.5}
    assert finding["sentence"] == (
        "Chitra played 7♣ on a heart lead in trick 1, then played K♥ in trick 2."
    )


@pytest.mark.parametrize(
    ("lines", "found", "rule"),
    [
        ("E play 9H; N ask; reveal 2S; N play 8H", ("false-request", "N", 1), "T4"),
        ("E ask; reveal 2S; E play 9H", ("improper-request", "E", 1), "T4"),
        ("E play 9H; S ask; reveal 2S; N play 8H", ("improper-request", "S", 1), "T4"),
        (
            "E play 9H; N ask; reveal 2S; N play 7C; W play 7H; S play 8H; E play JS; N play 7S",
            ("failed-to-trump", "N", 1),
            "T5",
        ),
        ("N offence signalled with a cough", ("offence", "N", 1), "P1"),
    ],
)
def test_an_offence_loses_the_deal(lines, found, rule):
    deal = deal_of(f"W contract 17; {lines}")
    assert findings(deal) == [found]
    assert deal["findings"][0]["rule"] == rule
    assert deal["award"] == {"NS": 0, "EW": -1 if found[1] == "E" else 1}


def test_one_play_makes_only_the_first_finding_that_fits():
    asked = "E play 9H; N ask; reveal 2S; N play 7C; W play 7H; S play 8H"
    deal = deal_of(f"{asked}; trick E JH QH KH AH; E play JS; N play 7S")
    assert findings(deal) == [("false-request", "N", 1)]


def test_the_earliest_offence_decides_though_it_is_proved_last():
    tricks = "trick E 9H 7C QH 8H; trick E JD 7D 8C 9D; trick E AD KD QD 10D; trick S 7H JH KH AH"
    deal = deal_of(f"W contract 17; S double; {tricks}")
    assert findings(deal)[:2] == [("revoke", "N", 1), ("revoke", "W", 2)]
    assert deal["award"]["EW"] == 2


def test_asking_what_trumps_are_after_the_reveal_is_no_offence():
    assert findings(deal_of(f"{SHOWN}; N ask; N play JC; W ask; W play 7C")) == []


def test_a_reveal_with_no_request_was_asked_for_by_the_player_on_turn():
    (finding,) = deal_of("E play 9H; reveal 2S; N play 8H")["findings"]
    assert (finding["kind"], finding["seat"]) == ("false-request", "N")
    assert finding["asker_inferred"]
    assert "inferred" in finding["sentence"]


@pytest.mark.parametrize(
    "lines",
    [
        "E play 9H; N play 7C; reveal 2S; W play 8H",
        "E play 9H; N play 7S; reveal 2S; W play 7C; S play 8H; N play JS; W play 8S",
        "trick E 9H 8H QH 7S; reveal 2S; S play JC",
    ],
)
def test_a_card_that_may_have_been_turned_late_is_a_question(lines):
    deal = deal_of(f"W contract 17; {lines}")
    assert findings(deal) == []
    assert "asker" in questions(deal)


@pytest.mark.parametrize(
    ("order", "offenders"),
    [("EWNS", "W"), ("ENSW", "S"), ("EWSN", "W"), ("NWSE", "N"), ("ENWS", "")],
)
def test_a_card_out_of_turn_is_one_finding_and_no_penalty(order, offenders):
    cards = "; ".join(f"{seat} play {rank}H" for seat, rank in zip(order, "789J", strict=True))
    deal = deal_of(f"W contract 16; {cards}")
    assert findings(deal) == [("out-of-turn", seat, 1) for seat in offenders]
    assert (deal["status"], deal["tricks"][0]["winner"]) == ("unfinished", order[-1])


class TestTheFaceDownCard:
    """North bids, discards on a heart lead, and later plays hearts."""

    START = "N contract 16; trick S JH 7C; S play JD; N ask"

    def test_is_not_in_the_hand_until_it_is_shown(self):
        assert findings(deal_of(f"{self.START}; reveal 9H; N play 9H", "twenty-nine-2")) == []

    def test_excuses_no_other_card(self):
        deal = deal_of(f"{self.START}; reveal 9H; N play 8H", "twenty-nine-2")
        assert findings(deal) == [("revoke", "N", 1)]

    def test_is_presumed_to_be_one_later_trump_when_only_its_suit_is_known(self):
        lines = f"{self.START}; reveal H; N play 8H"
        assert findings(deal_of(lines, "twenty-nine-2")) == []
        assert findings(deal_of(f"{lines}; N play 9H", "twenty-nine-2")) == [("revoke", "N", 1)]

    def test_counts_from_the_reveal_even_if_it_is_never_played(self):
        deal = deal_of(f"{self.START}; reveal 9H; N play 8C", "twenty-nine-2")
        assert findings(deal) == [("failed-to-trump", "N", 2)]
        assert deal["findings"][0]["proof"]["verb"] == "reveal"


@pytest.mark.parametrize(("card", "asked"), [("9H", False), ("2H", True)])
def test_t15_with_four_only_a_card_of_the_pack_is_turned_up_unasked(card, asked):
    tricks = [f"trick E J{s} 7{s} 8{s} Q{s}; trick E 9{s} K{s} 10{s} A{s}" for s in "SDC"]
    deal = deal_of(";".join(["E contract 16", *tricks, "trick E JH 7H 8H QH", f"reveal {card}"]))
    assert ("asker" in questions(deal)) == asked


class TestThePair:
    @pytest.mark.parametrize(
        ("bid", "seat", "target"), [(22, "E", 18), (18, "W", 16), (20, "S", 24), (26, "N", 30)]
    )
    def test_moves_the_target(self, bid, seat, target):
        deal = deal_of(f"{SHOWN.replace('20', str(bid))}; {seat} pair")
        assert (deal["bid"], deal["target"], findings(deal)) == (bid, target, [])

    @pytest.mark.parametrize(
        "lines",
        [
            "W contract 20; W pair",
            f"{SHOWN}; W pair; N play KS",
            f"{SHOWN}; N play 8S; W play QS; W pair",
        ],
    )
    def test_is_void_when_false_and_costs_nothing_more(self, lines):
        deal = deal_of(lines)
        assert [(kind, seat) for kind, seat, _ in findings(deal)] == [("false-pair", "W")]
        assert (deal["target"], deal["status"]) == (20, "unfinished")

    def test_counts_once(self):
        assert deal_of(f"{SHOWN}; S pair; S pair")["target"] == 24


def test_a_card_taken_back_in_time_is_no_revoke():
    deal = deal_of("W contract 17; trick E 9H 8H QH 7C; S replace 7C KH; trick E JC 8C 9C 7C")
    assert findings(deal) == []
    assert deal["tricks"][0]["plays"][3]["card"] == "KH"


def test_a_card_taken_back_too_late_is_still_a_revoke():
    late = "trick E 9H 8H QH 7C; E play JC; N play 8C; S replace 7C KH; W play 9C; S play 7C"
    assert findings(deal_of(late)) == [("revoke", "S", 1)]


def test_a_card_taken_back_does_not_make_the_next_lead_wrong():
    assert findings(deal_of("trick E 9H 8H QH 7C; E play JC; S replace 7C JH")) == []


@pytest.mark.parametrize(("seconds", "found"), [(10.4, []), (10.9, [("out-of-turn", "W", 1)])])
def test_cards_timed_within_half_a_second_are_not_out_of_turn(seconds, found):
    assert findings(deal_of(f"E play 9H @9; W play QH @10; N play 8H @{seconds}")) == found


def test_a_doubt_turns_a_finding_into_a_question_until_it_is_ruled_on():
    doubted = f"{REVOKE}; doubt the king was hard to read"
    assert findings(deal_of(doubted)) == []
    assert "doubt" in questions(deal_of(doubted))
    assert findings(deal_of(f"{doubted}; uphold revoke S 1")) == [("revoke", "S", 1)]
    assert "doubt" not in questions(deal_of(f"{doubted}; dismiss revoke S 1"))


def test_a_dismissed_finding_costs_nothing():
    deal = deal_of(f"{REVOKE}; dismiss revoke S 1 the cards were stuck together")
    assert (deal["status"], deal["findings"][0]["ruling"]) == ("unfinished", "dismissed")
