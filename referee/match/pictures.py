"""Which of the camera's reports lies behind a play or a question."""

from collections.abc import Iterator

from referee.cards import Card
from referee.events import Verb
from referee.match.state import MatchState
from referee.observations import Observation, Seen
from referee.rules.moments import Moment
from referee.rules.verdict import Question


def pictured(state: MatchState, number: int, question: Question) -> Observation | None:
    """The card that is asked about, or if it was never seen, the next one in its trick."""
    heaps = state.heaps_of(number)
    if question.kind == "trump":
        shown = (seen for seen in heaps.aside if seen.likeliest in question.guesses)
        return next((seen for seen in shown if _has_picture(seen)), None)
    if question.kind not in ("card", "doubt") or not 0 < (question.trick or 0) <= len(heaps.heaps):
        return None
    trick = (question.trick or 0) - 1
    landings = [seen for seen in heaps.heaps[trick].landings if _has_picture(seen)]
    plays = state.deals()[number - 1].deal.tricks[trick]
    place = next((n for n, play in enumerate(plays) if play.seat == question.seat), 0)
    later = (seen for play in plays[place:] for seen in landings if seen.at == play.event.at)
    return next(later, landings[-1] if landings else None)


def landing_of(state: MatchState, number: int, moment: Moment) -> Observation | None:
    """The camera's report of a play, a reveal, or a card that was shown in a hand."""
    draft, at = state.draft_of(number), moment.event.at
    if moment.event.verb is Verb.HOLDS:
        shown = [seen for seen in (*draft.spread, *draft.heaps.aside) if seen.card == moment.card]
        return next((seen for seen in shown if seen.still), None)
    landings = [seen for heap in draft.heaps.heaps for seen in heap.landings]
    then = [
        s for s in (landings if moment.event.verb is Verb.PLAY else draft.heaps.aside) if s.at == at
    ]
    if draft.settlement and not then and moment.event.verb is not Verb.PLAY:
        then = [seen for seen in draft.heaps.reports if seen.at == at and seen.cards]
    # Two cards can land in one frame.
    return max(
        then, key=lambda s: (s.likeliest == moment.card, s.seats.get(moment.seat, 0)), default=None
    )


def known_cards(state: MatchState) -> Iterator[tuple[Observation, Card]]:
    """Each pictured play whose card is beyond doubt, as one that a person corrected is."""
    for number, written in enumerate(state.deals(), 1):
        for heap, trick in zip(state.heaps_of(number).heaps, written.deal.tricks, strict=False):
            for play in trick:
                landed = [seen for seen in heap.landings if seen.at == play.event.at]
                if play.card and not play.event.doubt and len(landed) == 1 and landed[0].still:
                    yield landed[0], play.card


def _has_picture(seen: Observation) -> bool:
    """A glimpse may be of a card that was never played, so the table is not shown it (P7)."""
    return bool(seen.still or seen.jpeg) and seen.kind is not Seen.GLIMPSED
