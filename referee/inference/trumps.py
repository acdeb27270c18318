"""Finds the reveal and the pair, among the cards that were face up but not played.

A spare is a card that is not in the game's pack, and is used only to mark trumps.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import inf
from typing import NamedTuple

from referee.cards import ALL_CARDS, SPARE_RANKS, Card, pair_in
from referee.events import Event, Verb
from referee.inference.observed_tricks import ObservedDeal
from referee.inference.readings import read_among
from referee.inference.tuning import Tuning
from referee.messages import Message
from referee.observations import Observation, Seen
from referee.rules.game import Game, TrumpCard

HARD_TO_READ = Message("the trump card was hard to read")
NOT_SEEN_FACE_DOWN = Message("the trump card was not seen face down")
PLAYED_BY_ANOTHER = Message("another player was seen to play the trump card")
UNCLEAR_PAIR = Message("it was not clear who showed the pair")
_CLEAR_RIVAL_FACTOR = 2  # times the chance of a misread play, that another reading must reach


class _Candidate(NamedTuple):
    """A card that may have been the trump card, and any reason to doubt that."""

    seen: Observation
    doubt: str = ""


class _Rank(NamedTuple):
    """What counts against a candidate, the weightiest first. The likeliest has the least rank."""

    is_doubted: bool
    is_untimely: bool
    is_unread: bool
    spare_shown_at: float  # a spare has no other use, so its first showing counts


def seen_reveal(observed: ObservedDeal, bidder: str | None) -> Event | None:
    candidates = list(_candidates(observed, bidder))
    if not candidates:
        return None
    if observed.tuning.ranks_reveals:
        candidates.sort(key=lambda candidate: _rank(candidate, observed))
    best = _weighed_against_the_plays(candidates[0], observed, bidder)
    return _reveal_line(best, observed.tuning)


def rival_reveals(observed: ObservedDeal, bidder: str | None, reveal: Event) -> list[Observation]:
    """Other cards that may have been the trump card, whoever turned them."""
    ruled_out = {None, reveal.card, *_played_by_others(observed, bidder)}
    reveal_was_turned_up = observed.search.was_turned_up(reveal.at)

    def is_a_rival(seen: Observation) -> bool:
        if seen.card in ruled_out or seen.at == reveal.at:
            return False
        turned_up = seen.kind is Seen.TURNED_UP
        if _is_a_spare(reveal.card):  # it may be a misreading, unless it was seen turned up
            turned_up = turned_up and not (reveal_was_turned_up or seen.held)
        if not (turned_up or _is_a_spare(seen.card)):
            return False
        return _is_timely(seen, observed) and not _was_about_to_be_played(seen, observed)

    return [seen for seen in _shown_during_play(observed) if is_a_rival(seen)]


def seen_pair(observed: ObservedDeal, trump: str) -> Event | None:
    """The king and queen of trumps, with no other card: a whole hand laid down is not a pair."""
    tuning = observed.tuning
    reveal = seen_reveal(observed, None)
    shown = [seen for seen in _shown_during_play(observed) if not reveal or seen.at != reveal.at]
    pair = set(pair_in(trump))
    for seen in shown:
        if seen.seats and _shown_together(seen, shown, tuning.company_seconds, tuning) == pair:
            seat = seen.likeliest_seat(observed.game.seats)
            doubt = "" if seen.seat == seat else UNCLEAR_PAIR
            return Event(Verb.PAIR, seat, at=seen.at, doubt=doubt)
    return None


def _shown_during_play(observed: ObservedDeal) -> list[Observation]:
    """Leaves out the sixes that keep the score, and won tricks that were stacked or looked at."""
    if not observed.tricks:
        return []
    start = observed.began - observed.tuning.before_the_lead_seconds
    end = observed.last_landing if observed.played_out else observed.given_up_at or inf
    landings = observed.landings

    def was_played_before(seen: Observation) -> bool:
        return any(play.card == seen.likeliest and play.at < seen.at for play in landings)

    return [
        seen
        for seen in observed.aside
        if start < seen.at < end
        and _can_be_trump_card(observed.game, seen.likeliest)
        and not was_played_before(seen)
    ]


def _can_be_trump_card(game: Game, card: Card | None) -> bool:
    if game.trump_card is TrumpCard.NEVER:
        return False
    return card in game.pack or (_is_a_spare(card) and game.trump_card is TrumpCard.ON_REQUEST)


def _is_a_spare(card: Card | None) -> bool:
    return card is not None and card.rank in SPARE_RANKS


def _shown_together(
    seen: Observation, shown: Sequence[Observation], within_seconds: float, tuning: Tuning
) -> set[Card | None]:
    """This card, and the others that were plainly shown at about the same time."""
    near = (other for other in shown if abs(other.at - seen.at) < within_seconds)
    return {
        other.likeliest
        for other in near
        if other is seen or max(other.cards.values(), default=0) > tuning.company_chance
    }


def _candidates(observed: ObservedDeal, bidder: str | None) -> Iterator[_Candidate]:
    """Those that the bidder was seen to turn up come first."""
    tuning = observed.tuning
    shown = _shown_during_play(observed)

    def is_alone(seen: Observation, within_seconds: float) -> bool:
        return len(_shown_together(seen, shown, within_seconds, tuning)) == 1

    def may_be_the_bidders(seen: Observation) -> bool:
        return bidder is None or seen.seats.get(bidder, 0) > tuning.bidders_seat_chance

    turned_up = [
        seen
        for seen in shown
        if seen.kind is Seen.TURNED_UP and seen.cards and is_alone(seen, tuning.in_one_hand_seconds)
    ]
    yield from (_Candidate(seen) for seen in turned_up if may_be_the_bidders(seen))
    # The back may not have been recognised. A lone card before the bidder is worth asking about.
    for seen in shown:
        is_lone = seen.card and seen.at > observed.began and is_alone(seen, tuning.company_seconds)
        if is_lone and may_be_the_bidders(seen) and not _was_about_to_be_played(seen, observed):
            is_the_bidders = bidder is not None and seen.seat == bidder
            is_plain = is_the_bidders and _can_be_nothing_else(seen, observed)
            yield _Candidate(seen, "" if is_plain else NOT_SEEN_FACE_DOWN)
    for seen in turned_up:
        if not may_be_the_bidders(seen):
            yield _Candidate(seen, Message("the trump card was not the bidder's"))


def _rank(candidate: _Candidate, observed: ObservedDeal) -> _Rank:
    seen = candidate.seen
    return _Rank(
        is_doubted=bool(candidate.doubt),
        is_untimely=not _is_timely(seen, observed),
        is_unread=seen.card is None,
        spare_shown_at=seen.at if _is_a_spare(seen.card) else inf,
    )


def _is_timely(seen: Observation, observed: ObservedDeal) -> bool:
    """Before the lead, a hand may be being picked up. Some games show trumps in trick 1 (H5)."""
    due_by = inf
    if observed.game.trump_card is TrumpCard.AFTER_FIRST_LEAD and len(observed.tricks) > 1:
        due_by = observed.tricks[1].began
    return observed.began < seen.at < due_by


def _played_by_others(observed: ObservedDeal, bidder: str | None) -> set[Card | None]:
    if not bidder:
        return set()
    return {play.card for play in observed.landings if play.seat not in (None, bidder)}


def _weighed_against_the_plays(
    candidate: _Candidate, observed: ObservedDeal, bidder: str | None
) -> _Candidate:
    """A trump card from the pack is the bidder's, so it is none that another seat played."""
    seen, doubt = candidate
    played = _played_by_others(observed, bidder)
    misread = observed.tuning.plain_play_misread_chance
    weights = {
        card: chance * misread if card in played else chance for card, chance in seen.cards.items()
    }
    if seen.likeliest in played and max(weights.values()) < _CLEAR_RIVAL_FACTOR * misread:
        return _Candidate(seen, doubt or PLAYED_BY_ANOTHER)
    scale = sum(seen.cards.values()) / sum(weights.values())
    chances = {card: weight * scale for card, weight in weights.items()}
    return _Candidate(replace(seen, cards=chances), doubt)


def _can_be_nothing_else(seen: Observation, observed: ObservedDeal) -> bool:
    """Whether a card that was not seen face down must be the trump card all the same.

    A spare has no other use. A card of the pack must have been laid aside when a reveal was due:
    by the end of any deal (T13), and in some games straight after the first lead (H5).
    """
    if seen.card not in observed.game.pack:
        return True
    reports = [
        other
        for other in observed.search.timeline
        if other.kind is Seen.SHOWN and other.at == seen.at
    ]
    if observed.tuning.ranks_reveals:
        reports = [other for other in reports if not other.held]
    if not reports:
        return False
    if observed.played_out:
        return True
    before_second_card = all(play.at > seen.at for play in observed.tricks[0].landings[1:])
    return before_second_card and observed.game.trump_card is TrumpCard.AFTER_FIRST_LEAD


def _was_about_to_be_played(seen: Observation, observed: ObservedDeal) -> bool:
    soon = observed.tuning.company_seconds
    return any(
        play.likeliest == seen.card and play.at - seen.at < soon for play in observed.landings
    )


def _reveal_line(candidate: _Candidate, tuning: Tuning) -> Event:
    seen, doubt = candidate
    likeliest = max(seen.cards, key=seen.cards.__getitem__)
    of_its_suit = sum(chance for card, chance in seen.cards.items() if card.suit == likeliest.suit)
    needed = max(tuning.trump_suit_chance, tuning.trump_suit_share * sum(seen.cards.values()))
    if of_its_suit < needed and not doubt:
        doubt = HARD_TO_READ
    reading = read_among(seen, ALL_CARDS, tuning)
    is_sure = reading.card is not None and not reading.doubt
    # Only its suit is needed, so a 3 that might be a 5 is left unnamed, and nobody is asked.
    card = likeliest if doubt or is_sure else None
    return Event(Verb.REVEAL, card=card, suit=likeliest.suit, at=seen.at, doubt=doubt)
