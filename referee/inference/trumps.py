"""The reveal and the pair, among the cards that were face up but not played."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import inf
from typing import NamedTuple

from referee.cards import ALL_CARDS, SPARE_RANKS, Card
from referee.events import Event, Verb
from referee.inference.observed_tricks import ObservedDeal
from referee.inference.readings import read_among
from referee.inference.tuning import Tuning
from referee.messages import Message
from referee.observations import Observation, Seen
from referee.rules.game import Game, TrumpCard


def _unplayed(heaps: ObservedDeal) -> list[Observation]:
    """Leaves out score sixes, and won tricks that were stacked or looked at."""
    landings = [seen for heap in heaps.heaps for seen in heap.landings]
    if not heaps.heaps:
        return []
    start = heaps.heaps[0].began - heaps.tuning.before_the_lead_seconds
    end = heaps.last_landing if heaps.played_out else heaps.given_up_at or inf
    return [
        seen
        for seen in heaps.aside
        if start < seen.at < end
        and _can_be_trump_card(heaps.game, seen.likeliest)
        and not any(p.card == seen.likeliest and p.at < seen.at for p in landings)
    ]


def _can_be_trump_card(game: Game, card: Card | None) -> bool:
    if game.trump_card is TrumpCard.NEVER:
        return False
    return card in game.pack or (_is_a_spare(card) and game.trump_card is TrumpCard.ON_REQUEST)


def _is_a_spare(card: Card | None) -> bool:
    return card is not None and card.rank in SPARE_RANKS


def _company(
    seen: Observation, shown: Sequence[Observation], within: float, tuning: Tuning
) -> set[Card | None]:
    near = (other for other in shown if abs(other.at - seen.at) < within)
    return {
        other.likeliest
        for other in near
        if other is seen or max(other.cards.values(), default=0) > tuning.company_chance
    }


class _Candidate(NamedTuple):
    """A card that may have been the trump card, and any reason to doubt that."""

    seen: Observation
    doubt: str = ""


def seen_reveal(heaps: ObservedDeal, bidder: str | None) -> Event | None:
    candidates = list(_candidates(heaps, bidder))
    if not candidates:
        return None
    if heaps.tuning.ranks_reveals:
        candidates.sort(key=lambda candidate: _rank(candidate, heaps))
    seen, doubt = candidates[0]
    return _reveal(*_as_played(seen, heaps, bidder, doubt), heaps.tuning)


def _candidates(heaps: ObservedDeal, bidder: str | None) -> Iterator[_Candidate]:
    """Those that were seen to be turned up come first."""
    unplayed, tuning = _unplayed(heaps), heaps.tuning

    def is_alone(seen: Observation, within: float) -> bool:
        return len(_company(seen, unplayed, within, tuning)) == 1

    turned = [
        seen
        for seen in unplayed
        if seen.kind is Seen.TURNED_UP and seen.cards and is_alone(seen, tuning.in_one_hand_seconds)
    ]
    yield from (_Candidate(seen) for seen in turned if _before(seen, bidder, tuning))
    # The back may not have been recognised. A lone card before the bidder is worth asking about.
    for seen in unplayed:
        lone = is_alone(seen, tuning.company_seconds) and seen.at > heaps.heaps[0].began
        if seen.card and lone and not _on_its_way(seen, heaps) and _before(seen, bidder, tuning):
            plain = seen.seat == bidder is not None and _can_be_nothing_else(seen, heaps)
            yield _Candidate(
                seen, "" if plain else Message("the trump card was not seen face down")
            )
    for seen in turned:
        if not _before(seen, bidder, tuning):
            yield _Candidate(seen, Message("the trump card was not the bidder's"))


def _rank(candidate: _Candidate, heaps: ObservedDeal) -> tuple[bool, bool, bool, float]:
    """The likeliest is the least. A spare has no other use, so its first showing counts."""
    seen, doubt = candidate
    spare_at = seen.at if _is_a_spare(seen.card) else inf
    return bool(doubt), not _is_in_time(seen, heaps), seen.card is None, spare_at


def _is_in_time(seen: Observation, heaps: ObservedDeal) -> bool:
    """Before the lead, a hand may be being picked up. Thunee's is shown in trick 1 (H5)."""
    first, *later = heaps.heaps
    due_by = (
        later[0].began if later and heaps.game.trump_card is TrumpCard.AFTER_FIRST_LEAD else inf
    )
    return first.began < seen.at < due_by


def rival_reveals(heaps: ObservedDeal, bidder: str | None, reveal: Event) -> list[Observation]:
    """Other cards that may have been the trump card."""
    plays = (landing for heap in heaps.heaps for landing in heap.landings)
    others_played = {play.card for play in plays if bidder and play.seat not in (None, bidder)}
    was_turned = heaps.sifter.was_turned_up(reveal.at)

    def is_a_rival(seen: Observation) -> bool:
        if seen.card in (None, reveal.card) or seen.card in others_played or seen.at == reveal.at:
            return False
        turned_up = seen.kind is Seen.TURNED_UP
        if _is_a_spare(reveal.card):  # it may be a misreading, unless it was seen turned up
            turned_up = turned_up and not (was_turned or seen.held)
        if not (turned_up or _is_a_spare(seen.card)) or _on_its_way(seen, heaps):
            return False
        return _is_in_time(seen, heaps)  # whoever turned it

    return list(filter(is_a_rival, _unplayed(heaps)))


def _as_played(
    seen: Observation, heaps: ObservedDeal, bidder: str | None, doubt: str
) -> tuple[Observation, str]:
    """A trump card from the pack is the bidder's, so it is none that another seat played."""
    landings = (landing for heap in heaps.heaps for landing in heap.landings)
    others = {p.card for p in landings if bidder and p.seat not in (None, bidder)}
    misread = heaps.tuning.plain_play_misread_chance
    cards = {card: p * (misread if card in others else 1) for card, p in seen.cards.items()}
    if seen.likeliest in others and max(cards.values()) < 2 * misread:
        return seen, doubt or Message("another player was seen to play the trump card")
    scale = sum(seen.cards.values()) / sum(cards.values())
    return replace(seen, cards={card: p * scale for card, p in cards.items()}), doubt


def _can_be_nothing_else(seen: Observation, heaps: ObservedDeal) -> bool:
    """A spare has no other use. Another card is due after Thunee's first lead (H5), and by the
    end of any deal (T13).
    """
    if seen.card not in heaps.game.pack:
        return True
    due = all(landing.at > seen.at for landing in heaps.heaps[0].landings[1:])
    shown = (s for s in heaps.sifter.seen if s.kind is Seen.SHOWN and s.at == seen.at)
    laid_aside = any(not (s.held and heaps.tuning.ranks_reveals) for s in shown)
    return laid_aside and (
        heaps.played_out or (due and heaps.game.trump_card is TrumpCard.AFTER_FIRST_LEAD)
    )


def _before(seen: Observation, bidder: str | None, tuning: Tuning) -> bool:
    return bidder is None or seen.seats.get(bidder, 0) > tuning.bidders_side_chance


def _on_its_way(seen: Observation, heaps: ObservedDeal) -> bool:
    """A card held out, and then played."""
    landings = (landing for heap in heaps.heaps for landing in heap.landings)
    soon = heaps.tuning.company_seconds
    return any(p.likeliest == seen.card and p.at - seen.at < soon for p in landings)


def _reveal(seen: Observation, doubt: str, tuning: Tuning) -> Event:
    reading = read_among(seen, ALL_CARDS, tuning)
    likeliest = max(seen.cards, key=seen.cards.__getitem__)
    suit = {card: p for card, p in seen.cards.items() if card.suit == likeliest.suit}
    needed = max(tuning.trump_suit_chance, tuning.trump_suit_share * sum(seen.cards.values()))
    if sum(suit.values()) < needed:
        doubt = doubt or Message("the trump card was hard to read")
    # Only its suit is needed, so a 3 that might be a 5 is no cause to ask.
    card = likeliest if doubt or (reading.card and not reading.doubt) else None
    return Event(Verb.REVEAL, card=card, suit=likeliest.suit, at=seen.at, doubt=doubt)


def seen_pairs(heaps: ObservedDeal, trump: str, seats: Sequence[str]) -> Iterator[Event]:
    """K and Q of trumps, with no other card: a whole hand laid down is not a pair."""
    turned = seen_reveal(heaps, None)
    unplayed = [seen for seen in _unplayed(heaps) if not turned or seen.at != turned.at]
    for seen in unplayed:
        company = _company(seen, unplayed, heaps.tuning.company_seconds, heaps.tuning)
        if company == {Card("K", trump), Card("Q", trump)} and seen.seats:
            seat = max(seats, key=lambda seat: seen.seats.get(seat, 0))
            doubt = "" if seen.seat == seat else Message("it was not clear who showed the pair")
            yield Event(Verb.PAIR, seat, at=seen.at, doubt=doubt)
            return
