"""From a deal's events to its verdict."""

from collections.abc import Iterator, Sequence

from referee.errors import ImpossibleError, RecordError
from referee.events import BY_THE_DIRECTOR, Event, Verb
from referee.messages import Message
from referee.rules.by_score import outcome_with_result, still_matters
from referee.rules.deal import Deal
from referee.rules.doubts import weigh_doubts
from referee.rules.offences import unplaced_revoke
from referee.rules.outcomes import Award, Outcome
from referee.rules.questions import set_up_questions, unfinished_questions, unread_questions
from referee.rules.scorekeeping import first_standing
from referee.rules.setup import Setup
from referee.rules.standing import Standing
from referee.rules.variant import variant_of
from referee.rules.verdict import DealVerdict, Finding, Question, Status, Trick


def begin(setup: Setup, opening: Event) -> Deal:
    return variant_of(setup).begin(setup, opening)


def replay(setup: Setup, events: Sequence[Event]) -> Deal:
    """One deal's events, beginning with its deal line."""
    event = events[0]
    try:
        deal = begin(setup, event)
        for event in events[1:]:
            deal.add(event)
        for event in deal.given.lines:
            deal.check_given(event)
    except ImpossibleError as error:
        error.field = event.verb
        if event.line:
            raise RecordError(event.line, error.words) from error
        raise
    deal.infer()
    return deal


def suspicions(deal: Deal) -> Iterator[Finding | Question]:
    """Every offence that the record points to, before doubt and rulings are weighed."""
    return variant_of(deal.setup).suspicions(deal)


def judge_deal(deal: Deal, before: Standing, last: bool) -> DealVerdict:
    """`last` says that no deal follows, so this one may still be in play."""
    variant = variant_of(deal.setup)
    findings, questions, ruling_notes = weigh_doubts(deal, suspicions(deal))
    if deal.given.lines:
        outcome = outcome_with_result(deal, findings, before)
    else:
        outcome = variant.outcome(deal, findings, before)
    questions += [*unread_questions(deal), *outcome.questions]
    if revoke := unplaced_revoke(deal):
        questions.append(revoke)
    by_score = deal.is_by_score
    if by_score:
        questions = list(filter(still_matters, questions))
    notes = [*deal.notes, *ruling_notes, *outcome.notes]
    if before.dealer_known and deal.dealer != before.dealer:
        notes.append(Message("It was {name}'s turn to deal.", name=deal.setup.name(before.dealer)))

    award = dict.fromkeys(deal.game.sides, 0)
    status, reason, won_by = Status.UNFINISHED, "", None
    if why_void := _why_void(deal, outcome):
        status, reason = Status.VOID, why_void
        findings, questions = [], []
    elif earned := _earned(deal, outcome):
        status = Status.SCORED
        won_by = earned.winners(deal.game)
        if deal.said(Verb.AWARD):  # the table's own score leaves nothing to ask
            questions = []
            if not variant.could_award(deal.setup, earned.points):
                notes.append(
                    Message("No deal is worth {points} by the rules.", points=earned.points)
                )
        if before.winner:
            reason = earned.reason
            notes.append(Message("The match was already won, so this deal does not count."))
        else:
            kept = variant.after_forfeit(deal, earned)
            award[kept.side], reason = kept.points, kept.reason
    elif deal.tricks or by_score:
        questions += unfinished_questions(deal)

    if last:
        questions += set_up_questions(deal)
    else:
        notes += [question.sentence for question in set_up_questions(deal)]
    tricks = (Trick(tuple(plays), deal.winner(n)) for n, plays in enumerate(deal.tricks, 1))
    return DealVerdict(
        dealer=deal.dealer,
        status=status,
        ended=not last or deal.over,
        bidder=deal.bidder,
        bid=deal.bid,
        target=outcome.target,
        stake=outcome.stake,
        pair=outcome.pair,
        calls=tuple(call.event for call in deal.said(*variant.listed_calls)),
        trump=deal.trump,
        tricks=tuple(tricks),
        points=outcome.points,
        count=None if by_score and not deal.given.points else outcome.count,
        findings=tuple(findings),
        questions=tuple(questions),
        notes=tuple(notes),
        award=award,
        won_by=won_by,
        reason=reason,
        time_called=bool(deal.said(Verb.TIME)),
        by_score=by_score,
        is_adjusted=status is Status.SCORED and bool(deal.said(Verb.AWARD)),
    )


def judge_by_itself(deal: Deal) -> DealVerdict:
    """As if it were the only deal of its match."""
    return judge_deal(deal, first_standing(deal.setup), last=True)


def _earned(deal: Deal, outcome: Outcome) -> Award | None:
    """A person's own score comes first. Calls that went unheard could change the rules' award."""
    if agreed := deal.said(Verb.AWARD):
        latest = agreed[-1].event
        reason = Message("The table's own score was used.")
        if latest.words == BY_THE_DIRECTOR:
            reason = Message("The director set the score.")
        return Award(latest.side, latest.number, reason)
    return None if deal.said(Verb.UNHEARD) else outcome.award


def _why_void(deal: Deal, outcome: Outcome) -> str:
    """Empty if the deal stands."""
    if redeal := deal.first_said(Verb.REDEAL):
        why = redeal.event.words.rstrip(".")
        return Message("Dealt again: {why}.", why=why) if why else Message("Dealt again.")
    if outcome.void and not deal.said(Verb.AWARD):
        return Message("Dealt again: {why}.", why=outcome.void)
    return ""
