"""What a table may do to its own match, and what only the director may."""

from collections.abc import Sequence
from dataclasses import replace

from referee.entries import (
    BY_THE_REFEREE,
    Attended,
    Body,
    Entry,
    Freeze,
    Join,
    Role,
    Split,
    Summons,
    Tap,
    Undo,
    not_undone,
)
from referee.errors import RefereeError
from referee.events import Verb
from referee.inference.draft import is_tap
from referee.match.clashes import subject
from referee.match.deals import JudgedDeal
from referee.match.footage import span_of
from referee.match.match import Match
from referee.match.rulings import RULINGS, accusation_of, accusations
from referee.match.state import MatchState
from referee.messages import Message
from referee.rules.verdict import DealVerdict, Finding

_ON_FINDINGS = (*RULINGS, Verb.HOLDS)
_JUDGEMENTS = (*_ON_FINDINGS, Verb.AWARD, Verb.FORFEIT, Verb.TIME)
_NEED_A_REASON = (*RULINGS, Verb.AWARD, Verb.FORFEIT, Verb.REDEAL, Verb.OFFENCE)


class NotAllowedError(RefereeError):
    """A table tried to do what is for the director, or what must wait."""


def needs_a_reason(body: Body) -> bool:
    return is_tap(body, *_NEED_A_REASON)


def check_powers(match: Match, body: Body, may_judge: bool) -> None:
    """Refuses an entry that a table may not make. It `may_judge` where it has no director."""
    state = match.state
    if state.frozen and isinstance(body, Tap):
        raise NotAllowedError(Message("the director has frozen this deal"))
    if _is_the_directors(body, may_judge):
        raise NotAllowedError(Message("only the director can do that"))
    # An answer either way would say whether there is a finding (P7).
    if is_tap(body, *_ON_FINDINGS) and not state.has_ended(body.deal):
        raise NotAllowedError(Message("findings wait for the end of the deal"))
    overruled = _overruled_by(match, body)
    if any(entry.by.role is Role.DIRECTOR for entry in overruled):
        raise NotAllowedError(
            Message("the director settled that, so only the director can change it")
        )
    changed = [entry.body for entry in overruled] if isinstance(body, Undo) else [body]
    if not may_judge and any(_is_a_judgement(state, other) for other in changed):
        raise NotAllowedError(Message("that is for the director at this table; call the director"))


def check_effects(match: Match, entries: Sequence[Entry], may_judge: bool) -> Entry | None:
    """Refuses what a table may not bring about by entries that it may make.

    Where a refusal would tell the table of a finding (P7), this returns a quiet summons instead.
    """
    state = match.state
    before = state.deals()
    decisions = {entry.id for entry in match.entries if _is_a_directors_decision(entry)}
    is_an_undo = any(isinstance(entry.body, Undo) for entry in entries)
    could_matter = is_an_undo or any(accusations(judged.verdict) for judged in before)
    if not decisions and (may_judge or not could_matter):
        return None
    after = match.if_added(*entries).deals()
    for number, (old, new) in enumerate(zip(before, after, strict=False), 1):
        is_decided = any(tap.entry in decisions for tap in state.draft_of(number).taps)
        if is_decided and _changes_the_result(old, new):
            raise NotAllowedError(Message("the director has ruled on this deal; call the director"))
        # Otherwise a table could end a deal, look at its findings, and then play on (P7).
        if not may_judge and _reopens(old, new):
            raise NotAllowedError(Message("only the director can reopen a deal; call the director"))
    return None if may_judge else _check_findings_stay(state, entries[0].act, after)


def _is_the_directors(body: Body, may_judge: bool) -> bool:
    if isinstance(body, Summons):
        return body.quiet
    if isinstance(body, Split | Join):
        return not may_judge
    return isinstance(body, Freeze | Attended)


def _overruled_by(match: Match, body: Body) -> list[Entry]:
    """The entries that this one would take back, or settle differently."""
    if isinstance(body, Undo):
        return match.standing(body.entry)
    settled = subject(body)
    if settled is None:
        return []
    return [entry for entry in not_undone(match.by_people) if subject(entry.body) == settled]


def _is_a_judgement(state: MatchState, body: Body) -> bool:
    """A misdeal is the table's own affair until a card has been played."""
    if is_tap(body, Verb.REDEAL):
        return state.has_deal(body.deal) and bool(state.judged(body.deal).deal.plays)
    return is_tap(body, *_JUDGEMENTS)


def _is_a_directors_decision(entry: Entry) -> bool:
    return entry.by.role is Role.DIRECTOR and needs_a_reason(entry.body)


def _changes_the_result(old: JudgedDeal, new: JudgedDeal) -> bool:
    is_rescored = old.verdict.ended and old.verdict.award != new.verdict.award
    return is_rescored or len(new.lapsed) > len(old.lapsed)


def _reopens(old: JudgedDeal, new: JudgedDeal) -> bool:
    ended_early = old.verdict.ended and not old.deal.played_out
    return ended_early and not new.verdict.ended


def _check_findings_stay(state: MatchState, act: str, after: Sequence[JudgedDeal]) -> Entry | None:
    """A table may correct a reading, but not quietly be rid of a finding that way."""
    for number, old in enumerate(state.deals(), 1):
        new = after[number - 1].verdict if number <= len(after) else None
        finding = _first_finding_lost(old.verdict, new)
        if finding is None:
            continue
        if old.verdict.ended:
            raise NotAllowedError(Message("that would change a finding; call the director"))
        words = f"A change at the table removed this finding: {finding.sentence}"
        summons = Summons(number, finding.trick, words, quiet=True)
        return Entry(f"{act}+call", summons, replace(BY_THE_REFEREE, keeps=span_of(state, number)))
    return None


def _first_finding_lost(old: DealVerdict, new: DealVerdict | None) -> Finding | None:
    lost = accusations(old) - accusations(new) if new else accusations(old)
    return next((finding for finding in old.findings if accusation_of(finding) in lost), None)
