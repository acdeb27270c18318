"""How many of a match's cards the camera read, and how much help it needed from people."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from referee.entries import Entry, Removed, Tap
from referee.events import Verb
from referee.inference.tapped_calls import is_opening
from referee.match.state import JudgedDeal, MatchState, not_undone
from referee.observations import Observation

_ABOUT_WHAT_WAS_SEEN = ("card", "trump", "asker", "doubt")  # kinds of question
_NO_HELP = (Verb.DEAL, Verb.CONCEDE, Verb.CLAIM)  # in reading the cards


class Tally(NamedTuple):
    """Of one deal that a camera watched."""

    deal: int
    read: int  # cards that the camera named by itself
    corrected: int  # cards that a person changed, named, added or took out
    asked: int  # questions that the camera raised, whether or not they have been answered


def tallies_of(state: MatchState, entries: Sequence[Entry]) -> Iterator[Tally]:
    """For each filmed deal that has ended."""
    phantoms = [entry.body.deal for entry in not_undone(entries) if isinstance(entry.body, Removed)]
    for number, final in enumerate(state.deals(), 1):
        reports = (one for one in state.draft_of(number).entries if isinstance(one, Observation))
        if not (final.verdict.ended and final.deal.plays and any(seen.cards for seen in reports)):
            continue
        unaided = _unaided(state, number)
        read = _named(unaided)
        removed = phantoms.count(number)
        questions = unaided.verdict.questions if unaided else ()
        unnamed = _places(unaided, named=True) & _places(final, named=False)
        yield Tally(
            number,
            len(read) + removed,
            len(_named(final) - read) + len(unnamed) + removed,
            sum(question.kind in _ABOUT_WHAT_WAS_SEEN for question in questions),
        )


def _unaided(state: MatchState, number: int) -> JudgedDeal | None:
    """The deal as it would read had people given only its dealer, contract and ending."""
    draft, setup = state.draft_of(number), state.setup
    kept = [
        one
        for one in draft.entries
        if isinstance(one, Observation)
        or (isinstance(one, Tap) and (one.event.verb in _NO_HELP or is_opening(setup, one.event)))
    ]
    if len(kept) == len(draft.entries):
        return state.deals()[number - 1]
    return next(
        iter(MatchState.of(state.setup, state.tuning, [draft.refilled(kept)]).deals()), None
    )


def _places(deal: JudgedDeal | None, named: bool) -> set[tuple[int, str]]:
    plays = deal.deal.plays if deal else ()
    return {(play.trick, play.seat) for play in plays if (play.card is not None) == named}


def _named(deal: JudgedDeal | None) -> set[tuple[str, str]]:
    plays = deal.deal.plays if deal else ()
    return {(play.seat, str(play.card)) for play in plays if play.card}
