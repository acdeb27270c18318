"""A table's own entry of its final score: one side proposes it, and the other confirms it."""

from collections.abc import Mapping
from typing import NamedTuple

from referee.entries import Body, Disputed, Entry, Proposed
from referee.events import FinalScore
from referee.match.acts import Act, ConflictError
from referee.match.match import Match
from referee.match.powers import NotAllowedError
from referee.messages import Message


class Proposal(NamedTuple):
    """The latest score that a side has entered, while the match has no result."""

    entry: Entry
    side: str
    score: Mapping[str, int]
    is_disputed: bool


def open_proposal(match: Match) -> Proposal | None:
    entry, proposed = next(match.index.standing_of(Proposed), (None, None))
    if entry is None or proposed is None or match.state.spectators_verdict().is_over:
        return None
    # One that was confirmed is spent, even if the director has since taken the result back.
    since = match.by_people[match.by_people.index(entry) :]
    if any(isinstance(later.body, FinalScore) for later in since):
        return None
    is_disputed = any(later.body == Disputed(entry.id) for later in since)
    return Proposal(entry, proposed.side, proposed.score, is_disputed)


def propose(match: Match, act: Act, side: str, score: Mapping[str, int]) -> None:
    FinalScore.of(score)  # which refuses one that is level
    _add(match, act, Proposed(side, score))


def answer(match: Match, act: Act, proposal_id: str, agrees: bool) -> None:
    """The other side's answer is to the score that it was shown, and to no later one."""
    if match.has(act.id):
        return
    proposal = open_proposal(match)
    if proposal is None or proposal.entry.id != proposal_id or proposal.is_disputed:
        raise ConflictError(Message("that result has been answered or changed; look again"))
    _add(match, act, FinalScore.of(proposal.score) if agrees else Disputed(proposal_id))


def _add(match: Match, act: Act, body: Body) -> None:
    if match.has(act.id):
        return
    verdict = match.state.spectators_verdict()
    if verdict.is_over:
        raise ConflictError(Message("this match is already over"))
    has_an_offence = any(deal.findings and deal.open for deal in verdict.deals)
    if not act.may_judge and (has_an_offence or match.state.frozen):
        raise NotAllowedError(Message("the director has something to rule on first"))
    match.add(Entry(act.id, body, act.by))
