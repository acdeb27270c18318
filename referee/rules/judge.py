"""From a deal's events to its verdict."""

from collections.abc import Iterator, Sequence

from referee.errors import ImpossibleError, RecordError
from referee.events import Event, Verb
from referee.games.thunee import offences as thunee_offences
from referee.games.thunee import scoring as thunee_scoring
from referee.games.thunee.deal import CALLS, ThuneeDeal
from referee.games.twenty_nine import offences as twenty_nine_offences
from referee.games.twenty_nine import scoring as twenty_nine_scoring
from referee.games.twenty_nine.deal import TwentyNineDeal
from referee.messages import Message
from referee.rules.deal import Deal
from referee.rules.doubts import gaps, sift, warnings
from referee.rules.games import Family
from referee.rules.offences import unplaced_revoke
from referee.rules.outcomes import Award, Outcome
from referee.rules.setup import Setup
from referee.rules.standing import Standing
from referee.rules.verdict import DealVerdict, Finding, Question, Trick

AnyDeal = TwentyNineDeal | ThuneeDeal


def begin(setup: Setup, opening: Event) -> AnyDeal:
    return (ThuneeDeal if setup.game.family is Family.THUNEE else TwentyNineDeal)(setup, opening)


def replay(setup: Setup, events: Sequence[Event]) -> AnyDeal:
    """One deal's events, beginning with its deal line."""
    event = events[0]
    try:
        deal = begin(setup, event)
        for event in events[1:]:
            deal.add(event)
    except ImpossibleError as error:
        if event.line:
            raise RecordError(event.line, error.words) from error
        raise
    deal.infer()
    return deal


def suspicions(deal: AnyDeal) -> Iterator[Finding | Question]:
    """Every offence that the record points to, before doubt and rulings are weighed."""
    if isinstance(deal, ThuneeDeal):
        return thunee_offences.suspicions(deal)
    return twenty_nine_offences.suspicions(deal)


def judge_deal(deal: AnyDeal, before: Standing, last: bool) -> DealVerdict:
    """`last` says that no deal follows, so this one may still be in play."""
    findings, questions, notes = sift(deal, suspicions(deal))
    if isinstance(deal, ThuneeDeal):
        outcome = thunee_scoring.outcome_of(deal, findings, before)
    else:
        outcome = twenty_nine_scoring.outcome_of(deal, findings)
    questions += [*gaps(deal), *outcome.questions, *filter(None, [unplaced_revoke(deal)])]
    notes = [*deal.notes, *notes, *outcome.notes]
    if before.dealer_known and deal.dealer != before.dealer:
        notes.append(Message("It was {name}'s turn to deal.", name=deal.setup.name(before.dealer)))
    won = _tables_score(deal) or (None if deal.said(Verb.UNHEARD) else outcome.award)
    award = dict.fromkeys(deal.game.sides, 0)
    status, reason, won_by = "unfinished", "", None
    if void := _void(deal, outcome):
        status, reason, findings, questions = "void", void, [], []
    elif won:
        status, reason = "scored", won.reason
        won_by = won.side if won.points > 0 else deal.game.other_side(won.side)
        questions = [] if deal.said(Verb.AWARD) else questions
        if before.winner:
            notes.append(Message("The match was already won, so this deal does not count."))
        elif any(forfeit.event.side == won.side for forfeit in deal.said(Verb.FORFEIT)):
            reason = Message(
                "{reason} The balls are forfeit, because the score cards were wrong (H15).",
                reason=reason,
            )
        else:
            award[won.side] = won.points
    elif deal.tricks:
        questions += _why_unfinished(deal)
    if last:
        questions += warnings(deal)
    else:
        notes += [warning.sentence for warning in warnings(deal)]
    return DealVerdict(
        dealer=deal.dealer,
        status=status,
        ended=not last or deal.over,
        bidder=deal.bidder,
        bid=deal.bid,
        target=outcome.target,
        stake=outcome.stake,
        pair=outcome.pair,
        calls=tuple(call.event for call in deal.said(*CALLS, Verb.SINGLE_HAND, Verb.SEVENTH_CARD)),
        trump=deal.trump,
        tricks=tuple(Trick(tuple(t), deal.winner(n)) for n, t in enumerate(deal.tricks, 1)),
        points=outcome.points,
        count=outcome.count,
        findings=tuple(findings),
        questions=tuple(questions),
        notes=tuple(notes),
        award=award,
        won_by=won_by,
        reason=reason,
        time_called=bool(deal.said(Verb.TIME)),
    )


def _tables_score(deal: Deal) -> Award | None:
    for agreed in reversed(deal.said(Verb.AWARD)):
        return Award(
            agreed.event.side, agreed.event.number, Message("The table's own score was used.")
        )
    return None


def _void(deal: Deal, outcome: Outcome) -> str:
    for redeal in deal.said(Verb.REDEAL):
        why = redeal.event.words.rstrip(".")
        return Message("Dealt again: {why}.", why=why) if why else Message("Dealt again.")
    return (
        Message("Dealt again: {why}.", why=outcome.void)
        if outcome.void and not deal.said(Verb.AWARD)
        else ""
    )


def _why_unfinished(deal: Deal) -> list[Question]:
    if deal.bidder is None or deal.said(Verb.UNHEARD):
        return [Question("contract", Message("Who had the contract, and at what bid?"))]
    if deal.over:
        return []  # its unread cards have questions of their own
    for spread in deal.said(Verb.SPREAD):
        sentence = Message(
            "{name} laid several cards down: was that a claim?", name=deal.setup.name(spread.seat)
        )
        return [Question("claim", sentence, seat=spread.seat)]
    sentence = Message("Play stopped before the deal was decided: was it conceded, or dealt again?")
    return [Question("unfinished", sentence)]
