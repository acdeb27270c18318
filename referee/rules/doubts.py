"""Doubt makes a question, never a finding (P6). Rulings then settle both (P4)."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from referee.events import Offence, Verb
from referee.messages import Message, recalled, unstopped
from referee.rules.deal import Deal
from referee.rules.moments import Moment
from referee.rules.moved_camera import first_move_in_play, has_seats_in_doubt, mixes_seats
from referee.rules.names import as_recorded
from referee.rules.verdict import Finding, Question, Ruling, Topic

_RULINGS = {Verb.UPHOLD: Ruling.UPHELD, Verb.DISMISS: Ruling.DISMISSED}
_REST_ON_THE_LEAD = (
    Offence.REVOKE,
    Offence.FALSE_REQUEST,
    Offence.FAILED_TO_TRUMP,
    Offence.FAILED_TO_ASK,
)


class Weighed(NamedTuple):
    """What a deal's suspicions come to."""

    findings: list[Finding]  # in order of offence
    questions: list[Question]
    notes: list[str]  # on rulings that fit neither


class _Charge(NamedTuple):
    """What a ruling names."""

    offence: Offence | None
    seat: str
    trick: int


def weigh_doubts(deal: Deal, suspicions: Iterable[Finding | Question]) -> Weighed:
    rulings = {
        _Charge(ruled.event.offence, ruled.seat, ruled.event.number): _RULINGS[ruled.event.verb]
        for ruled in deal.said(*_RULINGS)
    }
    seats_unknown = bool(deal.said(Verb.CLOCKWISE))
    seats_in_doubt, moved_at = has_seats_in_doubt(deal), first_move_in_play(deal)
    findings: list[Finding] = []
    questions: list[Question] = []
    ruled_on: set[_Charge] = set()
    for suspicion in suspicions:
        if seats_unknown and suspicion.kind is not Offence.REPORTED:
            continue
        charge = _charge_of(suspicion)
        ruling = rulings.get(charge)
        if isinstance(suspicion, Question):
            if ruling is Ruling.DISMISSED:
                ruled_on.add(charge)
            else:
                questions.append(suspicion)
            continue
        ruled_on.add(charge)
        doubt = _first_doubt(deal, suspicion, seats_in_doubt)
        if not doubt or ruling is Ruling.UPHELD:
            findings.append(replace(suspicion, ruling=ruling))
        elif ruling is None and not mixes_seats(deal, suspicion, moved_at):
            questions.append(_as_a_question(suspicion, doubt))
    findings.sort(key=lambda finding: finding.offending.order)
    notes = [_fits_nothing(deal, charge) for charge in rulings if charge not in ruled_on]
    return Weighed(findings, questions, notes)


def doubt_about(deal: Deal, finding: Finding) -> str:
    """The first reason not to trust a finding, or nothing."""
    return _first_doubt(deal, finding, has_seats_in_doubt(deal))


def _first_doubt(deal: Deal, finding: Finding, seats_in_doubt: bool) -> str:
    first = next(filter(None, _doubts(deal, finding, seats_in_doubt)), "")
    return recalled(first)  # a record has it as plain text


def _doubts(deal: Deal, finding: Finding, seats_in_doubt: bool) -> Iterator[str]:
    rests_on_cards = finding.kind is not Offence.REPORTED
    if rests_on_cards and seats_in_doubt:
        yield Message("the camera was moved, so the seats may be wrong")
    for moment in _grounds(deal, finding):
        yield moment.event.doubt
    if rests_on_cards and (twice := deal.first_said(Verb.TWICE)):
        yield Message("the pack may hold two of {card}", card=twice.sign)
    # These proofs hold only if no trick was missed, as their card may have been played in it.
    if finding.proof.eliminated or finding.proof == deal.reveal:
        yield deal.opening.doubt


def _grounds(deal: Deal, finding: Finding) -> list[Moment]:
    """Every event that a finding rests on."""
    grounds = [finding.offending, finding.proof]
    if finding.kind in _REST_ON_THE_LEAD:
        grounds.append(deal.lead_to(finding.trick))
    if finding.kind is Offence.FAILED_TO_TRUMP:
        grounds += [request.moment for request in deal.requests]
    if finding.kind is Offence.UNDERCUT:
        grounds += deal.tricks[finding.trick - 1]
    if finding.proof.eliminated:  # it rests on every card seen, and on none having been missed
        grounds += deal.plays
    if finding.kind is Offence.LATE_JODHI:  # and this on who won each trick
        grounds += [play for play in deal.plays if play.order < finding.offending.order]
    plain_revoke = finding.kind is Offence.REVOKE and finding.seat != deal.bidder
    if deal.reveal and not plain_revoke and finding.kind is not Offence.REPORTED:
        grounds.append(deal.reveal)
    return grounds


def _charge_of(suspicion: Finding | Question) -> _Charge:
    offence = suspicion.kind if isinstance(suspicion, Finding) else suspicion.offence
    return _Charge(offence, suspicion.seat or "", suspicion.trick or 0)


def _as_a_question(finding: Finding, doubt: str) -> Question:
    sentence = Message(
        "Is this right? {finding}; but {doubt}.",
        finding=unstopped(finding.sentence),
        doubt=unstopped(doubt),
    )
    return Question(Topic.DOUBT, sentence, finding.trick, finding.seat, offence=finding.kind)


def _fits_nothing(deal: Deal, charge: _Charge) -> str:
    return Message(
        "The ruling on {offence} by {name} in trick {trick} fits nothing that happened.",
        offence=as_recorded(charge.offence),
        name=deal.setup.name(charge.seat),
        trick=charge.trick,
    )
