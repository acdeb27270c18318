"""`referee.advise`, and the adviser behind it."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from referee import RefereeError, advise, parse_record
from referee.coach.adviser import weigh
from referee.coach.practice import Practice, knowledge_of, shuffled
from referee.coach.unseen import worlds_in_play
from referee.games.registry import GAMES
from referee.record.lines import write_event
from referee.rules.coaching import Stage
from referee.rules.dealt_hands import DealtHands
from referee.rules.judge import begin
from referee.rules.setup import Setup
from referee.solver import worlds
from referee.solver.packing import bits_for
from support.card_players import (
    advice_arguments,
    by_rule_of_thumb,
    by_the_adviser,
    dealt_with_a_contract,
    play_out,
)
from support.random_play import random_rules

THUNEE = """game thunee
deal E
W play JH
reveal QS
S play QH
E play KH
N play AH
trick W JD QD KD AD
"""


def turns_of(practice, rng):
    """Each turn to play with a choice, of a deal that goes on at random."""
    while turn := practice.turn:
        if turn.stage is Stage.CARD and len(turn.options) > 1:
            yield turn
        is_a_call = turn.stage in (Stage.BID, Stage.CALL)
        modest = turn.options[: rng.choice((1, 1, 2))]
        practice.choose(rng.choice(modest if is_a_call else turn.options))


def with_the_others_cards_shuffled(hands, seat, rng):
    deal = hands.deal
    shown = knowledge_of(hands, seat).view.shown
    others = [one for one in deal.game.seats if one != seat]
    fixed = {*deal.played, *shown, hands.face_down}
    unseen = [card for one in others for card in hands.dealt[one] if card not in fixed]
    rng.shuffle(unseen)
    dealt = dict(hands.dealt)
    for one in others:
        dealt[one] = [card if card in fixed else unseen.pop() for card in hands.dealt[one]]
    other_way = DealtHands(begin(deal.setup, deal.opening), dealt)
    other_way.trumps = hands.trumps
    for event in hands.events[1:]:
        other_way.say(event)
    return other_way


@pytest.mark.parametrize("game", ["twenty-nine", "thunee", "thunee-2"])
def test_advice_is_the_same_whatever_the_unseen_hands_hold(game):
    rng, differing = Random(19), 0
    for seed in range(2):
        practice = dealt_with_a_contract(game, seed)
        for turn in turns_of(practice, rng):
            hands = practice.hands
            other_way = with_the_others_cards_shuffled(hands, turn.seat, rng)
            differing += other_way.dealt != hands.dealt
            one, other = (knowledge_of(way, turn.seat) for way in (hands, other_way))
            assert weigh(one).ranked == weigh(other).ranked
    assert differing > 10


@pytest.mark.parametrize("game", ["twenty-nine", "twenty-nine-2"])
def test_a_defenders_advice_is_the_same_whatever_the_hidden_trumps(game):
    practice = dealt_with_a_contract(game, 3)
    hands, bidder = practice.hands, practice.hands.deal.bidder
    while practice.turn.seat == bidder or practice.turn.stage is not Stage.CARD:
        practice.choose(practice.turn.options[0])
    seat, advised = practice.turn.seat, set()
    for card in {card.suit: card for card in hands.hand(bidder)}.values():
        face_down = card if hands.trumps.card else None
        hands.trumps = replace(hands.trumps, card=face_down, suit=card.suit)
        advised.add(tuple(weigh(knowledge_of(hands, seat)).ranked))
    assert len(advised) == 1


def test_trumps_that_a_record_gives_too_early_do_not_reach_the_first_leader():
    hand = "JH 9H QS KC 10D AD"
    early = (parse_record(f"game thunee\ndeal E\nreveal {suit}") for suit in "SHDC")
    unknown = advise(parse_record("game thunee\ndeal E"), "W", hand)
    assert [advise(record, "W", hand) for record in early] == [unknown] * 4


@pytest.mark.parametrize("game", GAMES)
def test_it_offers_just_the_legal_lines_under_any_house_rules(game):
    rng, asked = Random(game), 0
    for _ in range(1 if game == "twenty-nine-2" else 4):
        rules = random_rules(rng, GAMES[game])
        practice = Practice(shuffled(Setup(GAMES[game], rules), rng))
        for turn in turns_of(practice, rng):
            knowledge = practice.knowledge(turn.seat)
            lines = advise(*advice_arguments(knowledge))
            assert sorted(lines) == sorted(map(write_event, turn.options))
            asked += 1
        assert not practice.verdict().findings
    assert asked > 10


def test_the_unseen_cards_are_dealt_to_fit_the_voids_and_the_bidding():
    rng = Random(1)
    deals = (dealt_with_a_contract("twenty-nine", seed) for seed in range(50))
    practice = next(one for one in deals if one.hands.deal.bid > 17)
    bits, seats = bits_for(GAMES["twenty-nine"].ranks), GAMES["twenty-nine"].seats
    bidder, points, voids = practice.hands.deal.bidder, Counter(), 0
    for turn in turns_of(practice, rng):
        knowledge = practice.knowledge(turn.seat)
        for world in worlds_in_play(knowledge, 300):
            hands = {seat: bits.cards(world[worlds.HELD + n]) for n, seat in enumerate(seats)}
            assert sorted(hands[turn.seat]) == sorted(knowledge.hand)
            for seat, suits in knowledge.view.voids.items():
                assert not any(card.suit in suits for card in hands[seat])
                voids += len(suits)
            if knowledge.deal.trick_number == 1 and turn.seat != bidder:
                others = [seat for seat in seats if seat not in (turn.seat, bidder)]
                for seat in (bidder, *others):
                    played = [play.card for play in knowledge.deal.plays if play.seat == seat]
                    total = sum(map(knowledge.deal.game.points, hands[seat] + played))
                    points[seat == bidder] += total / (1 if seat == bidder else len(others))
    assert voids
    assert points[True] > 1.1 * points[False]


def test_it_gives_up_points_where_that_wins_the_deal_more_often():
    rng, trades = Random(2), []
    for seed in range(12):
        practice = dealt_with_a_contract("thunee", seed)
        for turn in turns_of(practice, rng):
            ranked = weigh(practice.knowledge(turn.seat)).ranked
            richest = max(ranked, key=lambda one: one.points)
            assert ranked[0].chance > max(one.chance for one in ranked) - 0.08
            if richest.points > ranked[0].points + 1:
                trades.append(ranked[0].chance - richest.chance)
    assert trades
    assert min(trades) > 0


def test_it_beats_a_player_who_goes_by_rule_of_thumb_more_often_than_not():
    won = 0
    for seed in range(20):
        for ours, theirs in (("NS", "EW"), ("EW", "NS")):
            players = {ours: by_the_adviser, theirs: by_rule_of_thumb}
            won += play_out(dealt_with_a_contract("thunee", seed), players).won_by == ours
    assert won > 20


@pytest.mark.parametrize(
    ("seat", "hand", "trump", "cause"),
    [
        ("W", "9H 9D JC", None, "W has 4 cards left, and not 3"),
        ("W", "9H 9D JC JH", None, "JH cannot be in W's hand, as it has been played"),
        ("W", "9H 9D JC JC", None, "JC cannot be in W's hand, as it is given twice"),
        ("W", "9H 9D JC 7C", None, "7C cannot be in W's hand, as it is not in this game's"),
        ("W", "9H 9D JC AC", "spades", "'spades' is not a suit"),
        ("W", "9H 9D JC ZZ", None, "'ZZ' is not a card"),
        ("S", "9H 9D JC AC", None, "it is W's turn to play, and not S's"),
        ("X", "9H 9D JC AC", None, "'X' is not a seat"),
        ("W", "9H 9D JC AC", "H", "trumps were shown to be S"),
        ("W", "9H 9D JC QS", None, "QS is in N's hand"),
    ],
)
def test_a_position_that_cannot_be_is_refused(seat, hand, trump, cause):
    assert len(advise(parse_record(THUNEE), "W", ["9H", "9D", "JC", "AC"])) == 4
    with pytest.raises(RefereeError, match=cause):
        advise(parse_record(THUNEE), seat, hand, trump)


def test_only_the_bidder_may_be_given_hidden_trumps():
    record = parse_record("game twenty-nine\ndeal N\nW contract 17")
    with pytest.raises(RefereeError, match="only the bidder, W, knows"):
        advise(record, "E", "JH 9H AH 7H JS 8S KD QC", "H")
    with pytest.raises(RefereeError, match="no deal yet"):
        advise(parse_record("game thunee"), "N", "JH")
