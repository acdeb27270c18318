"""What a person does to a match: checked against their powers and against others, then stored."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from referee.desk.cases import NoSuchFindingError, accusations
from referee.entries import (
    BY_THE_REFEREE,
    Attended,
    Author,
    Body,
    Entry,
    Freeze,
    Join,
    Role,
    Split,
    Summons,
    Tap,
    Undo,
)
from referee.errors import RefereeError
from referee.events import Offence, Verb
from referee.inference.draft import ENDINGS
from referee.match.clashes import clash, says_the_same, subject
from referee.match.footage import span_of
from referee.match.history import entry_in_words, who
from referee.match.match import Match
from referee.match.rulings import RULINGS, grounds_of, suspicion_for
from referee.match.state import MatchState, not_undone
from referee.messages import Message
from referee.rules.verdict import DealVerdict

_ON_FINDINGS = (*RULINGS, Verb.HOLDS)
_JUDGEMENTS = (*_ON_FINDINGS, Verb.AWARD, Verb.FORFEIT, Verb.TIME)
_NEED_A_REASON = (*RULINGS, Verb.AWARD, Verb.FORFEIT, Verb.REDEAL, Verb.OFFENCE)


class ConflictError(RefereeError):
    pass


class NotAllowedError(RefereeError):
    pass


@dataclass(frozen=True)
class Act:
    id: str  # the same act, sent again, has the same one
    by: Author
    may_judge: bool
    seen: int | None = None  # how many people's entries there were when its page was drawn
    at: float | None = None  # on the match's clock, if a live camera is keeping it


def needs_a_reason(body: Body) -> bool:
    return isinstance(body, Tap) and body.event.verb in _NEED_A_REASON


def enter(match: Match, act: Act, bodies: Sequence[Body]) -> None:
    unseen = [] if act.seen is None else match.by_people[act.seen :]
    if match.has(act.id) or says_the_same(bodies, unseen):
        return
    if first := clash(bodies, unseen, match.entries):
        raise ConflictError(_who_was_first(match, first, act))
    for body in bodies:
        _check_powers(match, act, body)
    bodies = _timed(match, act, bodies)
    ids = [act.id] if len(bodies) == 1 else [f"{act.id}+{n + 1}" for n in range(len(bodies))]
    entries = [
        Entry(id_, _pinned(match.state, body), _keeping(match.state, act.by, body))
        for id_, body in zip(ids, bodies, strict=True)
    ]
    match.add(
        *entries, *(_for_the_director(match, act, entries) if act.by.role is Role.TABLE else [])
    )


def _timed(match: Match, act: Act, bodies: Sequence[Body]) -> Sequence[Body]:
    """A freeze and its end have their times, as a camera that lags has more to report."""
    if act.at is None or not (match.state.frozen or any(isinstance(b, Freeze) for b in bodies)):
        return bodies
    at = max(act.at, match.last_seen)  # a video that was read earlier may have put the clock ahead
    timed = [replace(body, at=at) if isinstance(body, Freeze) else body for body in bodies]
    number = match.state.deals_begun
    if any(_ends(body, number) for body in bodies):
        return [Freeze(number, False, at), *timed]
    return timed


def _ends(body: Body, number: int) -> bool:
    if not isinstance(body, Tap):
        return False
    return body.deal > number or (body.deal == number and body.event.verb in ENDINGS)


def _who_was_first(match: Match, first: Entry, act: Act) -> str:
    # What the director enters about a deal in play may be more than the table knows (P7).
    told = act.by.role is Role.DIRECTOR or first.by.role is not Role.DIRECTOR
    if not told:
        return Message(
            "{who} changed this first, so yours was not stored; look at it again", who=who(first.by)
        )
    what = entry_in_words(match.setup, first, match.entries)
    return Message(
        "{who} changed this first ({what}), so yours was not stored; look at it again",
        who=who(first.by),
        what=what,
    )


def _check_powers(match: Match, act: Act, body: Body) -> None:
    state = match.state
    if state.frozen and isinstance(body, Tap) and act.by.role is Role.TABLE:
        raise NotAllowedError(Message("the director has frozen this deal"))
    if act.by.role is not Role.TABLE:
        return
    directors = isinstance(body, Freeze | Attended) or (isinstance(body, Summons) and body.quiet)
    if directors or (isinstance(body, Split | Join) and not act.may_judge):
        raise NotAllowedError(Message("only the director can do that"))
    # P7: an answer either way would say whether there is a finding.
    if isinstance(body, Tap) and body.event.verb in _ON_FINDINGS and not state.has_ended(body.deal):
        raise NotAllowedError(Message("findings wait for the end of the deal"))
    if isinstance(body, Undo):
        touched = match.standing(body.entry)
    else:
        settled = subject(body)
        touched = [e for e in not_undone(match.by_people) if settled and subject(e.body) == settled]
    if any(entry.by.role is Role.DIRECTOR for entry in touched):
        raise NotAllowedError(
            Message("the director settled that, so only the director can change it")
        )
    changed = [entry.body for entry in touched] if isinstance(body, Undo) else [body]
    if not act.may_judge and any(_judges(state, other) for other in changed):
        raise NotAllowedError(Message("that is for the director at this table; call the director"))


def _judges(state: MatchState, body: Body) -> bool:
    """A misdeal is the table's own affair until a card has been played."""
    if not isinstance(body, Tap):
        return False
    played = any(written.deal.plays for written in state.deals()[body.deal - 1 : body.deal])
    return body.event.verb in _JUDGEMENTS or (body.event.verb is Verb.REDEAL and played)


def _pinned(state: MatchState, body: Body) -> Body:
    if not isinstance(body, Tap) or not 1 <= body.deal <= len(state.deals()):
        if isinstance(body, Tap) and body.event.verb in RULINGS:
            raise NoSuchFindingError(
                Message("the match has not reached deal {deal}", deal=body.deal)
            )
        return body
    deal, event = state.deals()[body.deal - 1].deal, body.event
    # A ruling names a kind, a seat and a trick, and could not tell two such reports apart.
    if event.verb is Verb.OFFENCE and suspicion_for(deal, Offence.REPORTED, event.seat, body.trick):
        raise RefereeError(Message("that player has already been reported in that trick"))
    if event.verb not in RULINGS:
        return body
    if not (grounds := grounds_of(deal, event)):
        raise NoSuchFindingError(Message("that finding is gone: it was corrected meanwhile"))
    return replace(body, grounds=grounds)


def _keeping(state: MatchState, by: Author, body: Body) -> Author:
    disputed = by.role is Role.DIRECTOR or isinstance(body, Summons) or needs_a_reason(body)
    return replace(by, keeps=span_of(state, getattr(body, "deal", 0))) if disputed else by


def _for_the_director(match: Match, act: Act, entries: Sequence[Entry]) -> list[Entry]:
    """Refuses what a table may not bring about, or reports it where refusing would tell."""
    before = match.state.deals()
    decided = {e.id for e in match.entries if e.by.role is Role.DIRECTOR and needs_a_reason(e.body)}
    undoing = any(isinstance(entry.body, Undo) for entry in entries)
    watched = undoing or any(accusations(written.verdict) for written in before)
    if not decided and (act.may_judge or not watched):
        return []
    after = match.if_added(*entries).deals()
    for number, (old, new) in enumerate(zip(before, after, strict=False), 1):
        ruled = any(tap.entry in decided for tap in match.state.draft_of(number).taps)
        rescored = old.verdict.ended and old.verdict.award != new.verdict.award
        if ruled and (rescored or len(new.lapsed) > len(old.lapsed)):
            raise NotAllowedError(Message("the director has ruled on this deal; call the director"))
        # Or it could look at a deal that it had ended, and then play on (P7).
        reopened = old.verdict.ended and not (new.verdict.ended or old.deal.played_out)
        if reopened and not act.may_judge:
            raise NotAllowedError(Message("only the director can reopen a deal; call the director"))
    return [] if act.may_judge else _reported(match, entries, [new.verdict for new in after])


def _reported(match: Match, entries: Sequence[Entry], after: Sequence[DealVerdict]) -> list[Entry]:
    """A table may correct a reading, but not quietly be rid of a finding that way."""
    for number, deal in enumerate((written.verdict for written in match.state.deals()), 1):
        left = accusations(after[number - 1]) if number <= len(after) else set()
        lost = (f for f in deal.findings if (f.kind, f.seat, f.trick) in accusations(deal) - left)
        if finding := next(lost, None):
            if deal.ended:
                raise NotAllowedError(Message("that would change a finding; call the director"))
            # To refuse now would tell the table of the finding (P7).
            words = f"A change at the table removed this finding: {finding.sentence}"
            by = replace(BY_THE_REFEREE, keeps=span_of(match.state, number))
            call = Summons(number, finding.trick, words, quiet=True)
            return [Entry(f"{entries[0].act}+call", call, by)]
    return []
