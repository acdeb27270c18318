"""Small questions about an open match, which pages, forms and views all ask."""

from dataclasses import replace

from referee.desk.queue import open_summonses
from referee.events import Event
from referee.match.match import Match
from referee.match.rulings import RULINGS
from referee.messages import Message
from referee.record.record import Record
from referee_web.service.errors import NotFoundError


def check_has_deal(match: Match, number: int) -> None:
    if not match.state.has_deal(number):
        raise NotFoundError(Message("This match has no deal {number} yet.", number=number))


def record_of_ended_deals(match: Match, with_reasons: bool) -> Record:
    """The reasons for rulings are for those who keep the match, as they are on its pages."""
    ended = [judged.events for judged in match.state.deals() if judged.verdict.ended]
    if not with_reasons:
        ended = [tuple(map(_without_its_reason, events)) for events in ended]
    return replace(match.state.record(), deals=tuple(ended))


def _without_its_reason(event: Event) -> Event:
    return replace(event, words="") if event.verb in RULINGS else event


def has_summoned_the_director(match: Match) -> bool:
    """A quiet summons does not count, as the table is not told of it."""
    return any(not summons.quiet for _, summons in open_summonses(match))
