"""What a table may do to its own match, what it must ask for, and what only the director may."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from referee.entries import (
    BY_THE_REFEREE,
    AboutTheMatch,
    Answered,
    Attended,
    Body,
    Change,
    ChangeRequest,
    Entry,
    Freeze,
    Hidden,
    Join,
    Role,
    Split,
    Stopped,
    Summons,
    Tap,
    Undo,
    deal_named_by,
)
from referee.errors import RefereeError
from referee.events import FinalScore, Verb
from referee.inference.draft import is_tap
from referee.match.clashes import subject
from referee.match.deals import JudgedDeal
from referee.match.footage import span_of
from referee.match.match import Match
from referee.match.rulings import RULINGS, accusation_of, accusations
from referee.match.state import MatchState
from referee.messages import Message
from referee.rules.verdict import DealVerdict

_ON_FINDINGS = (*RULINGS, Verb.HOLDS)
_SETTING_THE_SCORE = (Verb.AWARD, Verb.FORFEIT)
_NEED_A_REASON = (*RULINGS, *_SETTING_THE_SCORE, Verb.REDEAL, Verb.OFFENCE)


class NotAllowedError(RefereeError):
    """A table tried to do what is for the director, or what must wait."""


class _Changed(NamedTuple):
    """A deal that some entries would have judged again."""

    number: int
    old: JudgedDeal
    new: JudgedDeal | None  # None if it would no longer be a deal


def needs_a_reason(body: Body) -> bool:
    return is_tap(body, *_NEED_A_REASON) or isinstance(body, Stopped | Hidden)


def check_powers(match: Match, body: Body, may_judge: bool) -> None:
    """Refuses an entry that a table may not make. It `may_judge` where it has no director."""
    state = match.state
    touched = list(match.touched_by([body]))
    if state.frozen and isinstance(body, Tap):
        raise NotAllowedError(Message("the director has frozen this deal"))
    if isinstance(body, ChangeRequest) or any(_is_the_directors(one, may_judge) for one in touched):
        raise NotAllowedError(Message("only the director can do that"))
    # An answer either way would say whether there is a finding (P7).
    if is_tap(body, *_ON_FINDINGS) and not (
        state.has_ended(body.deal) or _has_no_cards(state, body)
    ):
        raise NotAllowedError(Message("offences are looked into once the deal has ended"))
    if may_judge and (
        _overrules_the_director(match, body) or _replaces_a_given_result(match, body)
    ):
        raise NotAllowedError(
            Message("the director settled that, so only the director can change it")
        )
    if not may_judge and any(is_tap(one, *_ON_FINDINGS, Verb.TIME) for one in touched):
        raise NotAllowedError(Message("that is for the director at this table; call the director"))


def as_permitted(match: Match, entries: list[Entry], may_judge: bool) -> list[Entry]:
    """What is stored when a table sends these: themselves, or a request for them."""
    if may_judge:
        _check_decisions_stay(match, entries)
        return entries
    changed = list(_changed_by(match, entries)) if _may_change_a_result(match, entries) else []
    touched = match.touched_by(entry.body for entry in entries)
    judged = [deal_named_by(body) for body in touched if _is_a_judgement(match.state, body)]
    overruling = [entry.body for entry in entries if _overrules_the_director(match, entry.body)]
    judged += [max(1, deal_named_by(body)) for body in match.touched_by(overruling)]
    if numbers := judged + [one.number for one in changed if _changes_an_ended_deal(one)]:
        return [_request_for(match.state, entries, min(numbers))]
    return [*entries, *_summons_for_a_lost_finding(match.state, entries[0].act, changed)]


def _is_the_directors(body: Body, may_judge: bool) -> bool:
    if isinstance(body, Summons):
        return body.quiet
    if isinstance(body, Freeze | Attended | Answered | Hidden):
        return True
    return isinstance(body, Split | Join | AboutTheMatch) and not may_judge


def _has_no_cards(state: MatchState, tap: Tap) -> bool:
    return not (state.has_deal(tap.deal) and state.judged(tap.deal).deal.plays)


def _overrules_the_director(match: Match, body: Body) -> bool:
    """The dealer that a director chose in starting the match is no ruling."""
    overruled = (one for one in _overruled_by(match, body) if not is_tap(one.body, Verb.DEAL))
    return any(entry.by.role is Role.DIRECTOR for entry in overruled)


def _replaces_a_given_result(match: Match, body: Body) -> bool:
    given = match.index.latest_of(FinalScore) if isinstance(body, FinalScore) else None
    return given is not None and given.by.role is Role.DIRECTOR


def _overruled_by(match: Match, body: Body) -> list[Entry]:
    """The entries that this one would take back, or settle differently."""
    if isinstance(body, Undo):
        return match.standing(body.entry)
    settled = subject(body)
    if settled is None:
        return []
    return [one for one in match.index.standing_in(settled.deal) if subject(one.body) == settled]


def _is_a_judgement(state: MatchState, body: Body) -> bool:
    """A misdeal is the table's own affair until a card has been played."""
    if is_tap(body, Verb.REDEAL):
        return not _has_no_cards(state, body)
    return is_tap(body, *_SETTING_THE_SCORE)


def _may_change_a_result(match: Match, entries: Sequence[Entry]) -> bool:
    """Most taps only add to the deal in play, and need not be tried out first."""
    state = match.state
    for entry in entries:
        if not isinstance(entry.body, Tap) or state.has_ended(entry.body.deal):
            return True
    return any(accusations(judged.verdict) for judged in state.deals()[-1:])


def _changed_by(match: Match, entries: Sequence[Entry]) -> Iterator[_Changed]:
    after = match.if_added(*entries).deals()
    for number, old in enumerate(match.state.deals(), 1):
        new = after[number - 1] if number <= len(after) else None
        if new is not old:
            yield _Changed(number, old, new)


def _result_of(deal: DealVerdict) -> object:
    contract = deal.bidder, deal.bid, deal.stake
    return deal.ended, deal.status, deal.award, deal.won_by, contract, accusations(deal)


def _changes_an_ended_deal(changed: _Changed) -> bool:
    _, old, new = changed
    if not old.verdict.ended:
        return False
    if new is None or len(new.lapsed) > len(old.lapsed):
        return True
    return _result_of(new.verdict) != _result_of(old.verdict)


def _request_for(state: MatchState, entries: Sequence[Entry], deal: int) -> Entry:
    changes = tuple(entry.body for entry in entries if isinstance(entry.body, Change))
    by = replace(entries[0].by, keeps=span_of(state, deal))
    return Entry(entries[0].act, ChangeRequest(deal, changes), by)


def _check_decisions_stay(match: Match, entries: Sequence[Entry]) -> None:
    """A table with no director still cannot alter a deal on which one has ruled."""
    touched = match.touched_by(entry.body for entry in entries)
    first = min(max(1, deal_named_by(body)) for body in touched)
    later = range(first, len(match.state.deals()) + 1)
    decided = {number for number in later if _was_decided(match, number)}
    if not decided:
        return
    for number, old, new in _changed_by(match, entries):
        if number not in decided or new is None:
            continue
        is_rescored = old.verdict.ended and old.verdict.award != new.verdict.award
        if is_rescored or len(new.lapsed) > len(old.lapsed):
            raise NotAllowedError(Message("the director has ruled on this deal; call the director"))


def _was_decided(match: Match, number: int) -> bool:
    decisions = filter(needs_a_reason, match.state.draft_of(number).taps)
    made = (entry for tap in decisions for entry in match.index.named(tap.entry))
    return any(entry.by.role is Role.DIRECTOR for entry in made)


def _summons_for_a_lost_finding(
    state: MatchState, act: str, changed: Sequence[_Changed]
) -> list[Entry]:
    """To refuse a correction in mid-deal would tell the table of the finding (P7)."""
    for number, old, new in changed:
        lost = accusations(old.verdict) - (accusations(new.verdict) if new else set())
        for finding in old.verdict.findings:
            if accusation_of(finding) in lost:
                words = f"A change at the table removed this offence: {finding.sentence}"
                summons = Summons(number, finding.trick, words, quiet=True)
                by = replace(BY_THE_REFEREE, keeps=span_of(state, number))
                return [Entry(f"{act}+call", summons, by)]
    return []
