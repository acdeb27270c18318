"""One filmed deal, as people have corrected it, for measuring the camera against."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from referee.errors import RefereeError
from referee.events import Event, Verb
from referee.match.calls_file import VISIBLE_VERBS
from referee.match.state import MatchState
from referee.messages import Message
from referee.record.record import Record
from referee.rules.verdict import Topic

_DECISIONS = (Verb.OFFENCE, Verb.AWARD, Verb.FORFEIT, Verb.TIME, Verb.UPHOLD, Verb.DISMISS)
_ABOUT_THE_CAMERA = (Verb.UNHEARD, Verb.CLOCKWISE, Verb.MOVED, Verb.SEATED, Verb.TWICE, Verb.SPREAD)
_CALL_DELAY_SECONDS = 0.5  # after the card before it, for a call that was tapped and has no time


def check_settled(state: MatchState, number: int) -> None:
    """A case says what really happened, so that must be known."""
    if not state.has_ended(number):
        raise RefereeError(Message("a deal can be saved as a case once it has ended"))
    judged = state.judged(number)
    if unread := [play for play in judged.deal.plays if play.card is None]:
        raise RefereeError(
            Message("a card in trick {trick} was not read; name it first", trick=unread[0].trick)
        )
    # A case holds no doubts, so this would stand in it as an offence.
    if any(question.kind is Topic.DOUBT for question in judged.verdict.questions):
        raise RefereeError(Message("this deal has a question about an offence; answer it first"))


def true_record(state: MatchState, number: int, start: float) -> Record:
    """Its times are counted from `start`. It holds no name, and no words that anybody typed."""
    setup = replace(state.setup, players={}, scorekeepers=(), earlier_players=())
    lines = tuple(_bare_lines(state.judged(number).events, start))
    return Record(setup, (lines,))


def calls_of(record: Record) -> Record:
    """The part of a record that a camera cannot hear."""
    deals = [
        tuple(event for event in deal if event.verb not in VISIBLE_VERBS) for deal in record.deals
    ]
    return Record(record.setup, tuple(deals))


def _bare_lines(events: Sequence[Event], start: float) -> Iterator[Event]:
    """People's decisions, which no camera could reach, are left out, as are its own remarks."""
    last_card_at = None
    for event in events:
        if event.verb in _DECISIONS or event.verb in _ABOUT_THE_CAMERA:
            continue
        at = event.at
        if event.verb is Verb.PLAY and at is not None:
            last_card_at = at
        elif at is None and last_card_at is not None and event.verb not in VISIBLE_VERBS:
            at = (
                last_card_at + _CALL_DELAY_SECONDS
            )  # as its time is what places a call in its trick
        shifted = None if at is None else round(max(0, at - start), 2)
        yield replace(event, at=shifted, words="", doubt="", guesses=(), line=0)
