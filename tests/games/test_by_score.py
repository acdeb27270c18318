"""Deals that are scored without their cards (C8)."""

from copy import copy

import pytest

from referee import RecordError, format_record, parse_record
from referee.games.registry import GAMES
from support.by_score import calls_of, random_match, result_of
from support.helpers import deal_of, findings, match_of, questions, record_text, ruled
from support.players import record_of
from support.thunee_deals import COUNT, lines

REVOKE = "W contract 17; trick E 9H 8H QH 7C; trick E JH 7H 10H KH"
TWO_TRICKS = "W contract 17; trick E 9H 8H QH 7H; trick E JD 7D 9D 8D"


def moved(deal):
    return {side: points for side, points in deal["award"].items() if points}


def with_lines(played, new_lines):
    changed = copy(played)
    changed.lines = new_lines
    return changed


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_match_has_the_same_awards_by_score_as_card_by_card(game, tries):
    seats, ways = "".join(game.seats), set()
    for seed in range(tries(240)):
        rng, deals = random_match(game, seed, deals=8)
        by_cards = parse_record(record_of(seats, deals)).judge()
        # The players know nothing of the match's score, on which corner house turns.
        for played, deal in zip(deals, by_cards.deals, strict=True):
            played.award = deal.award if any(deal.award.values()) else played.award
        given = [with_lines(deal, calls_of(deal) + result_of(deal, rng)) for deal in deals]
        text = record_of(seats, given)
        record = parse_record(text)
        assert parse_record(format_record(record)) == record
        by_score = record.judge()
        assert [deal.award for deal in by_score.deals] == [d.award for d in by_cards.deals], text
        assert (by_score.winner, by_score.final) == (by_cards.winner, by_cards.final), text
        assert not any(deal.open or not deal.by_score for deal in by_score.deals), text
        ways |= {line.verb for deal in record.deals for line in deal}
    assert {"took", "won", "last-trick", "double"} <= ways


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_deal_that_is_finished_by_score_after_any_card_has_the_same_award(game, tries):
    for seed in range(tries(300)):
        rng, deals = random_match(game, seed, deals=1)
        for played in deals:
            first_card = next(n for n, line in enumerate(played.lines) if " play " in line)
            cut = rng.randint(first_card, len(played.lines))
            unseen_calls = calls_of(with_lines(played, played.lines[cut:]))
            given = [*played.lines[:cut], *unseen_calls, *result_of(played, rng)]
            text = record_of("".join(game.seats), [with_lines(played, given)])
            (deal,) = parse_record(text).judge().deals
            assert (deal.award, deal.open) == (played.award, False), text


@pytest.mark.parametrize(
    ("game", "given", "award"),
    [
        ("twenty-nine", "E contract 17; S double; E pair; took EW 15", {"EW": -2}),
        ("twenty-nine", "E contract 20; W pair; took NS 12", {"EW": 1}),
        ("twenty-nine", "E contract 17; N pair; took EW 20", {"EW": -1}),
        ("twenty-nine-2", "S contract 16; won N", {"S": -1}),
        ("thunee", "took NS 95; last-trick S", {"NS": 1}),
        ("thunee", "took NS 114; last-trick E", {"EW": 1}),
        ("thunee", "took NS 115", {"NS": 1}),
        ("thunee", "W contract 20; won NS", {"NS": 2}),
        ("thunee", "N jodhi 20; N jodhi 20; took NS 55; last-trick N", {"NS": 1}),
        ("thunee", "N jodhi 40; N jodhi 40; took NS 54; last-trick N", {"EW": 1}),
        ("thunee", "N thunee; won NS", {"NS": 4}),
        ("thunee", "N thunee; took EW 0", {"NS": 4}),
        ("thunee", "N thunee; won EW", {"EW": 4}),
        ("thunee", "N thunee; caught S", {"EW": 6}),
        ("thunee", "N khanuck; won NS", {"NS": 3}),
        ("thunee", "N jodhi 40; N khanuck; took EW 49; last-trick N", {"NS": 3}),
        ("thunee", "N jodhi 40; N khanuck; took EW 50; last-trick N", {"EW": 4}),
        ("thunee", "N double; took NS 304; last-trick N", {"NS": 2}),
        ("thunee", "N double; took NS 304; last-trick S", {"EW": 4}),
        ("thunee-2", "N double; took S 0", {"N": 2}),
    ],
)
def test_the_referee_does_the_sum(game, given, award):
    deal = deal_of(given, game)
    assert (moved(deal), deal["status"], deal["questions"]) == (award, "scored", [])
    assert deal["findings"] == []


def test_the_count_gives_both_sides_points_and_the_last_tricks_own():
    assert deal_of("E contract 17; took EW 15")["points"] == {"NS": 13, "EW": 15}
    (deal,) = ruled("last-trick-point on", "E contract 16; took EW 15; last-trick W")["deals"]
    assert (deal["points"], moved(deal)) == ({"NS": 13, "EW": 16}, {"EW": 1})


@pytest.mark.parametrize(
    ("game", "given", "asked"),
    [
        ("twenty-nine", "took EW 15", "Who had the contract"),
        ("thunee", "took NS 100", "Who took the last trick"),
        ("thunee", "last-trick N", "Which side won"),
        ("thunee", "N double; took NS 304", "Who took the last trick"),
    ],
)
def test_a_result_that_does_not_decide_the_deal_is_asked_about(game, given, asked):
    deal = deal_of(given, game)
    assert deal["status"] == "unfinished"
    assert [asked in question["sentence"] for question in deal["questions"]] == [True]


@pytest.mark.parametrize(
    ("game", "given"),
    [
        ("twenty-nine", f"{TWO_TRICKS}; took EW 6"),
        ("twenty-nine", "W contract 17; took EW 20; won NS"),
        ("twenty-nine", "W contract 17; W pair; N pair; won NS"),
        ("thunee", f"{lines(COUNT)}; took NS 121"),
        ("thunee", f"{lines(COUNT)}; last-trick N"),
        ("thunee", f"{lines(COUNT)}; won EW"),
        ("thunee", "N jodhi 40; E jodhi 50; won NS"),
    ],
)
def test_what_disagrees_is_a_question_and_accuses_nobody(game, given):
    deal = deal_of(given, game)
    assert (questions(deal), findings(deal), deal["status"]) == (["result"], [], "scored")


def test_a_result_that_agrees_with_every_card_changes_nothing():
    assert deal_of(f"{lines(COUNT)}; took NS 120; won NS", "thunee") == deal_of(
        lines(COUNT), "thunee"
    )


def test_an_offence_that_the_cards_prove_still_decides_a_deal_finished_by_score():
    deal = deal_of(f"{REVOKE}; won NS")
    assert (findings(deal), moved(deal), questions(deal)) == ([("revoke", "S", 1)], {"EW": 1}, [])


def test_a_claimed_penalty_is_a_result_and_leaves_a_question_if_it_is_dismissed():
    penalty = "W offence; N challenge"
    assert moved(deal_of(penalty, "thunee")) == {"NS": 4}
    dismissed = deal_of(f"{penalty}; dismiss offence W 1", "thunee")
    assert (moved(dismissed), questions(dismissed)) == ({}, ["result"])


@pytest.mark.parametrize(
    ("game", "given", "cause"),
    [
        ("twenty-nine", "E contract 17; took EW 29", "holds 28 points"),
        ("thunee", "took NS 305", "holds 304 points"),
        ("thunee", "took NS -5", "not a whole number"),
        ("thunee", "took NS 100; took NS 101", "another result"),
        ("thunee", "won NS; won EW", "another result"),
        ("thunee", "took NS 0; last-trick N", "no points"),
        ("thunee", "caught E", "nobody called Thunee"),
        ("thunee", "N thunee; caught N", "cannot catch it"),
        ("twenty-nine", "E contract 17; caught N", "has no caught"),
        ("twenty-nine-2", "S contract 17; won EW", "the sides are N and S"),
    ],
)
def test_an_impossible_result_is_refused_at_its_line(game, given, cause):
    with pytest.raises(RecordError, match=cause) as refusal:
        deal_of(given, game)
    assert refusal.value.line == given.count(";") + 3


def test_two_counts_must_add_up():
    assert moved(deal_of("E contract 17; took EW 18; took NS 10")) == {"EW": 1}
    with pytest.raises(RecordError, match="come to 27"):
        deal_of("E contract 17; took EW 18; took NS 9")


def test_an_award_says_whose_it_is_and_one_that_no_deal_gives_is_noted():
    assert "director" in deal_of("award NS 1 director")["reason"]
    assert deal_of("award NS 4")["notes"] == []
    assert "No deal is worth 121" in deal_of("award NS 121")["notes"][0]


@pytest.mark.parametrize(("stop", "winner"), [("ended", "EW"), ("abandoned", None)])
def test_a_record_keeps_how_its_match_stopped_and_who_sat_where(stop, winner):
    text = "player W Asha; deal N; W contract 17; took EW 17; "
    text += f"sits W Bina; deal W; W contract 16; took EW 16; {stop}"
    record = parse_record(record_text(text))
    assert parse_record(format_record(record)) == record
    match = match_of(text)
    assert (match["winner"], match["final"], match["stopped"]) == (winner, bool(winner), stop)
    assert ["Asha" in deal["reason"] for deal in match["deals"]] == [True, False]
    with pytest.raises(RecordError, match="nothing may follow"):
        match_of(f"{text}; deal S")
