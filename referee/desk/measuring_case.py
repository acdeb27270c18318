"""One filmed deal, as people have corrected it, for measuring the camera against."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from referee.errors import RefereeError
from referee.events import Event, Verb
from referee.match.calls_file import SEEN
from referee.match.state import MatchState
from referee.messages import Message
from referee.record.record import Record

# People's decisions, which no camera could reach, and the camera's own remarks.
_LEFT_OUT = (
    *(Verb.OFFENCE, Verb.AWARD, Verb.FORFEIT, Verb.TIME, Verb.UPHOLD, Verb.DISMISS),
    *(Verb.UNHEARD, Verb.CLOCKWISE, Verb.MOVED, Verb.SEATED, Verb.TWICE, Verb.SPREAD),
)
_AFTER_ITS_CARD = 0.5  # seconds, for a call that was tapped and so has no time


def check_settled(state: MatchState, number: int) -> None:
    """A case says what really happened, so that must be known."""
    if not state.has_ended(number):
        raise RefereeError(Message("a deal can be saved as a case once it has ended"))
    written = state.deals()[number - 1]
    if unread := next((play for play in written.deal.plays if play.card is None), None):
        raise RefereeError(
            Message("a card in trick {trick} was not read; name it first", trick=unread.trick)
        )
    # A case holds no doubts, so this would stand in it as an offence.
    if any(question.kind == "doubt" for question in written.verdict.questions):
        raise RefereeError(Message("this deal has a question about an offence; answer it first"))


def true_record(state: MatchState, number: int, start: float) -> Record:
    """Its times are counted from `start`. It holds no name, and no words that anybody typed."""
    setup = replace(state.setup, players={}, scorekeepers=())
    return Record(setup, (tuple(_plain(state.deals()[number - 1].events, start)),))


def calls_of(record: Record) -> Record:
    """What a camera cannot hear."""
    deals = (tuple(event for event in deal if event.verb not in SEEN) for deal in record.deals)
    return Record(record.setup, tuple(deals))


def _plain(events: Sequence[Event], start: float) -> Iterator[Event]:
    last_card = None
    for event in events:
        if event.verb in _LEFT_OUT:
            continue
        at = event.at
        if event.verb is Verb.PLAY and at is not None:
            last_card = at
        elif at is None and last_card is not None and event.verb not in SEEN:
            at = last_card + _AFTER_ITS_CARD  # as its time is what places a call in its trick
        shifted = None if at is None else round(max(0, at - start), 2)
        yield replace(event, at=shifted, words="", doubt="", guesses=(), line=0)
