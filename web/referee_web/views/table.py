"""What the table's page has beyond the match itself."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from flask import request

from referee.cards import ALL_CARDS, Card
from referee.entries import Body, ChangeRequest, Role
from referee.events import Verb
from referee.inference.draft import is_tap
from referee.match import recent_acts
from referee.match.agreeing import open_proposal
from referee.match.change_requests import answers_to_requests
from referee.match.footage import span_of
from referee.match.history import changes_in_words
from referee.match.match import Match
from referee.match.pictures import pictured
from referee.match.recent_acts import RecentAct
from referee.match.tapped_cards import has_just_ended
from referee.messages import Message
from referee.store.log import KeptBy, MatchRow
from referee.tournament import steps
from referee_web.http.current import club
from referee_web.http.roles import match_asked_for, visitor
from referee_web.service import club_nights
from referee_web.service.deals import has_summoned_the_director
from referee_web.service.keeping import kept_by
from referee_web.views import Context
from referee_web.views.entered import listed_entries, listed_tricks
from referee_web.views.score_form import ScoreFormView
from referee_web.views.video import parts_of

_MOST_UNDOABLE = 4


class Undoable(NamedTuple):
    """A recent act that one tap can take back."""

    id: str
    words: str


class SentRequest(NamedTuple):
    """A change that the table has asked the director for."""

    id: str
    deal: int
    words: str
    allowed: bool | None  # None while it waits


def table_context(match: Match, role: Role, video_start: float | None) -> Context:
    state = match.state
    way = kept_by(club().log.match(match.id), state)
    undoable = () if state.frozen else recent_acts.to_undo(match, role)
    redoable = None if state.frozen else recent_acts.to_redo(match, role)
    return {
        "way": way,
        "undoable": [_told(match, act) for act in islice(undoable, _MOST_UNDOABLE)],
        "redoable": _told(match, redoable) if redoable else None,
        "requests": list(_requests(match))[::-1],
        "pictured": partial(pictured, state),
        "listed_entries": partial(listed_entries, match, role=role),
        "listed_tricks": partial(listed_tricks, match),
        "deal_so_far": state.deal_so_far,
        "has_just_ended": partial(has_just_ended, state),
        "score_form": _score_form(match, way),
        "proposal": open_proposal(match),
        "was_drawn": _was_drawn(),
        "director_called": has_summoned_the_director(match),
        **_uploaded_video(match, video_start),
    }


def closed_context(match: Match) -> Context:
    """For a phone that may not tap for this match."""
    row, phone = match_asked_for(), visitor().table
    if phone is None or row.at_table is None or row.at_table == phone.holder:
        return {}
    has_tapped = any(
        (entry.by.role, entry.by.name) == (Role.TABLE, phone.name) for entry in match.by_people
    )
    was_here = has_tapped or phone.holder in _tables_drawn_for(row)
    if not was_here or match.state.spectators_verdict().is_over:
        return {}
    return {"moved_to": club().tables.all()[row.at_table].name}


def _tables_drawn_for(row: MatchRow) -> set[int]:
    """Every table that its tournament has given it."""
    taken = club().organiser.tournaments.steps(row.tournament) if row.tournament else []
    starts = (step for step in taken if isinstance(step, steps.Started))
    boards = {(start.round, start.board) for start in starts if start.match == row.id}
    moves = (step for step in taken if isinstance(step, steps.Moved))
    return {move.table for move in moves if (move.round, move.board) in boards}


def _was_drawn() -> bool:
    """Whether a tournament or a club night put its players at this table."""
    row = match_asked_for()
    return bool(row.tournament) or row.event == club_nights.EVENT


def _score_form(match: Match, way: KeptBy) -> ScoreFormView | None:
    """A deal that has ended is corrected in the way that it was kept, unless the page says."""
    state = match.state
    number = request.args.get("deal", state.deal_in_hand, int)
    if not 1 <= number <= state.deal_in_hand:
        return None
    is_by_score = way is KeptBy.SCORE
    if state.has_ended(number):
        deal = state.judged(number).deal
        is_by_score = deal.is_by_score or (is_by_score and not deal.plays)
    if asked_for := request.args.get("by"):
        is_by_score = asked_for == KeptBy.SCORE
    return ScoreFormView(state, number) if is_by_score else None


def _uploaded_video(match: Match, start: float | None) -> Context:
    """It is shown beside the buttons, as its contracts and unread cards are entered afterwards."""
    row = match_asked_for()
    if row.reading is None or not visitor().sees_deals_in_play(row):
        return {}
    if start is None and (span := span_of(match.state, request.args.get("deal", 0, int))):
        start = span[0] or None
    return parts_of(club().archive.segments(match.id), start)


def _requests(match: Match) -> Iterator[SentRequest]:
    """Those that wait, and one that has been answered since the table last entered anything."""
    answers = answers_to_requests(match)
    latest = match.by_people[-1].body if match.by_people else None
    for entry, asked in match.index.standing_of(ChangeRequest):
        answer = answers.get(entry.id)
        if answer is None or answer is latest:
            words = _in_words(match, asked.changes, only_asked_for=True)
            yield SentRequest(entry.id, asked.deal, words, answer.allowed if answer else None)


def _told(match: Match, act: RecentAct) -> Undoable:
    first = act.bodies[0]
    is_a_request = isinstance(first, ChangeRequest)
    bodies: Sequence[Body] = first.changes if isinstance(first, ChangeRequest) else act.bodies
    bodies = [body for body in bodies if not is_tap(body, Verb.DEAL)] or bodies
    words = _in_words(match, bodies, only_asked_for=is_a_request)
    return Undoable(
        act.id, Message("Asked the director: {what}", what=words) if is_a_request else words
    )


def _in_words(match: Match, bodies: Sequence[Body], only_asked_for: bool) -> str:
    return changes_in_words(match.setup, bodies, match.index, _covered(match), only_asked_for)


def _covered(match: Match) -> set[Card | None]:
    """The cards of earlier tricks go unnamed until their deal ends (P7)."""
    deals = match.state.deals()
    if not deals or deals[-1].verdict.ended:
        return set()
    deal = deals[-1].deal
    face_up = {play.card for play in deal.tricks[-1]} if deal.tricks else set()
    is_filmed = bool(match.state.draft_of(len(deals)).reports)  # so a reading may be of any card
    return {card for card in (ALL_CARDS if is_filmed else deal.played) if card not in face_up}
