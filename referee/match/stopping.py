"""The entries that end or abandon a match before anybody has won it."""

from referee.entries import Body, Stopped, Tap
from referee.errors import RefereeError
from referee.events import Event, Stop, Verb
from referee.match.state import MatchState
from referee.messages import Message
from referee.rules.verdict import Status

_WHY_VOID = "the match was stopped"


def stop_match(state: MatchState, how: Stop) -> list[Body]:
    """A deal in play counts if its cards have decided it, and is void if not."""
    if state.stop is how:
        return []
    if state.spectators_verdict().is_over:
        raise RefereeError(Message("this match is already over"))
    number = len(state.deals())
    if how is Stop.ENDED and state.standing_before(number + 1).leaders is None:
        raise RefereeError(
            Message("the score is level, so play another deal, or abandon the match")
        )
    if not number or state.has_ended(number) or not state.judged(number).deal.plays:
        return [Stopped(how)]
    if state.judged(number).verdict.status is Status.SCORED:
        return [Tap(number + 1, Event(Verb.DEAL)), Stopped(how)]
    return [Tap(number, Event(Verb.REDEAL, words=_WHY_VOID)), Stopped(how)]
