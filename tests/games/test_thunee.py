"""Each test is named for the rule that it holds."""

import pytest

from referee import RecordError
from support.helpers import deal_of, findings, match_of, questions, ruled
from support.thunee_deals import (
    COUNT,
    FOR_TWO,
    NORTH_MAKES,
    SWEEP,
    WEST_LEADS,
    balls,
    lines,
    thunee,
)


def test_h1_the_pack_holds_304_in_six_tricks_and_no_eights():
    assert thunee(COUNT)["points"] == {"NS": 120, "EW": 184}
    with pytest.raises(RecordError, match="from 9 to ace"):
        thunee(["S play 8H"])


def test_h2_a_bad_cut_is_reported_and_costs_four_balls():
    assert balls(thunee([], "W offence cut from the centre")) == {"NS": 4}


@pytest.mark.parametrize(
    ("bids", "maker", "bid"),
    [
        ("", "W", None),
        ("S bid 10; E bid 30; N bid 40", "N", 40),
        ("N bid 100; W bid 104", "W", 104),
        ("E contract 50", "E", 50),
    ],
)
def test_h3_the_dealers_right_makes_trumps_unless_outbid(bids, maker, bid):
    deal = thunee([], bids)
    assert (deal["bidder"], deal["bid"]) == (maker, bid)


@pytest.mark.parametrize(
    ("said", "cause"),
    [
        ("E bid 10", "only an opponent"),
        ("N bid 10; S bid 20", "only an opponent"),
        ("N bid 15", "not a bid"),
        ("N bid 110", "not a bid"),
        ("N bid 90; W bid 104", "only over 100"),
        ("N bid 100; W bid 104; S bid 104", "does not beat"),
        ("W thunee; N bid 10", "ended the bidding"),
        ("S play JH; E ask", "Thunee has no ask"),
        ("E pair", "Thunee has no pair"),
        ("E jodhi 25", "20, 30, 40 or 50"),
        ("E blind", "option blind on"),
    ],
)
def test_an_impossible_bid_or_a_call_that_thunee_lacks_names_its_line(said, cause):
    with pytest.raises(RecordError, match=cause) as refusal:
        thunee([], said)
    assert refusal.value.line == 3 + said.count(";")


@pytest.mark.parametrize("chosen", ["S contract 20", "E play JH"])
def test_h4_partners_calling_at_once_go_up_a_step_and_the_dealer_chooses(chosen):
    deal = thunee([], f"N bid 10; S bid 10; {chosen}")
    assert (deal["bidder"], deal["bid"], findings(deal)) == ("S", 20, [])


def test_h5_the_makers_right_leads_and_trumps_count_from_the_first_trick():
    assert thunee(["trick S JH 9H QS AH; reveal S"])["tricks"][0]["winner"] == "N"
    assert findings(thunee(["W play JH"])) == [("out-of-turn", "W", 1)]


def test_h5_trumps_that_were_not_recorded_are_asked_for():
    deal = thunee(["trick S JH 9H QS AH"])
    assert (deal["tricks"][0]["winner"], questions(deal)[0]) == (None, "trump")


def test_h6_last_card_is_for_a_maker_with_four_suits():
    assert thunee(COUNT, "W last-card")["notes"] == []
    assert "H6" in thunee(SWEEP, "W last-card")["notes"][0]


def test_h7_a_redeal_scores_nothing_and_keeps_the_dealer():
    match = ruled("rotation always", "redeal a card was turned over; deal N", "thunee")
    assert (match["deals"][0]["status"], match["deals"][1]["notes"]) == ("void", [])


def test_h7_a_maker_with_six_of_a_suit_deals_again():
    assert thunee(WEST_LEADS, "N contract 10; reveal D")["status"] == "void"


def test_h8_the_count_is_a_sum_that_players_can_check():
    deal = thunee(COUNT, t2="W jodhi 40")
    assert deal["count"]["sum"] == "120 in cards − 40 jodhi − 10 last trick = 70"
    assert balls(deal) == {"EW": 1}


def test_h8_against_a_bid_of_30_a_jodhi_and_the_last_trick_it_takes_125_in_cards():
    deal = thunee(COUNT, "W contract 30", t2="W jodhi 40")
    assert (deal["target"] - deal["count"]["total"] + 120, balls(deal)) == (125, {"EW": 1})


@pytest.mark.parametrize(
    ("bid", "options", "opened"),
    [
        (0, "", 1),
        (20, "", 2),
        (20, "two-balls 104", 1),
        (104, "two-balls 104", 2),
        (0, "two-balls always", 2),
    ],
)
def test_h8_the_counting_side_opens_two_against_a_bid(bid, options, opened):
    assert balls(thunee(COUNT, f"W contract {bid}", options)) == {"NS": opened}


def test_h8_with_the_last_trick_and_no_calls_it_takes_95():
    enough = "S 9C AC KC JC, W QC 10D 9D 10C, N QH JH AH 9H, "
    enough += "W JD AD KD QD, W 9S KS QS AS, W KH 10S 10H JS"
    short = "S AS JS 9S KD, W 10H QH KH AH, N AC JC KC 9C, "
    short += "W JH QS JD 9H, E 10S KS 10D AD, S 9D QD QC 10C"
    for tricks, trump, cards, side in ((enough, "S", 95, "NS"), (short, "D", 94, "EW")):
        deal = thunee([f"trick {trick}" for trick in tricks.split(",")], f"reveal {trump}")
        assert (deal["points"]["NS"], balls(deal)) == (cards, {side: 1})


def test_h8_the_last_trick_moves_ten_or_is_only_a_bonus():
    assert thunee(COUNT)["count"]["total"] == 110
    assert thunee(COUNT, options="last-trick bonus")["count"]["total"] == 120
    assert thunee(NORTH_MAKES, "N contract 10; reveal S")["count"]["total"] == 304 + 10 + 10


def test_c6_a_deal_that_is_thrown_in_is_scored_once_the_count_is_safe():
    assert thunee(COUNT[:2])["status"] == "unfinished"
    assert balls(thunee(COUNT[:3])) == {"NS": 1}
    assert balls(thunee(SWEEP[:5])) == {"EW": 1}


@pytest.mark.parametrize(
    ("first", "ending", "opened"),
    [
        ("W contract 20", "W concede", {"NS": 2}),
        ("W contract 20", "W claim", {"EW": 1}),
        ("S thunee", "S claim", {"NS": 4}),
        ("S thunee", "N concede", {"EW": 4}),
    ],
)
def test_c6_a_concession_gives_what_the_count_or_the_call_would(first, ending, opened):
    assert balls(thunee(COUNT[:1], first, t1=ending)) == opened


class TestH9:
    @pytest.mark.parametrize(
        ("calls", "total"),
        [
            ({"t1": "W jodhi 50"}, 50),
            ({"t1": "W jodhi 40"}, 40),
            ({"t3": "W jodhi 40; E jodhi 20"}, 60),
            ({"t1": "W jodhi 40", "t3": "W jodhi 40"}, 40),
            ({"t1": "W jodhi 50", "t3": "W jodhi 40"}, 50),
            ({"t1": "E jodhi 20; E jodhi 20"}, 40),
            ({"t1": "E jodhi 20; E jodhi 20", "t3": "E jodhi 20"}, 40),
        ],
    )
    def test_jodhis_add_up_and_each_suit_counts_once(self, calls, total):
        deal = thunee(SWEEP, **calls)
        assert (deal["count"]["total"], findings(deal)) == (-10 - total, [])

    def test_a_sides_first_trick_may_be_trick_two_and_the_same_cards_count_once(self):
        deal = thunee(COUNT, t2="W jodhi 40; W jodhi 40")
        assert (deal["count"]["total"], findings(deal)) == (70, [])

    @pytest.mark.parametrize(
        ("calls", "found"),
        [
            ({"t3": "W jodhi 50"}, ("false-jodhi", "W", 3)),
            ({"t1": "W jodhi 20"}, ("false-jodhi", "W", 1)),
            ({"t1": "E jodhi 30"}, ("false-jodhi", "E", 1)),
            ({"t2": "W jodhi 40"}, ("late-jodhi", "W", 2)),
            ({"t2": "W jodhi 20"}, ("late-jodhi", "W", 2)),
        ],
    )
    def test_a_false_or_late_jodhi_costs_four_balls(self, calls, found):
        deal = thunee(SWEEP, **calls)
        assert (findings(deal), balls(deal)) == ([found], {"NS": 4})

    def test_a_jodhi_after_the_next_lead_or_the_other_sides_trick_is_late(self):
        assert findings(thunee(SWEEP[:1], t1="W play JS; W jodhi 40")) == [("late-jodhi", "W", 1)]
        assert findings(thunee(SWEEP[:1], t1="S jodhi 20")) == [("late-jodhi", "S", 1)]

    def test_of_two_that_cannot_both_be_true_the_later_is_false(self):
        deal = thunee(SWEEP[:1], t1="W jodhi 40; E jodhi 40")
        assert findings(deal) == [("false-jodhi", "E", 1)]

    def test_it_is_false_as_soon_as_its_cards_turn_up_elsewhere(self):
        assert findings(thunee(COUNT[:2], t1="N jodhi 20")) == []
        (finding,) = thunee(COUNT[:3], t1="N jodhi 20")["findings"]
        assert (finding["kind"], finding["proof"]["card"]) == ("false-jodhi", "QD")

    def test_late_jodhi_void_only_strikes_it_out(self):
        deal = thunee(SWEEP, options="late-jodhi void", t2="W jodhi 40")
        assert (deal["count"]["total"], balls(deal)) == (-10, {"EW": 1})


class TestH10:
    def test_the_first_card_sets_trumps_and_bids_and_jodhis_lapse(self):
        deal = thunee(WEST_LEADS, "N bid 30; W thunee", t2="E jodhi 50")
        assert (deal["bidder"], deal["bid"], deal["trump"]) == ("W", None, "S")
        assert (findings(deal), balls(deal)) == ([], {"EW": 4})

    def test_a_trick_lost_in_the_deal_before_does_not_count_against_it(self):
        match = ruled("", f"{lines(COUNT)}; deal W; {lines(WEST_LEADS, 'W thunee')}", "thunee")
        assert balls(match["deals"][1]) == {"EW": 4}

    @pytest.mark.parametrize(
        ("trick", "options", "lost"),
        [
            ("QH JH KH 9D", "", 4),
            ("QH 9C JH 9D", "", 6),
            ("QH 9C JH 9D", "partner-catch 8", 8),
            ("QH 9C JH 9D", "partner-catch 4", 4),
        ],
    )
    def test_the_first_trick_lost_ends_it(self, trick, options, lost):
        assert balls(thunee([f"trick W {trick}"], "W thunee", options)) == {"NS": lost}

    def test_the_maker_has_first_right_and_then_the_partner(self):
        assert thunee([], "N thunee; E thunee; S thunee")["bidder"] == "E"
        assert thunee([], "E thunee; W thunee; N thunee")["bidder"] == "W"

    def test_six_of_a_suit_may_not_call_it(self):
        held = [
            "JD JH 9H 10H",
            "9D JS 10S QC",
            "AD 9S AH KC",
            "10D AS AC 10C",
            "KD KS 9C QH",
            "QD QS JC KH",
        ]
        deal = thunee([f"trick N {cards}" for cards in held], "N thunee")
        assert (findings(deal), balls(deal)) == ([("false-thunee", "N", 1)], {"EW": 4})

    def test_blind_is_six_either_way(self):
        assert balls(thunee(WEST_LEADS, "W blind", "blind on")) == {"EW": 6}
        assert balls(thunee(["trick W QH JH KH 9D"], "W blind", "blind on")) == {"NS": 6}

    def test_royals_reverses_the_ranks(self):
        assert (
            thunee(["trick W QH JH KH 9D"], "W royals", "royals on")["tricks"][0]["winner"] == "W"
        )


@pytest.mark.parametrize(
    ("tricks", "calls", "opened"),
    [
        (SWEEP, {"t5": "W double"}, {"EW": 2}),
        (SWEEP, {"t4": "W double"}, {"NS": 4}),
        (SWEEP, {"t5": "E double"}, {"NS": 4}),
        ([*SWEEP[:5], "W play QS"], {"t6": "W double"}, {"NS": 4}),
        (COUNT, {"t5": "E double"}, {"NS": 4}),
    ],
)
def test_h11_double(tricks, calls, opened):
    assert balls(thunee(tricks, **calls)) == opened


@pytest.mark.parametrize(
    ("tricks", "calls", "opened"),
    [
        (SWEEP, {"t1": "E jodhi 20", "t5": "W khanuck"}, {"EW": 3}),
        (SWEEP, {"t5": "W khanuck"}, {"NS": 4}),
        (SWEEP, {"t1": "E jodhi 20", "t5": "E khanuck"}, {"NS": 4}),
        (SWEEP, {"t1": "E jodhi 20", "t4": "W khanuck"}, {"NS": 4}),
        (SWEEP, {"t1": "E jodhi 20", "t6": "W khanuck"}, {"NS": 4}),
        (COUNT, {"t2": "W jodhi 40", "t5": "W khanuck"}, {"NS": 4}),
    ],
)
def test_h12_khanuck(tricks, calls, opened):
    assert balls(thunee(tricks, **calls)) == opened


def test_khanuck_bid_credits_the_bid_to_the_counting_side():
    calls = {"t1": "W jodhi 50", "t5": "W khanuck"}
    assert balls(thunee(SWEEP, "W contract 60", **calls)) == {"EW": 3}
    assert balls(thunee(SWEEP, "W contract 60", "khanuck-bid on", **calls)) == {"NS": 4}
    assert balls(thunee(SWEEP, "W contract 50", "khanuck-bid on", **calls)) == {"EW": 3}


@pytest.mark.parametrize(("call", "plain"), [("double", 2), ("khanuck", 3)])
def test_backward_is_for_the_counting_side_against_a_bid(call, plain):
    calls = {"t1": "W jodhi 40", "t5": f"W {call}"}
    assert balls(thunee(NORTH_MAKES, "N contract 10; reveal S", **calls)) == {"EW": plain}
    deal = thunee(NORTH_MAKES, "N contract 10; reveal S", "backward on", **calls)
    assert balls(deal) == {"EW": 2 * plain}
    assert balls(thunee(SWEEP, "W contract 20", "backward on", **calls)) == {"EW": plain}


def test_a_penalty_comes_before_a_call_that_was_made():
    assert balls(thunee(SWEEP, t5="W double", t6="E offence signalled")) == {"NS": 4}


def after(options, *deals):
    return ruled(options, "; deal N; ".join(deals), "thunee")


@pytest.mark.parametrize(
    ("options", "deals", "winner"),
    [
        ("", ["award EW 11"], None),
        ("", ["award EW 11", "W claim"], "EW"),
        ("", ["award EW 11", "W thunee; W claim"], "EW"),
        ("balls 13", ["award EW 12"], None),
        ("balls 13", ["award EW 13"], "EW"),
        ("balls khanuck-13", ["award EW 12"], "EW"),
        ("balls khanuck-13", ["N khanuck", "award EW 8"], None),
        ("two-to-clear on", ["award NS 11", "award EW 11", "won EW"], None),
        ("two-to-clear on", ["award NS 11", "award EW 11", "won EW", "won NS", "won NS"], None),
        ("two-to-clear on", ["award NS 11", "award EW 11", "won EW", "won EW"], "EW"),
        ("two-to-clear on", ["award NS 11", "award EW 8", "W thunee; won EW"], "EW"),
        ("two-to-clear on", ["award NS 10", "award EW 12"], "EW"),
    ],
)
def test_h13_twelve_balls_win(options, deals, winner):
    assert after(options, *deals)["winner"] == winner


@pytest.mark.parametrize(("options", "opened"), [("", {"EW": 2}), ("corner-house on", {"NS": 4})])
def test_corner_house_bars_double_from_one_ball_short(options, opened):
    assert balls(after(options, "award EW 11", lines(SWEEP, t5="W double"))["deals"][1]) == opened


@pytest.mark.parametrize(
    ("options", "deals", "passes"),
    [
        ("", ["N claim"], True),
        ("", ["W offence talked"], True),
        ("", ["W claim"], False),
        ("rotation always", ["W claim"], True),
        ("rotation level", ["award EW 2", "N claim"], False),
        ("rotation level", ["award EW 1", "N claim"], True),
    ],
)
def test_h14_the_deal_passes_when_the_dealers_side_wins(options, deals, passes):
    notes = after(options, *deals, "")["deals"][-1]["notes"]
    assert notes == ["It was West's turn to deal."] * passes


def test_h15_wrong_score_cards_forfeit_the_balls_of_the_deal_before():
    assert balls(thunee(COUNT, t6="forfeit NS")) == {}
    assert balls(thunee(COUNT, t6="forfeit EW")) == {"NS": 1}
    with pytest.raises(RecordError, match="one of its players"):
        match_of("scorekeeper N; scorekeeper S", "thunee")


class TestH16:
    def test_the_last_trick_moves_ten_once_and_each_half_is_its_own_hand(self):
        deal = thunee(FOR_TWO, game="thunee-2")
        assert (deal["bidder"], deal["count"]["total"], deal["target"]) == ("S", 130, 125)
        assert (findings(deal), balls(deal)) == ([], {"N": 1})

    def test_a_jodhi_has_its_moments_in_each_half_and_needs_that_halfs_cards(self):
        assert findings(thunee(FOR_TWO, game="thunee-2", t7="S jodhi 20")) == [
            ("false-jodhi", "S", 7)
        ]
        assert findings(thunee(FOR_TWO, game="thunee-2", t2="N jodhi 40")) == [
            ("false-jodhi", "N", 2)
        ]

    def test_a_thunee_covers_six_tricks(self):
        held = ["JS QS", "9S KS", "JH QH", "9H KH", "JD QD", "9D KD"]
        assert balls(thunee([f"trick S {c}" for c in held], "S thunee", game="thunee-2")) == {
            "S": 4
        }

    def test_khanuck_is_called_at_trick_twelve(self):
        assert "other than before" in thunee(FOR_TWO, game="thunee-2", t5="N khanuck")["reason"]
        assert "no jodhi" in thunee(FOR_TWO, game="thunee-2", t11="N khanuck")["reason"]


def test_undercut_banned_needs_a_hand_of_nothing_but_trumps():
    assert findings(thunee(COUNT, options="undercut banned")) == []
    tricks = ["reveal S; trick S JH AS QS 9H", "E play JC; N play 9C"]
    assert findings(thunee(tricks)) == []
    assert findings(thunee(tricks, options="undercut banned")) == [("undercut", "N", 1)]


def test_opponents_with_no_trump_get_a_note_or_a_redeal():
    tricks = [trick.replace("10S QC", "QC 10S").replace("AH KC", "KC AH") for trick in SWEEP]
    assert "no trump" in thunee(tricks)["notes"][0]
    assert thunee(tricks, options="no-trump-redeal on")["status"] == "void"
    assert thunee(SWEEP, options="no-trump-redeal on")["status"] == "scored"


def test_p5_does_not_forgive_a_card_taken_back_in_thunee():
    assert findings(thunee(["S play JH; E play 9C; E replace 9C 9H"])) == [("revoke", "E", 1)]


@pytest.mark.parametrize(("lead", "status"), [("QH", "unfinished"), ("KH", "scored")])
def test_a_count_that_could_just_be_reached_is_not_yet_lost(lead, status):
    """After the queen, all that is left would bring North and South to exactly 105."""
    three = "trick S 9H JH AH 10H; trick E JD 9D AD 10D; trick E JC 9C AC 10C"
    deal = deal_of(f"W contract 20; reveal S; {three}; trick E {lead} QD 10S QC", "thunee")
    assert (deal["status"], findings(deal)) == (status, [])
