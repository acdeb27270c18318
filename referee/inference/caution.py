"""When something the camera missed could make an honest play look like an offence (P6, P8)."""

from collections.abc import Iterator, Sequence

from referee.events import Event, Verb
from referee.inference.observed_tricks import ObservedDeal
from referee.messages import Message
from referee.rules.deal import Deal
from referee.rules.game import TrumpCard
from referee.rules.variant import variant_of

_MISSED_REVEAL = Message("the camera may have missed the trump card")

MISSED_A_TRICK = Message("the camera may have missed a trick")


def doubt(
    deal: Deal, heaps: ObservedDeal, trick: Sequence[Event], play: Event, shown: Event | None
) -> str:
    """The reason, if there is one, for a play of `trick` that is about to join `deal`.

    `shown` is the deal's reveal, whether it comes before this play or after.
    """
    if heaps.gap is not None and (play.at or heaps.gap) >= heaps.gap:
        return Message("the camera missed part of this deal")
    if heaps.joined and not heaps.played_out:
        return Message("the video may have begun in the middle of this deal")
    halfway = deal.trick_number == deal.game.hand < len(heaps.heaps)
    if halfway and not heaps.played_out:  # if a trick was missed, this is from the second hand
        return MISSED_A_TRICK
    if heaps.is_shaky(deal.trick_number):
        return Message("not every card was seen to lie in that trick")
    if play.card is None:
        return Message("a card in that trick was not read")
    # A card that was missed altogether, and is put last, may really have been the lead.
    if trick[0].card is None or (trick[-1].card is None and trick[-1].at is None):
        return Message("the lead to that trick may have been missed")
    if deal.turn not in (None, play.seat):
        if not deal.open_trick and (reason := _other_leader(deal, heaps, play, shown)):
            return reason
        if len(trick) < len(deal.game.seats):
            return Message("the camera may have missed a card")
    if shown or deal.game.trump_card is not TrumpCard.ON_REQUEST:
        return ""
    unasked = deal.play_rules.must_ask and play.card.suit != trick[0].card.suit
    return _MISSED_REVEAL if unasked or _may_be_trump_card(deal, play) else ""


def oddities(heaps: ObservedDeal) -> Iterator[Event]:
    """What the table should be asked about, though it is no play."""
    if heaps.sifter.clockwise:
        yield Event(Verb.CLOCKWISE)
    for card in sorted(set(heaps.twice)):
        yield Event(Verb.TWICE, card=card)
    played = {seen.likeliest for heap in heaps.heaps for seen in heap.landings}
    if heaps.played_out or not played:
        return
    since = heaps.last_landing - heaps.tuning.spread_seconds
    for seen in heaps.aside:
        if seen.at > since and seen.card in heaps.game.pack - played:
            seat = max(heaps.game.seats, key=lambda seat: seen.seats.get(seat, 0))
            if heaps.sifter.is_in_a_fan(seen):
                yield Event(Verb.SPREAD, seat, at=seen.at)
                return


def _other_leader(deal: Deal, heaps: ObservedDeal, lead: Event, shown: Event | None) -> str:
    if not deal.tricks:
        return variant_of(deal.setup).doubt_about_first_lead
    before = deal.tricks[-1]
    discard = next((p for p in before if p.seat == lead.seat and p.suit != before[0].suit), None)
    no_trump = discard and discard.suit and shown and not shown.doubt and discard.suit != shown.suit
    has_trump_card = deal.game.trump_card is not TrumpCard.NEVER
    if has_trump_card and deal.reveal is None and discard and not no_trump:
        return _MISSED_REVEAL
    if any(moment and moment.event.doubt for moment in (*before, deal.reveal)):
        return Message("the winner of the trick before is in doubt")
    return MISSED_A_TRICK if heaps.may_lack_a_trick else ""


def _may_be_trump_card(deal: Deal, play: Event) -> bool:
    """The bidder's first card of a suit they did not follow may have been lying face down."""
    suit, discarded = play.card and play.card.suit, False
    for trick in deal.tricks:
        for own in (earlier for earlier in trick if earlier.seat == play.seat):
            discarded = own.suit != suit and (discarded or trick[0].suit == suit)
    return discarded and deal.bidder in (None, play.seat)
