"""What decided a deal, in a few sentences. It needs no solver, so the server can say it too."""

from collections.abc import Iterator, Sequence

from referee.events import Event, Verb
from referee.messages import Message, phrase
from referee.review.stops import why_it_stops
from referee.rules.deal import Deal
from referee.rules.judge import judge_by_itself, replay
from referee.rules.moments import Moment
from referee.rules.outcomes import deciding_offence
from referee.rules.variant import variant_of
from referee.rules.verdict import DealVerdict, Finding, Json, Status

_MELDS = {
    Verb.PAIR: phrase("Without the pair, the other side would have won this deal."),
    Verb.JODHI: phrase("Without their jodhi, {team} would have lost this deal."),
}
_MAKEABLE = phrase(
    "The contract could be made against best play: "
    "{team} can be sure of {most}, and needed {needed}."
)
_NOT_MAKEABLE = phrase(
    "The contract could not be made against best play: "
    "{team} can be sure of {most}, and needed {needed}."
)
_LOST = phrase("{name}'s {card} in trick {trick} lost the contract.")
_LET_THROUGH = phrase("{name}'s {card} in trick {trick} let the contract through.")
_LOST_THE_DEAL = phrase("{name}'s {card} in trick {trick} lost the deal.")


def offence_that_decided(deal: Deal, verdict: DealVerdict) -> Finding | None:
    is_by_the_rules = verdict.status is Status.SCORED and not verdict.is_adjusted
    return deciding_offence(deal, verdict.findings) if is_by_the_rules else None


def offenders_play(deal: Deal, offence: Finding) -> int | None:
    """Its place. For a call or a request, it is that player's next card, or else their last."""
    own = [place for place, play in enumerate(deal.plays) if play.seat == offence.seat]
    later = (place for place in own if deal.plays[place].order >= offence.offending.order)
    return next(later, own[-1] if own else None)


def call_that_decided(deal: Deal, verdict: DealVerdict) -> Moment | None:
    """One that takes the place of counting the points."""
    return None if verdict.is_adjusted else variant_of(deal.setup).call_in_place_of_points(deal)


def count_offset(verdict: DealVerdict, needs: Json | None) -> int | None:
    """Where one side counts, its count is this less the points that the other side reaches."""
    if verdict.count is None or needs is None:
        return None
    return int(verdict.count.needed - 1 + needs["points"])


def summary(deal: Deal, events: Sequence[Event], verdict: DealVerdict, analysis: Json) -> list[str]:
    if offence := offence_that_decided(deal, verdict):
        lines = [Message("A penalty decided this deal."), offence.sentence]
    else:
        lines = [*_at_the_start(deal, verdict, analysis), *_melds(deal, events, verdict)]
        lines += _how_it_was_lost(deal, verdict, analysis)
    # The analysis has this too, but in English alone.
    stops = why_it_stops(deal, [found["cost"] for found in analysis["plays"]])
    return [*lines, *filter(None, [stops])]


def _at_the_start(deal: Deal, verdict: DealVerdict, analysis: Json) -> Iterator[str]:
    setup, needs, makeable = deal.setup, analysis["needs"], analysis["makeable"]
    if makeable is None:
        return
    if needs is None:
        pattern = phrase("Against best play, {name} could not take every trick.")
        if makeable:
            pattern = phrase("Even against best play, {name} could take every trick.")
        yield Message(pattern, name=setup.name(deal.bidder or ""))
        return
    most, offset = analysis["plays"][0]["reach"][needs["side"]], count_offset(verdict, needs)
    if verdict.count and offset is not None:
        yield Message(
            "With best play by everyone, {team} would count {total}. They needed {needed}.",
            team=setup.side_name(verdict.count.side),
            total=offset - most,
            needed=verdict.count.needed,
        )
        return
    pattern, team = _MAKEABLE if makeable else _NOT_MAKEABLE, setup.side_name(needs["side"])
    yield Message(pattern, team=team, most=most, needed=needs["points"])


def _melds(deal: Deal, events: Sequence[Event], verdict: DealVerdict) -> Iterator[str]:
    """Those without which the winners would have lost."""
    winners = verdict.won_by
    for verb, pattern in _MELDS.items():
        if winners is None or not any(call.seat in winners for call in deal.said(verb)):
            continue
        others = [one for one in events if not (one.verb is verb and one.seat in winners)]
        without = judge_by_itself(replay(deal.setup, others))
        if without.won_by not in (None, winners):
            yield Message(pattern, team=deal.setup.side_name(winners))


def _how_it_was_lost(deal: Deal, verdict: DealVerdict, analysis: Json) -> Iterator[str]:
    place, needs = analysis["lost_at"], analysis["needs"]
    if call_that_decided(deal, verdict) and verdict.won_by:
        yield Message("A call decided this deal.")
        yield verdict.reason
        bidders_won = (deal.bidder or "") in verdict.won_by
        could_have_won = analysis["makeable"] is not None and (analysis["makeable"] or bidders_won)
        if not could_have_won:  # so the call lost it, and no card
            return
    if place is None:
        return
    play, found = deal.plays[place], analysis["plays"][place]
    was_the_asking = found["ask_cost"] and not found["cost"]
    card = Message("choice about asking for trumps") if was_the_asking else play.sign
    pattern = _LOST_THE_DEAL
    if needs and not verdict.count:
        pattern = _LOST if play.seat in needs["side"] else _LET_THROUGH
    yield Message(pattern, name=deal.setup.name(play.seat), card=card, trick=play.trick)
