"""Small questions about an open match, which pages, forms and views all ask."""

from dataclasses import replace

from referee.desk.queue import open_summonses
from referee.match.match import Match
from referee.messages import Message
from referee.record.record import Record
from referee_web.service.errors import NotFoundError


def check_has_deal(match: Match, number: int) -> None:
    if not match.state.has_deal(number):
        raise NotFoundError(Message("This match has no deal {number} yet.", number=number))


def record_of_ended_deals(match: Match) -> Record:
    ended = tuple(judged.events for judged in match.state.deals() if judged.verdict.ended)
    return replace(match.state.record(), deals=ended)


def has_summoned_the_director(match: Match) -> bool:
    """A quiet summons does not count, as the table is not told of it."""
    return any(not summons.quiet for _, summons in open_summonses(match.entries))
