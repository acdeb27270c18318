"""What the table's page has beyond the match itself."""

from functools import partial
from typing import NamedTuple

from flask import request

from referee.cards import ALL_CARDS, Card
from referee.entries import Entry, Role, Tap, not_undone
from referee.match.footage import span_of
from referee.match.history import in_words
from referee.match.match import Match
from referee.match.pictures import pictured
from referee.observations import Observation, Seen
from referee.rules.deal import Deal
from referee_web.http.current import club
from referee_web.http.roles import match_asked_for, visitor
from referee_web.service.deals import has_summoned_the_director
from referee_web.views import Context
from referee_web.views.video import parts_of

_MOST_UNDOABLE = 4
_UNDOABLE_REPORTS = (Seen.LANDED, Seen.DEALT, Seen.CALLED)


class Undoable(NamedTuple):
    """A recent act that one tap can take back."""

    id: str
    words: str


def table_context(match: Match, role: Role, video_start: float | None) -> Context:
    return {
        "undoable": _undoable(match, role),
        "pictured": partial(pictured, match.state),
        "director_called": has_summoned_the_director(match),
        **_uploaded_video(match, video_start),
    }


def _uploaded_video(match: Match, start: float | None) -> Context:
    """It is shown beside the buttons, as its contracts and unread cards are entered afterwards."""
    row = match_asked_for()
    if row.reading is None or not visitor().sees_deals_in_play(row):
        return {}
    if start is None and (span := span_of(match.state, request.args.get("deal", 0, int))):
        start = span[0] or None
    return parts_of(club().archive.segments(match.id), start)


def _undoable(match: Match, role: Role) -> list[Undoable]:
    """The table's and the camera's latest entries. Cards of earlier tricks go unnamed (P7)."""
    if match.state.frozen:
        return []
    deals = match.state.deals()
    deal = deals[-1].deal if deals else None
    covered = set(ALL_CARDS) - _face_up(deal)
    found: dict[str, Undoable] = {}
    for entry in reversed(not_undone(match.entries)):
        if entry.act not in found and _is_offered(entry, role, deal):
            found[entry.act] = Undoable(entry.act, in_words(match.setup, entry.body, covered))
            if len(found) == _MOST_UNDOABLE:
                break
    return list(found.values())


def _face_up(deal: Deal | None) -> set[Card | None]:
    if deal is None:
        return set()
    cards = {play.card for play in deal.tricks[-1]} if deal.tricks else set()
    if deal.reveal:
        cards.add(deal.reveal.card)
    return cards


def _is_offered(entry: Entry, role: Role, deal: Deal | None) -> bool:
    body = entry.body
    if not isinstance(body, Observation):
        return isinstance(body, Tap) and entry.by.role in (Role.TABLE, role)
    if body.kind is Seen.TURNED_UP:  # it may have been only a play, just after a pile was moved
        return bool(deal and deal.reveal and deal.reveal.event.at == body.at)
    return body.kind in _UNDOABLE_REPORTS
