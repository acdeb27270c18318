"""Finds the cards that lay on the table during play, and that nothing explains."""

from referee.cards import Card, pair_in
from referee.events import Verb
from referee.inference.aftermath import key_of
from referee.inference.audit.filmed_deal import FilmedDeal
from referee.observations import Observation, Seen
from referee.rules.deal import Deal
from referee.rules.moments import Moment


def left_over_cards(filmed: FilmedDeal) -> list[Observation]:
    observed = filmed.observed
    until = observed.last_landing
    if not filmed.deal.played_out:
        until += filmed.tuning.same_trick_seconds
    plays = set(map(key_of, observed.landings))
    return [
        seen
        for seen in observed.search.timeline
        if seen.kind in (Seen.LANDED, Seen.SHOWN)
        and seen.at <= until
        and seen.card in observed.game.pack
        and key_of(seen) not in plays
        and not _is_explained(filmed, seen)
    ]


def _is_explained(filmed: FilmedDeal, seen: Observation) -> bool:
    if _was_counted_or_thrown_in(filmed, seen) or _is_trump_card_or_pair(filmed.deal, seen.card):
        return True
    if filmed.every_card_was_seen and _came_with_a_play(filmed, seen):
        return True
    play = filmed.deal.played.get(seen.card) if seen.card else None
    if play is None:
        return False
    if (play.event.at or 0) <= seen.at:
        return True  # it was nudged, swept or looked at
    # One that is played later was only held out, or lay beside its player.
    return seen.kind is Seen.SHOWN or _was_taken_back(filmed, seen) or _is_sure(filmed, play)


def _was_counted_or_thrown_in(filmed: FilmedDeal, seen: Observation) -> bool:
    """That explains it only where it cannot have been part of a missed trick."""
    observed = filmed.observed
    if not observed.search.is_no_play(seen):
        return False
    if seen.at < observed.began and filmed.deal.played_out:
        return True
    came_after_play = seen.at > observed.last_landing
    return came_after_play and filmed.went_on_to_throw_in and not observed.may_lack_a_trick


def _is_trump_card_or_pair(deal: Deal, card: Card | None) -> bool:
    if deal.reveal and card == deal.reveal.card:
        return True
    return bool(deal.said(Verb.PAIR)) and card in pair_in(str(deal.trump))


def _came_with_a_play(filmed: FilmedDeal, seen: Observation) -> bool:
    """As when the two corners of one card are read as two cards."""
    if seen.seat is None:
        return False
    together = filmed.observed.tuning.together_seconds
    return any(
        abs(play.at - seen.at) < together and play.seat == seen.seat and not play.held
        for play in filmed.landings.values()
    )


def _was_taken_back(filmed: FilmedDeal, seen: Observation) -> bool:
    lifted = filmed.observed.search.lifted_at(seen)
    return lifted is not None and lifted - seen.at < filmed.tuning.held_out_seconds


def _is_sure(filmed: FilmedDeal, play: Moment) -> bool:
    """It was let go, in a deal with every card in its place and every trick swept by itself."""
    seen = filmed.landing_of(play)
    was_let_go = seen is not None and seen.kind is Seen.LANDED and not seen.held
    each_was_swept = len(filmed.runs_between_sweeps) == len(filmed.deal.tricks)
    return was_let_go and filmed.every_card_was_seen and each_was_swept
