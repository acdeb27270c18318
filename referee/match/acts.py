"""What a person does to a match: checked against their powers and against others, then stored."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from referee.entries import (
    Answered,
    Author,
    Body,
    ChangeRequest,
    Entry,
    Freeze,
    Role,
    Summons,
    Tap,
    deal_named_by,
)
from referee.errors import RefereeError
from referee.events import Event, Offence, Verb
from referee.inference.draft import ENDINGS
from referee.match.clashes import clash, says_the_same
from referee.match.corrections import Slot
from referee.match.footage import span_of
from referee.match.history import entry_in_words, who
from referee.match.match import Match
from referee.match.powers import as_permitted, check_powers, needs_a_reason
from referee.match.rulings import RULINGS, NoSuchFindingError, grounds_of, suspicion_for
from referee.match.state import MatchState
from referee.messages import Message
from referee.rules.given_result import RESULT_VERBS


class ConflictError(RefereeError):
    """Somebody else changed the same thing first."""


@dataclass(frozen=True)
class Act:
    """One thing that a person sends. It may make several entries."""

    id: str  # the same act, sent again, has the same one
    by: Author
    may_judge: bool  # a table may, where it has no director
    seen: int | None = None  # how many people's entries there were when its page was drawn
    at: float | None = None  # on the match's clock, if a live camera is keeping it


def enter(match: Match, act: Act, bodies: Sequence[Body]) -> None:
    """Stores the act, unless it is stored already. If it is refused, nothing is stored.

    At a directed table, what is stored may be a request for it.
    """
    unseen = [] if act.seen is None else match.by_people[act.seen :]
    if match.has(act.id) or says_the_same(bodies, unseen):
        return
    if first := clash(bodies, unseen, match.index):
        raise ConflictError(_who_was_first(match, first, act))
    entries = _permitted_entries(match, act, bodies)
    if not _is_already_asked_for(match, entries[0].body):
        match.add(*entries)


def _permitted_entries(match: Match, act: Act, bodies: Sequence[Body]) -> list[Entry]:
    for body in bodies:
        check_may(match, act, body)
    entries = as_entries(match, act, _with_freezes_timed(match, act, bodies))
    return as_permitted(match, entries, act.may_judge) if act.by.role is Role.TABLE else entries


def check_may(match: Match, act: Act, body: Body) -> None:
    if act.by.role is Role.TABLE:
        check_powers(match, body, act.may_judge)


def as_entries(match: Match, act: Act, bodies: Sequence[Body]) -> list[Entry]:
    state = match.state
    entries: list[Entry] = []
    for number, body in enumerate(bodies, 1):
        id_ = act.id if len(bodies) == 1 else f"{act.id}+{number}"
        if isinstance(body, Tap):
            _check_has_an_effect(state, body)
            # What is ruled on may have been reported earlier in this same act.
            is_a_later_ruling = bool(entries) and body.event.verb in RULINGS
            body = _with_grounds(match.if_added(*entries) if is_a_later_ruling else state, body)
            body = replace(body, was=body.was or _corrected_by(state, body))
        entries.append(Entry(id_, body, _keeping_video(state, act.by, body)))
    return entries


def _is_already_asked_for(match: Match, body: Body) -> bool:
    if not isinstance(body, ChangeRequest):
        return False
    answered = {answer.request for _, answer in match.index.standing_of(Answered)}
    requests = match.index.standing_of(ChangeRequest)
    return any(request == body and entry.id not in answered for entry, request in requests)


def _who_was_first(match: Match, first: Entry, act: Act) -> str:
    # What the director enters about a deal in play may be more than the table knows (P7).
    if first.by.role is Role.DIRECTOR and act.by.role is not Role.DIRECTOR:
        return Message(
            "{who} changed this first, so yours was not stored; look at it again", who=who(first.by)
        )
    return Message(
        "{who} changed this first ({what}), so yours was not stored; look at it again",
        who=who(first.by),
        what=entry_in_words(match.setup, first, match.index),
    )


def _with_freezes_timed(match: Match, act: Act, bodies: Sequence[Body]) -> Sequence[Body]:
    """A freeze and its end have their times, as a camera that lags has more to report."""
    has_a_freeze = any(isinstance(body, Freeze) for body in bodies)
    if act.at is None or not (has_a_freeze or match.state.frozen):
        return bodies
    at = max(act.at, match.last_seen)  # a video that was read earlier may have put the clock ahead
    timed = [replace(body, at=at) if isinstance(body, Freeze) else body for body in bodies]
    number = match.state.deals_begun
    if any(_ends_deal(body, number) for body in bodies):
        return [Freeze(number, frozen=False, at=at), *timed]
    return timed


def _ends_deal(body: Body, number: int) -> bool:
    if not isinstance(body, Tap):
        return False
    return body.deal > number or (body.deal == number and body.event.verb in ENDINGS)


def _check_has_an_effect(state: MatchState, tap: Tap) -> None:
    verb = tap.event.verb
    if state.was_closed and not state.has_ended(tap.deal):
        raise RefereeError(Message("this match is over; reopen it to go on"))
    if not state.has_deal(tap.deal):
        return
    deal = state.judged(tap.deal).deal
    if verb in (Verb.AWARD, Verb.FORFEIT, *RESULT_VERBS) and deal.said(Verb.REDEAL):
        raise RefereeError(Message("this deal is void, so it has no score; reverse that first"))
    # A ruling names a kind, a seat and a trick, and could not tell two such reports apart.
    is_a_new_report = verb is Verb.OFFENCE and tap.was is None
    trick = tap.trick or deal.current_trick
    if is_a_new_report and suspicion_for(deal, Offence.REPORTED, tap.event.seat, trick):
        raise RefereeError(Message("that player has already been reported in that trick"))


def _corrected_by(state: MatchState, tap: Tap) -> Tap | None:
    """The card, contract or trumps that this tap would change."""
    if not state.has_deal(tap.deal):
        return None
    deal, new = state.judged(tap.deal).deal, tap.event
    if new.verb is Verb.PLAY:
        play = Slot(tap.deal, tap.trick, new.seat).play(state)
        if play and play.card not in (None, new.card):
            return Tap(tap.deal, Event(Verb.PLAY, new.seat, play.card), tap.trick)
    elif new.verb is Verb.CONTRACT and deal.bid:
        return Tap(tap.deal, Event(Verb.CONTRACT, deal.bidder or "", number=deal.bid))
    elif new.verb is Verb.REVEAL and deal.reveal and deal.trump != new.suit:
        return Tap(tap.deal, Event(Verb.REVEAL, suit=deal.trump), tap.trick)
    return None


def _with_grounds(state: MatchState, tap: Tap) -> Tap:
    """Ties a ruling to its finding as that now stands, so that it never moves to another."""
    if tap.event.verb not in RULINGS:
        return tap
    if not state.has_deal(tap.deal):
        raise NoSuchFindingError(Message("the match has not reached deal {deal}", deal=tap.deal))
    grounds = grounds_of(state.judged(tap.deal).deal, tap.event)
    if not grounds:
        raise NoSuchFindingError(Message("that offence is gone: it was corrected meanwhile"))
    return replace(tap, grounds=grounds)


def _keeping_video(state: MatchState, by: Author, body: Body) -> Author:
    """The video of a deal that was disputed is never pruned."""
    is_disputed = by.role is Role.DIRECTOR or isinstance(body, Summons) or needs_a_reason(body)
    return replace(by, keeps=span_of(state, deal_named_by(body))) if is_disputed else by
