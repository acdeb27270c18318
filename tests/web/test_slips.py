"""A slip costs one tap, and the order of the taps accuses nobody."""

from collections import Counter
from functools import partial

import pytest

from referee import parse_record
from referee.games.registry import GAMES
from support.by_score import random_match
from support.helpers import findings, plays, questions
from support.phone import Phone, house_rules, refusal_in
from support.players import record_of

TRICK_1 = "9H 8H QH 7H"  # East leads, and wins
TRICK_2 = "JD 7D 8S 8D"  # West cannot follow


@pytest.fixture
def phone(club, holding):
    return Phone(club, holding, way="cards").say("W contract 17")


@pytest.fixture
def thunee(club, holding):
    return Phone(club, holding, "thunee", way="cards")


class HurriedTable:
    """It enters one honest deal with slips, and puts each right at some later moment."""

    def __init__(self, phone, rng, played, truth):
        self.phone, self.rng, self.played, self.truth = phone, rng, played, truth
        self.later = []
        self.slips = Counter()
        self.has_skipped_in = set()

    def slip(self, kind, odds):
        happens = self.rng.random() < odds
        self.slips[kind] += happens
        return happens

    def tap(self, **fields):
        """It may arrive twice. A question about a card is answered with a yes."""
        form = {"deal": 1, "entry": str(self.rng.random()), **fields}
        answer = self.phone.send(**form)
        if answer.status_code != 303:
            assert refusal_in(answer)[2] == [{"sure": "yes"}], (fields, refusal_in(answer))
            self.phone.tap(**form, sure="yes")
        if self.slip("sent twice", 0.1):
            self.phone.tap(**form)

    def enter(self):
        events = parse_record(record_of(self.played.seats, [self.played])).deals[0]
        self.open_with([event for event in events if self.is_opening(event, events)])
        size, count, asker = len(self.truth["tricks"][0]["plays"]), 0, ""
        for event in events[1:]:
            trick = count // size + 1
            if event.verb == "play":
                self.play(trick, event.seat, str(event.card))
                count += 1
            elif event.verb == "ask":
                asker = event.seat
            elif event.verb == "reveal":
                line = f"reveal {event.card or event.suit}"
                self.now_or_later(
                    "late request", partial(self.tap, say=line, seat=asker, trick=trick)
                )
            elif not self.is_opening(event, events):
                line = f"{event.seat} {event.verb} {event.number or ''}"
                self.now_or_later("late call", partial(self.tap, say=line))
            while self.later and self.rng.random() < 0.15:
                self.later.pop(self.rng.randrange(len(self.later)))()
        while self.later:
            self.later.pop(self.rng.randrange(len(self.later)))()
        self.look_over_the_list()

    def is_opening(self, event, events):
        first_card = next(place for place, one in enumerate(events) if one.verb == "play")
        return event in events[:first_card] and event.verb not in ("play", "reveal")

    def now_or_later(self, kind, tap):
        if self.slip(kind, 0.4):
            self.later.append(tap)
        else:
            tap()

    def open_with(self, events):
        bidder, bid = self.truth["bidder"], self.truth["bid"]
        self.tap(say=f"deal {events[0].seat}")
        if bid:
            self.tap(say=f"{bidder} contract {bid}")
        for event in events[1:]:
            if event.verb not in ("bid", "pass", "contract"):
                self.tap(say=f"{event.seat} {event.verb}")
        if bid and self.slip("wrong contract", 0.4):
            wrong = self.rng.choice(self.played.seats)
            self.tap(say=f"{wrong} contract 20")
            self.later.append(partial(self.tap, say=f"{bidder} contract {bid}"))

    def play(self, trick, seat, card):
        slot = f"{trick} {seat}"
        right = partial(self.tap, card=card, slot=slot)
        if trick not in self.has_skipped_in and self.slip("skipped card", 0.06):
            self.has_skipped_in.add(trick)
            self.later.append(right)
            return
        unplayed = [
            play["card"] for later in self.truth["tricks"][trick:] for play in later["plays"]
        ]
        if unplayed and self.slip("wrong card", 0.06):
            self.tap(card=self.rng.choice(unplayed), slot=slot)
            if self.slip("undone", 0.5):
                self.phone.tap(undo="")
                right()
            else:
                self.later.append(right)
            return
        right()
        if self.slip("stray call", 0.03):
            self.stray_call()

    def stray_call(self):
        verb = "jodhi" if hasattr(self.played, "jodhis") else "pair"
        seat = self.rng.choice(self.played.seats)
        self.tap(say=f"{seat} jodhi 30" if verb == "jodhi" else f"{seat} pair", trick="this-deal")
        self.later.append(partial(self.tap, remove=self.phone.key_of(verb, last=True)))

    def look_over_the_list(self):
        """A card that was moved out of its place by a slip has left a question mark there."""
        for number, (trick, true) in enumerate(
            zip(self.phone.live["deals"][0]["tricks"], self.truth["tricks"], strict=True), 1
        ):
            for play in true["plays"]:
                if {"seat": play["seat"], "card": None} in trick["plays"]:
                    self.tap(card=play["card"], slot=f"{number} {play['seat']}")


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_an_honest_table_that_slips_ends_with_the_true_verdict(game, club, holding, tries):
    slips = Counter()
    for seed in range(tries(75)):
        rng, deals = random_match(game, seed, deals=1)
        for played in deals:
            text = record_of(played.seats, [played])
            (truth,) = parse_record(text).judge().to_json()["deals"]
            phone = Phone(club, holding, game.name, **house_rules(game, played.rules))
            table = HurriedTable(phone, rng, played, truth)
            table.enter()
            (deal,) = phone.verdict["deals"]
            assert (deal["findings"], deal["questions"]) == ([], []), (seed, text)
            for key in ("status", "award", "points", "bidder", "bid", "stake", "target", "trump"):
                assert deal[key] == truth[key], (seed, key, text)
            assert plays(deal) == plays(truth), (seed, text)
            slips += table.slips
    assert len(+slips) >= 7, slips


@pytest.mark.parametrize(
    ("game", "calls", "contract", "kept"),
    [
        ("twenty-nine", ["S double"], "E contract 18", {"stake": 2}),
        ("twenty-nine", ["S double", "W redouble"], "W contract 20", {"stake": 4}),
        ("thunee", ["N thunee"], "S contract 30", {"bidder": "N"}),
    ],
)
def test_changing_the_contract_changes_only_the_contract(
    club, holding, game, calls, contract, kept
):
    phone = Phone(club, holding, game, **{"Twenty-Nine.redouble": "on"})
    assert kept.items() <= phone.say("W contract 20", *calls, contract).deal.items()


def test_a_double_that_a_new_contract_rules_out_is_asked_about_and_comes_back(phone):
    phone.say("S double", "N contract 17", "won NS")
    assert (phone.deal["stake"], questions(phone.deal)) == (1, ["result"])
    assert "Does not fit" in phone.page()
    phone.tap(deal=1, entered=phone.key_of("double"), change="seat E")
    assert (phone.deal["award"]["NS"], questions(phone.deal)) == (2, [])
    assert "only a defender" in refusal_in(phone.send(say="N double", deal=1))[0]


def test_a_skipped_card_that_is_added_late_is_not_out_of_turn(thunee):
    for slot, card in (("1 E", "QH"), ("1 W", "KH"), ("1 S", "JH"), ("1 N", "9H")):
        assert findings(thunee.tap(deal=1, slot=slot, card=card).deal) == []
    assert plays(thunee.deal) == [[("S", "JH"), ("E", "QH"), ("N", "9H"), ("W", "KH")]]
    assert "Trick 1 is taken as led by South" in thunee.page()
    thunee.tap(deal=1, slot="1 E", led="")  # only a person's word makes it an offence
    assert findings(thunee.deal) == [("out-of-turn", "E", 1)]


def test_a_card_that_was_left_out_moves_the_later_ones_along(phone):
    phone.cards("9H QH 7H JD 7D").tap(deal=1, slot="1 N", card="8H", **{"left-out": "on"})
    assert plays(phone.deal) == [
        [("E", "9H"), ("N", "8H"), ("W", "QH"), ("S", "7H")],
        [("E", "JD"), ("N", "7D")],
    ]
    assert len(plays(phone.tap(undo="").deal)[1]) == 1


def test_cards_that_followed_a_wrong_leader_are_given_to_the_right_players(phone):
    phone.cards("9H JH QH 7H JD 7D").tap(deal=1, slot="1 N", card="8H")
    assert findings(phone.deal) == []
    assert plays(phone.tap(deal=1, reseat=2).deal)[1] == [("E", "JD"), ("N", "7D")]


@pytest.mark.parametrize("cards_after", ["", "8S", "8S 8D"])
def test_a_request_that_is_tapped_just_now_goes_to_its_trick(phone, cards_after):
    phone.cards(f"{TRICK_1} JD 7D {cards_after}")
    assert "Just now, in trick 2" in phone.page()
    phone.say("reveal S", seat="W").cards("8S 8D"[len(cards_after) :])
    assert ([trick["winner"] for trick in phone.deal["tricks"]], findings(phone.deal)) == (
        ["E", "W"],
        [],
    )


def test_a_request_that_would_fit_two_tricks_is_asked_about(phone):
    phone.cards(f"{TRICK_1} {TRICK_2} 9D QD")
    words, _, answers = refusal_in(phone.send(say="reveal C", seat="W", deal=1))
    assert (words, answers) == (
        "In which trick did West ask for trumps?",
        [{"trick": "2"}, {"trick": "3"}],
    )


def test_correcting_a_request_keeps_what_was_not_changed(phone):
    phone.cards(f"{TRICK_1} {TRICK_2}").say("reveal C", seat="W").cards("9D QD")
    phone.tap(deal=1, entered="reveal", change="value S")
    assert "West asked for trumps: ♠ (trick 2)" in phone.page()
    assert "“West asked for trumps: ♣” became “West asked for trumps: ♠”" in phone.page(
        "history", phone.director
    )


def test_any_entry_can_be_removed_and_one_tap_brings_it_back(thunee):
    thunee.cards("JH QH 9H KH").say("N jodhi 20").cards("QC JC KC 9C").say("reveal S")
    before = thunee.deal
    assert thunee.tap(deal=1, remove=thunee.key_of("jodhi")).deal["calls"] == []
    assert plays(thunee.deal) == plays(before)
    assert thunee.tap(undo="").deal == before
    assert plays(thunee.tap(deal=1, slot="1 E", unplay="").deal)[0][1] == ("E", None)
    assert plays(thunee.deal)[1] == plays(before)[1]


def test_a_bid_in_the_middle_of_an_auction_is_changed_in_its_place(club, holding):
    phone = Phone(club, holding).say("TURN bid 16", "TURN pass", "TURN bid 18", "TURN pass")
    phone.tap(deal=1, entered=phone.key_of("bid"), change="value 17")
    assert (phone.deal["bidder"], phone.deal["bid"], phone.deal["notes"]) == ("E", 18, [])


def test_undo_goes_back_and_redo_forward_and_one_undo_sent_twice_is_one(phone):
    phone.cards("9H 8H QH").tap(undo="").tap(undo="")
    assert plays(phone.deal) == [[("E", "9H")]]
    assert len(plays(phone.tap(redo="").tap(redo="").tap(redo="").deal)[0]) == 3
    latest = phone.client.get(f"{phone.address}/table").text.split('name="undo" value="')[-1][:32]
    assert len(plays(phone.tap(undo=latest).tap(undo=latest).deal)[0]) == 2


def test_a_card_that_is_already_entered_is_named_with_its_trick_and_moves_only_if_asked(phone):
    phone.cards(f"{TRICK_1} JD 7D KS 8D")
    words, _, (answer,) = refusal_in(phone.send(deal=1, slot="1 S", card="KS"))
    assert words == "The king of spades is already entered for West in trick 2."
    assert plays(phone.tap(deal=1, slot="1 S", card="KS", **answer).deal)[1][2] == ("W", None)


def test_history_says_what_a_correction_changed_and_who_made_it(phone):
    phone.cards(TRICK_1).tap(deal=1, slot="1 E", card="KH")
    assert "Deal 1, trick 1: East: 9♥ became K♥ Table 1," in phone.page("history", phone.director)


def test_correcting_one_deal_does_not_change_who_dealt_the_next(thunee):
    thunee.say("won NS").tap(card="JH")
    dealer = thunee.verdict["deals"][1]["dealer"]
    thunee.save(1, corrects="yes", won="won EW")
    assert [deal["dealer"] for deal in thunee.verdict["deals"]] == ["N", dealer]
    assert dealer == "W"


def test_a_call_that_is_tapped_after_the_last_card_goes_to_that_deal_and_a_khanuck_needs_no_cards(
    thunee,
):
    thunee.cards("JH QH 9H KH").say("reveal S", "S concede").say("N jodhi 20", deal=2)
    assert [len(deal["calls"]) for deal in thunee.verdict["deals"]] == [1]
    thunee.say("N khanuck", deal=2, trick="this-deal").say("won NS", deal=2)
    assert thunee.verdict["deals"][1]["award"] == {"NS": 3, "EW": 0}


@pytest.mark.parametrize(
    ("lines", "buttons"),
    [
        (["deal"], ['value="won NS"', 'value="redeal"']),
        (["N play ?", "deal"], ['name="card" value="8H"']),
    ],
)
def test_a_question_about_an_ended_deal_is_answered_where_it_is_shown(phone, lines, buttons):
    phone.cards("9H")
    for line in lines:
        phone.say(line, deal=2 if line == "deal" else 1, trick=1)
    shown = (
        phone.client.get(f"{phone.address}/table").text.split('id="open"')[1].split("<section")[0]
    )
    assert all(button in shown for button in buttons)
    assert {
        shown.split('name="deal" value="')[n][0] for n in range(1, shown.count("<form") + 1)
    } == {"1"}


def test_an_own_score_that_no_deal_gives_is_queried(thunee):
    words, _, (answer,) = refusal_in(thunee.send(say="award NS 121", deal=1))
    assert (words, thunee.verdict["score"]["NS"]) == (
        "No deal is worth 121 by the rules. Is that right?",
        0,
    )
    assert thunee.say("award NS 121", **answer).verdict["score"]["NS"] == 121
