"""From events to a verdict."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from referee.errors import ImpossibleError, RecordError
from referee.events import Event, Offence, Verb
from referee.rules.deal import Deal
from referee.rules.doubts import gaps, sift
from referee.rules.offences import find_offences
from referee.rules.pairs import false_pairs, pair_holder, target_of
from referee.rules.scoring import card_points, outcome_of
from referee.rules.setup import Setup
from referee.rules.verdict import DealVerdict, Finding, Question, Trick, Verdict

MATCH_POINTS = 6  # T8


def replay(setup: Setup, events: Sequence[Event]) -> Deal:
    """One deal's events, beginning with its deal line."""
    event = events[0]
    try:
        deal = Deal(setup, event.seat)
        for event in events[1:]:
            deal.add(event)
    except ImpossibleError as error:
        if event.line:
            raise RecordError(event.line, str(error)) from error
        raise
    deal.infer()
    return deal


def judge_deal(deal: Deal, last: bool) -> DealVerdict:
    """`last` says that no deal follows, so this one may still be in play."""
    game = deal.game
    redeals = deal.said(Verb.REDEAL)
    ended = not last or deal.played_out or bool(deal.said(Verb.CONCEDE, Verb.CLAIM, Verb.REDEAL))
    findings, questions, notes = sift(deal, [*find_offences(deal), *false_pairs(deal)])
    holder = pair_holder(deal, findings)
    target, points = target_of(deal, holder), card_points(deal)
    outcome = outcome_of(deal, target, points, findings)
    stake = 2 if deal.auction.doubled else 1
    award = dict.fromkeys(game.sides, 0)
    status, reason = "unfinished", ""
    questions += gaps(deal)
    if redeals:
        status, findings, questions = "void", [], []
        reason = ": ".join(filter(None, ["Dealt again", redeals[0].event.words.rstrip(".")])) + "."
    elif outcome and deal.bidder:
        status, reason = "scored", outcome.reason
        award[game.side_of(deal.bidder)] = stake if outcome.made else -stake
    elif deal.bidder is None and deal.tricks:
        questions.append(Question("contract", "Who had the contract, and at what bid?"))
    elif deal.tricks and not deal.played_out:
        sentence = "Play stopped before the deal was decided: was it conceded, or dealt again?"
        questions.append(Question("unfinished", sentence))
    return DealVerdict(
        dealer=deal.dealer,
        status=status,
        ended=ended,
        bidder=deal.bidder,
        bid=deal.auction.contract[1] if deal.auction.contract else None,
        target=target,
        stake=stake,
        pair=holder,
        trump=deal.trump,
        tricks=tuple(Trick(tuple(t), deal.winner(n)) for n, t in enumerate(deal.tricks, 1)),
        points=points,
        findings=tuple(findings),
        questions=tuple(questions),
        notes=(*deal.notes, *notes, *_first_lead_hint(deal, findings)),
        award=award,
        reason=reason,
    )


def _first_lead_hint(deal: Deal, findings: list[Finding]) -> list[str]:
    wrong_lead = any(f.kind is Offence.OUT_OF_TURN and f.rule == "T14" for f in findings)
    if wrong_lead and deal.tricks[0][0].seat == deal.game.right_of(deal.dealer):
        return ["The dealer's right led, as at many clubs: change first-lead?"]
    return []


def next_dealer(setup: Setup, deal: DealVerdict) -> str:
    """T9."""
    return deal.dealer if deal.status == "void" else setup.game.right_of(deal.dealer)


def judge_match(setup: Setup, deals: Iterable[DealVerdict]) -> Verdict:
    game = setup.game
    score = dict.fromkeys(game.sides, 0)
    judged: list[DealVerdict] = []
    winner, settled = None, True
    for deal in deals:
        notes = list(deal.notes)
        before = judged[-1] if judged else None
        if before and before.status != "unfinished" and deal.dealer != next_dealer(setup, before):
            notes.append(f"It was {setup.name(next_dealer(setup, before))}'s turn to deal (T9).")
        if winner:
            notes.append("The match was already won, so this deal does not count.")
            judged.append(replace(deal, notes=tuple(notes), award=dict.fromkeys(game.sides, 0)))
            continue
        judged.append(replace(deal, notes=tuple(notes)))
        settled &= not deal.open
        for side in game.sides:
            score[side] += deal.award[side]
            if abs(score[side]) >= MATCH_POINTS:
                winner = side if score[side] > 0 else game.other_side(side)
    return Verdict(setup, tuple(judged), score, winner, winner is not None and settled)
