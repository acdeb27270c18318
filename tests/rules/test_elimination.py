"""Offences are reported as early as the cards prove them, and no earlier."""

from support.helpers import deal_of, findings, questions
from support.thunee_deals import COUNT, thunee

# South discards on hearts. After five tricks, the four cards left are all hearts.
NO_ROOM = [
    "reveal S; trick S JS 9S AS 10S",
    "trick S JD 9D AD 10D",
    "trick S JC 9C AC 10C",
    "trick S QS KS KD QD",
    "trick E JH KC 9H QC",
]


def test_a_hand_with_no_room_for_anything_else_has_revoked():
    deal = thunee(NO_ROOM)
    assert findings(deal) == [("revoke", "N", 5), ("revoke", "S", 5)]
    assert deal["findings"][0]["by_elimination"]
    assert "too few other cards were left" in deal["findings"][0]["sentence"]


def test_while_one_other_card_is_out_nobody_is_named():
    deal = thunee([*NO_ROOM[:4], "E play JH; N play KC; W play 9H"])
    assert (findings(deal), questions(deal)) == ([], [])


def test_voids_with_the_suit_still_out_prove_a_revoke_but_not_whose():
    deal = thunee([*NO_ROOM[:3], "trick S JH KD QD KC"])
    assert findings(deal) == []
    (question,) = [q for q in deal["questions"] if q["kind"] == "revoke"]
    assert "East or North or West revoked in hearts" in question["sentence"]


def test_with_two_players_a_suit_too_long_for_the_other_hand_names_the_seat():
    pairs = [("J", "Q"), ("9", "K"), ("A", "8"), ("10", "7")]
    tricks = [f"trick S {a}{suit} {b}{suit}" for suit in "SDC" for a, b in pairs]
    lines = ["S contract 16", "trick S JH 7C", *tricks[:11]]
    assert findings(deal_of(";".join(lines[:9]), "twenty-nine-2")) == []
    assert findings(deal_of(";".join(lines), "twenty-nine-2")) == [("revoke", "N", 1)]


def test_a_card_that_was_inferred_accuses_nobody():
    honest = ["reveal S; trick S JS 9S AS 10S", "trick S JD 9D AD 10D", "trick S JC 9C AC 10C"]
    tricks = [*honest, "trick S JH 9H AH QC", "trick S QS KS KD QD", "trick E 10H KH ? KC"]
    deal = thunee(tricks)
    assert deal["tricks"][5]["plays"][2] == {"seat": "W", "card": "QH", "inferred": True}
    assert findings(deal) == []


def test_elimination_from_cards_in_doubt_only_asks():
    deal = thunee([f"{NO_ROOM[0]}; doubt it was dark", *NO_ROOM[1:]])
    assert (findings(deal), questions(deal)[0]) == ([], "doubt")


def test_the_trump_card_names_the_makers_unread_play_and_so_the_other_too():
    deal = thunee([trick.replace("AD 9S", "AD ?").replace("QC JC", "? JC") for trick in COUNT])
    assert (deal["points"], questions(deal)) == ({"NS": 120, "EW": 184}, [])
