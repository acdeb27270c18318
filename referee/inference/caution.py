"""When something the camera missed could make an honest play look like an offence (P6, P8)."""

from collections.abc import Iterator, Sequence

from referee.cards import Card
from referee.events import Event, Verb
from referee.inference.observed_tricks import ObservedDeal
from referee.messages import Message
from referee.rules.deal import Deal
from referee.rules.game import TrumpCard
from referee.rules.variant import variant_of

MISSED_A_TRICK = Message("the camera may have missed a trick")
MISSED_PART_OF_THE_DEAL = Message("the camera missed part of this deal")
_MISSED_REVEAL = Message("the camera may have missed the trump card")


def doubt_about_play(
    deal: Deal, observed: ObservedDeal, trick: Sequence[Event], play: Event, reveal: Event | None
) -> str:
    """The reason, if there is one, to doubt a play of `trick` that is about to join `deal`.

    `reveal` is the deal's, whether it comes before this play or after.
    """
    if reason := _doubt_about_coverage(deal, observed, play):
        return reason
    if play.card is None:
        return Message("a card in that trick was not read")
    # A card that was missed altogether, and is put last, may really have been the lead.
    last_was_missed = trick[-1].card is None and trick[-1].at is None
    led = trick[0].card
    if led is None or last_was_missed:
        return Message("the lead to that trick may have been missed")
    if deal.turn not in (None, play.seat):
        reason = "" if deal.open_trick else _doubt_about_leader(deal, observed, play, reveal)
        if reason:
            return reason
        if len(trick) < len(deal.game.seats):
            return Message("the camera may have missed a card")
    if reveal or deal.game.trump_card is not TrumpCard.ON_REQUEST:
        return ""
    had_to_ask = deal.play_rules.must_ask and play.card.suit != led.suit
    return _MISSED_REVEAL if had_to_ask or _may_be_trump_card(deal, play.seat, play.card) else ""


def oddities(observed: ObservedDeal) -> Iterator[Event]:
    """What the table should be asked about, though it is no play."""
    if observed.search.clockwise:
        yield Event(Verb.CLOCKWISE)
    for card in sorted(set(observed.seen_twice)):
        yield Event(Verb.TWICE, card=card)
    if spread := _spread_hand(observed):
        yield spread


def _spread_hand(observed: ObservedDeal) -> Event | None:
    """Unplayed cards that were laid down together as play stopped may have been a claim."""
    played = {seen.likeliest for seen in observed.landings}
    if observed.played_out or not played:
        return None
    since = observed.last_landing - observed.tuning.spread_seconds
    unplayed = observed.game.pack - played
    for seen in observed.aside:
        if seen.at > since and seen.card in unplayed and observed.search.is_in_a_fan(seen):
            return Event(Verb.SPREAD, seen.likeliest_seat(observed.game.seats), at=seen.at)
    return None


def _doubt_about_coverage(deal: Deal, observed: ObservedDeal, play: Event) -> str:
    """Whether the camera saw enough of the deal to know which trick this play is in."""
    gap_at = observed.gap_at
    if gap_at is not None and (not play.at or play.at >= gap_at):
        return MISSED_PART_OF_THE_DEAL
    if observed.joined_midway and not observed.played_out:
        return Message("the video may have begun in the middle of this deal")
    ends_first_hand = deal.trick_number == deal.game.hand < len(observed.tricks)
    if ends_first_hand and not observed.played_out:
        return MISSED_A_TRICK  # in which case this card is from the second hand
    if observed.is_shaky(deal.trick_number):
        return Message("not every card was seen to lie in that trick")
    return ""


def _doubt_about_leader(
    deal: Deal, observed: ObservedDeal, lead: Event, reveal: Event | None
) -> str:
    """Why a lead that seems to be from the wrong seat may be right."""
    if not deal.tricks:
        return variant_of(deal.setup).doubt_about_first_lead
    if _may_have_won_with_a_trump(deal, lead.seat, reveal):
        return _MISSED_REVEAL
    if any(moment and moment.event.doubt for moment in (*deal.tricks[-1], deal.reveal)):
        return Message("the winner of the trick before is in doubt")
    return MISSED_A_TRICK if observed.may_lack_a_trick else ""


def _may_have_won_with_a_trump(deal: Deal, seat: str, later_reveal: Event | None) -> bool:
    """Whether this seat's card in the latest trick was a trump, if a reveal was missed."""
    if deal.game.trump_card is TrumpCard.NEVER or deal.reveal is not None:
        return False
    trick = deal.tricks[-1]
    discards = [play for play in trick if play.seat == seat and play.suit != trick[0].suit]
    if not discards:
        return False
    if later_reveal is None or later_reveal.doubt:
        return True
    return discards[0].suit in (None, later_reveal.suit)


def _may_be_trump_card(deal: Deal, seat: str, card: Card) -> bool:
    """The bidder's first card of a suit that they did not follow may have been lying face down."""
    if deal.bidder not in (None, seat):
        return False
    failed_to_follow = False
    for play in deal.plays:
        if play.seat != seat:
            continue
        if play.suit == card.suit:
            failed_to_follow = False
        elif deal.lead_to(play.trick).suit == card.suit:
            failed_to_follow = True
    return failed_to_follow
