"""What the coach finds in a deal that was played."""

import json
from random import Random

import pytest

from referee import parse_record
from referee.cards import Card
from referee.coach import examining
from referee.coach.bid_judging import judge_bidding, knowledge_at_the_bidding
from referee.coach.choosing import choose
from referee.coach.explaining import kind_of, sentence_on
from referee.coach.lessons import Lessons, Mistake, Reason, Why, option_of
from referee.coach.odds import SampledOdds
from referee.coach.past_deal import PastDeal
from referee.coach.practice import Practice, knowledge_of, shuffled
from referee.games.registry import GAMES
from referee.review.story import Played
from referee.rules.moves import legal_moves
from referee.rules.setup import Setup
from referee.store.shapes import to_json
from support.card_players import carelessly_played, record_text
from support.helpers import SHORT_DEAL
from support.players import play_deal, record_of

# West holds the top four spades and two jacks. East has the king and queen of hearts, and of clubs.
ALL_TO_WEST = """game thunee
deal E
{call}
W play JS
{reveal}
S play QD
E play KS
N play QS
{jodhi}
trick W 9S KD QC 10D
trick W AS 10C KC AD
trick W 10S AC 9D 9C
trick W JH AH QH 10H
trick W JC 9H KH JD
"""


def examine(played):
    """As it is kept."""
    return Lessons.read(json.loads(to_json(examining.examine(played).to_json())))


def played_of(text):
    return Played.all_of(parse_record(text))


def reasons_of(lessons, seat):
    return [mistake.why.reason for mistake in lessons.seats[seat].mistakes]


@pytest.mark.parametrize("game", GAMES)
def test_each_mistake_names_a_legal_better_move_and_facts_that_the_player_knew(game):
    found = 0
    for played in played_of(carelessly_played(game, range(3))):
        lessons, past = examine(played), PastDeal.of(played)
        for seat, own in lessons.seats.items():
            assert len(own.mistakes) <= own.choices
            for mistake in (one for one in own.mistakes if one.made != "pass"):
                view = knowledge_of(past.hands_before(mistake.step), seat).view
                made, better, why = option_of(mistake.made), option_of(mistake.better), mistake.why
                assert made == past.steps[mistake.step]
                assert better in legal_moves(view)
                assert mistake.better in mistake.good_enough
                assert mistake.made not in mistake.good_enough
                sentence = sentence_on(mistake, played.deal.setup)
                if "shown out" in sentence:
                    assert why.suit in view.voids[why.seat]
                if "winning" in sentence:
                    on_the_table = [(play.seat, str(play.card)) for play in view.trick]
                    assert (why.seat, why.card) in on_the_table
                if "had not been" in sentence and why.card:
                    seen = [*view.own_cards, *(play.card for play in view.plays)]
                    assert Card.parse(why.card) not in seen
                found += 1
    assert found >= 3


@pytest.mark.parametrize("reason", Reason)
def test_every_reason_has_a_sentence_and_a_kind(reason):
    mistake = Mistake(0, 1, "S play 9H", "S ask", [], Why(reason, "E", "JH", "H", 2), 0.5)
    assert sentence_on(mistake, Setup(GAMES["thunee"])).endswith(".")
    assert kind_of(mistake).advice


@pytest.mark.parametrize("game", ["twenty-nine", "thunee"])
def test_advisers_bid_call_and_play_within_the_rules_and_are_seldom_faulted(game):
    choices = mistakes = 0
    for seed in range(3):
        practice = Practice(shuffled(Setup(GAMES[game]), Random(seed)))
        while turn := practice.turn:
            practice.choose(choose(practice.knowledge(turn.seat), turn).option)
        (played,) = played_of(record_text(practice.hands.deal.setup, practice.hands.events))
        assert (played.verdict.findings, played.verdict.questions) == ((), ())
        assert played.verdict.status != "unfinished"
        for own in examine(played).seats.values():
            choices += own.choices
            mistakes += len(own.mistakes)
    assert mistakes <= choices / 20 > 1


def test_a_thunee_that_could_not_fail_is_missed_and_one_that_is_called_is_approved():
    (quiet,) = played_of(ALL_TO_WEST.format(call="", reveal="reveal QS", jodhi=""))
    (mistake,) = (one for one in examine(quiet).seats["W"].mistakes if one.trick == 1)
    assert (mistake.why.reason, mistake.better) == (Reason.MISSED_CALL, "W thunee")
    (called,) = played_of(ALL_TO_WEST.format(call="W thunee", reveal="", jodhi=""))
    (call,) = examine(called).seats["W"].calls
    assert (call.was_made, call.is_advised, call.chance > 0.85) == (True, True, True)


def test_a_hopeless_thunee_is_rash():
    text = "game thunee\ndeal E\nS thunee\ntrick S QD 9D JD JS\n"
    held = {"S": "KD 10C AC AH 9H", "E": "KS QC KC QH KH", "N": "QS 10D AD 9C 10H"}
    held["W"] = "9S AS 10S JH JC"
    text += "\n".join(f"{seat} holds {card}" for seat in held for card in held[seat].split())
    assert reasons_of(examine(played_of(text)[0]), "S")[0] is Reason.RASH_CALL


def test_a_jodhi_that_went_uncalled_is_named_and_one_that_was_called_is_not():
    def easts(jodhi):
        (played,) = played_of(ALL_TO_WEST.format(call="", reveal="reveal QS", jodhi=jodhi))
        return [one.better for one in examine(played).seats["E"].mistakes if one.made == "pass"]

    assert easts("") == ["E jodhi 20"]
    assert easts("E jodhi 20\nE jodhi 20") == []


def test_a_pair_that_went_unshown_is_named_where_it_would_have_moved_the_target():
    shown = next(
        text
        for seed in range(200)
        if " pair" in (text := carelessly_played("twenty-nine", [seed]))
        and (verdict := played_of(text)[0].verdict).target != verdict.bid
    )
    (line,) = (line for line in shown.splitlines() if line.endswith(" pair"))
    for text, is_named in ((shown, False), (shown.replace(line, ""), True)):
        mistakes = examine(played_of(text)[0]).seats[line[0]].mistakes
        assert (line in [mistake.better for mistake in mistakes]) is is_named


def test_only_the_referees_own_finding_is_called_an_offence():
    rng = Random(5)
    texts = (record_of("NWSE", [play_deal(rng, "NWSE", "N", "revoke")]) for _ in range(50))
    text = next(text for text in texts if "reveal" in text and played_of(text)[0].verdict.findings)
    (finding, *_) = played_of(text)[0].verdict.findings
    assert reasons_of(examine(played_of(text)[0]), finding.seat)[-1] is Reason.OFFENCE
    dismissed = f"{text}dismiss {finding.kind} {finding.seat} {finding.trick} misread\n"
    lessons = examine(played_of(dismissed)[0])
    assert all(Reason.OFFENCE not in reasons_of(lessons, seat) for seat in lessons.seats)


def test_a_false_call_that_lost_the_deal_is_the_callers_mistake_and_no_puzzle():
    (played,) = played_of(ALL_TO_WEST.format(call="", reveal="reveal QS", jodhi="W jodhi 40"))
    lessons = examine(played)
    mistake = lessons.seats["W"].mistakes[-1]
    assert (mistake.has_an_answer, lessons.stopped_in) == (False, 1)
    assert sentence_on(mistake, played.deal.setup).endswith("lost the deal: false jodhi.")


def test_a_deal_with_cards_that_were_never_seen_is_not_judged():
    assert examine(played_of(f"{SHORT_DEAL}S concede")[0]) == Lessons()


def test_the_bidder_is_judged_only_once_hidden_trumps_are_told():
    text = carelessly_played("twenty-nine", [1], asks=False)
    (unshown,), (told,) = played_of(text), played_of(f"{text}reveal H")
    bidder = unshown.deal.bidder
    before, after = examine(unshown), examine(told)
    assert (before.waits_for_trumps, bidder in before.seats) == (bidder, False)
    assert (after.waits_for_trumps, after.seats[bidder].choices > 0) == ("", True)
    assert before.seats == {seat: own for seat, own in after.seats.items() if seat != bidder}


def test_the_chances_of_bids_follow_the_cards_and_the_bidding_is_judged_by_them():
    text = carelessly_played("twenty-nine", [2]).replace("contract 1", "contract 2")
    past = PastDeal.of(played_of(text)[0])
    bidder = past.played.deal.bidder

    def at_the_bidding(cards):
        knowledge = knowledge_at_the_bidding(past, bidder, list(map(Card.parse, cards.split())))
        chances = SampledOdds(knowledge).of_bids()
        return chances, " ".join(judge_bidding(past, knowledge, chances))

    other_suit = "H" if past.trumps.suit != "H" else "S"
    strong, on_strong = at_the_bidding(" ".join(rank + other_suit for rank in ("J", "9", "A", "7")))
    weak, on_weak = at_the_bidding("7H 8S 7D QC")
    assert strong[other_suit][16] > 0.75 > 0.45 > max(by_bid[16] for by_bid in weak.values())
    assert list(strong[other_suit].values()) == sorted(strong[other_suit].values(), reverse=True)
    assert "would bid up to" in on_strong
    assert "would pass" in on_weak
    assert "was bold" in on_weak
