"""How many of a match's cards the camera read, and how much help it needed from people."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from referee.cards import Card
from referee.entries import Entry, Removed, Tap, not_undone
from referee.events import Verb
from referee.inference.draft import DealEntry
from referee.inference.tapped_calls import is_opening
from referee.match.deals import JudgedDeal
from referee.match.state import MatchState
from referee.observations import Observation
from referee.rules.moments import Moment
from referee.rules.setup import Setup
from referee.rules.verdict import Topic

_ABOUT_WHAT_WAS_SEEN = (Topic.CARD, Topic.TRUMP, Topic.ASKER, Topic.DOUBT)
_NO_HELP_IN_READING = (Verb.DEAL, Verb.CONCEDE, Verb.CLAIM)


class Tally(NamedTuple):
    """How the camera did in one deal."""

    deal: int
    read: int  # cards that the camera named by itself
    corrected: int  # cards that a person changed, named, added or took out
    asked: int  # questions that the camera raised, whether or not they have been answered


def tallies_of(state: MatchState, entries: Sequence[Entry]) -> Iterator[Tally]:
    """One for each filmed deal that has ended."""
    bodies = (entry.body for entry in not_undone(entries))
    phantoms = Counter(body.deal for body in bodies if isinstance(body, Removed))
    for number, judged in enumerate(state.deals(), 1):
        is_filmed = any(seen.cards for seen in state.draft_of(number).reports)
        if is_filmed and judged.verdict.ended and judged.deal.plays:
            yield _tally(state, number, phantoms[number])


def _tally(state: MatchState, number: int, phantoms: int) -> Tally:
    """`phantoms` is how many of the camera's plays a person took out."""
    plays = state.judged(number).deal.plays
    unaided = _unaided(state, number)
    unaided_plays = unaided.deal.plays if unaided else []
    questions = unaided.verdict.questions if unaided else ()
    read = _cards_by_seat(unaided_plays)
    named_by_people = _cards_by_seat(plays) - read
    had_a_card = {(play.trick, play.seat) for play in unaided_plays if play.card}
    has_no_card = {(play.trick, play.seat) for play in plays if not play.card}
    return Tally(
        deal=number,
        read=len(read) + phantoms,
        corrected=len(named_by_people) + len(had_a_card & has_no_card) + phantoms,
        asked=sum(question.kind in _ABOUT_WHAT_WAS_SEEN for question in questions),
    )


def _unaided(state: MatchState, number: int) -> JudgedDeal | None:
    """The deal as it would read had people given only its dealer, contract and ending."""
    draft = state.draft_of(number)
    kept = [entry for entry in draft.entries if not _helps_the_camera(state.setup, entry)]
    if len(kept) == len(draft.entries):
        return state.judged(number)
    deals = MatchState.of(state.setup, state.tuning, [draft.refilled(kept)]).deals()
    return deals[0] if deals else None


def _helps_the_camera(setup: Setup, entry: DealEntry) -> bool:
    if isinstance(entry, Tap):
        return entry.event.verb not in _NO_HELP_IN_READING and not is_opening(setup, entry.event)
    return not isinstance(entry, Observation)


def _cards_by_seat(plays: Sequence[Moment]) -> set[tuple[str, Card]]:
    return {(play.seat, play.card) for play in plays if play.card}
