"""What in a match is waiting for the director."""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from referee.desk.cases import Case, cases_of
from referee.entries import Attended, Entry, Summons
from referee.events import Stop
from referee.match.agreeing import open_proposal
from referee.match.change_requests import open_requests
from referee.match.history import changes_in_words, in_words
from referee.match.match import Match
from referee.match.state import MatchState
from referee.messages import Message, recalled
from referee.rules.verdict import Topic

# While a deal is in play, these only say that it has not ended.
_NOT_YET = (Topic.UNFINISHED, Topic.CONTRACT)


class Need(IntEnum):
    """Why the director is wanted, the most urgent first."""

    SUMMONS = 1
    REQUEST = 2
    DISAGREEMENT = 3
    FROZEN = 4
    CAMERA = 5
    FINDING = 6
    QUESTION = 7
    CONFIRMATION = 8


class Item(NamedTuple):
    """One line of the director's queue."""

    need: Need
    sentence: str
    deal: int = 0
    case: Case | None = None
    entry: Entry | None = None  # the summons, or the request for a change
    trick: int = 0  # with `seat`, the play whose card is asked for
    seat: str = ""


def open_summonses(match: Match) -> list[tuple[Entry, Summons]]:
    """Each summons that the director has not attended to, with its entry, the earliest first."""
    attended = {done.summons for _, done in match.index.standing_of(Attended)}
    summonses = match.index.standing_of(Summons)
    return [(entry, summons) for entry, summons in summonses if entry.id not in attended][::-1]


def waiting(match: Match) -> Iterator[Item]:
    state = match.state
    latest = len(state.deals())
    for entry, summons in open_summonses(match):
        words = recalled(summons.words) or Message("The table has called the director.")
        yield Item(Need.SUMMONS, words, min(summons.deal, latest), entry=entry)
    if state.stop is Stop.ABANDONED or state.final_score:
        return
    if proposal := open_proposal(match):
        need = Need.DISAGREEMENT if proposal.is_disputed else Need.CONFIRMATION
        yield Item(need, in_words(match.setup, proposal.entry.body))
    for entry, request in open_requests(match):
        words = changes_in_words(match.setup, request.changes, match.index, only_asked_for=True)
        yield Item(Need.REQUEST, words, min(request.deal, latest), entry=entry)
    if state.frozen:
        yield Item(Need.FROZEN, Message("The deal is frozen, so play is not followed."), latest)
    for number, judged in enumerate(state.deals(), 1):
        if judged.verdict.open:
            yield from _cases_to_rule_on(state, number)
            yield from _other_questions(state, number)


def _cases_to_rule_on(state: MatchState, number: int) -> Iterator[Item]:
    for case in cases_of(state, number):
        if not case.finding.ruling:
            need = Need.QUESTION if case.doubt else Need.FINDING
            yield Item(need, case.doubt or case.finding.sentence, number, case)


def _other_questions(state: MatchState, number: int) -> Iterator[Item]:
    verdict = state.judged(number).verdict
    for question in verdict.questions:
        if question.kind is Topic.DOUBT or (question.kind in _NOT_YET and not verdict.ended):
            continue
        item = Item(Need.QUESTION, question.sentence, number)
        if question.kind is Topic.CARD:
            item = item._replace(trick=question.trick or 0, seat=question.seat or "")
        yield item
