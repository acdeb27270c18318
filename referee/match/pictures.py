"""Which of the camera's reports lies behind a play or a question."""

from collections.abc import Iterator

from referee.cards import Card
from referee.events import Verb
from referee.match.state import MatchState
from referee.observations import Observation, Seen, likeliest_report
from referee.rules.moments import Moment
from referee.rules.verdict import Question, Topic


def pictured(state: MatchState, number: int, question: Question) -> Observation | None:
    """The card that is asked about, or if it was never seen, the next one in its trick."""
    observed = state.observed(number)
    if question.kind is Topic.TRUMP:
        shown = (seen for seen in observed.aside if seen.likeliest in question.guesses)
        return next((seen for seen in shown if _has_picture(seen)), None)
    trick = question.trick or 0
    if question.kind not in (Topic.CARD, Topic.DOUBT) or not 1 <= trick <= len(observed.tricks):
        return None
    landings = [seen for seen in observed.tricks[trick - 1].landings if _has_picture(seen)]
    plays = state.judged(number).deal.tricks[trick - 1]
    first = next((place for place, play in enumerate(plays) if play.seat == question.seat), 0)
    for play in plays[first:]:
        for seen in landings:
            if seen.at == play.event.at:
                return seen
    return landings[-1] if landings else None


def landing_of(state: MatchState, number: int, moment: Moment) -> Observation | None:
    """The camera's report of a play, a reveal, or a card that was shown in a hand."""
    draft = state.draft_of(number)
    observed = draft.observed
    if moment.event.verb is Verb.HOLDS:
        shown = [seen for seen in (*draft.spread, *observed.aside) if seen.card == moment.card]
        return next((seen for seen in shown if seen.still), None)
    at = moment.event.at
    if moment.event.verb is Verb.PLAY:
        reports = [seen for seen in observed.landings if seen.at == at]
    else:
        reports = [seen for seen in observed.aside if seen.at == at]
        if draft.settlement and not reports:  # the inference may have changed since it was settled
            reports = [seen for seen in observed.reports if seen.at == at and seen.cards]
    return likeliest_report(reports, moment.card, moment.seat)


def known_cards(state: MatchState) -> Iterator[tuple[Observation, Card]]:
    """Each pictured play whose card is beyond doubt, as one that a person corrected is."""
    for number, judged in enumerate(state.deals(), 1):
        for trick, plays in zip(state.observed(number).tricks, judged.deal.tricks, strict=False):
            for play in plays:
                landed = trick.landed_at(play.event.at)
                if play.card and not play.event.doubt and len(landed) == 1 and landed[0].still:
                    yield landed[0], play.card


def _has_picture(seen: Observation) -> bool:
    """A glimpse may be of a card that was never played, so the table is not shown it (P7)."""
    return bool(seen.still or seen.jpeg) and seen.kind is not Seen.GLIMPSED
