"""The entries that add, remove or move up a card that is tapped on the table's phone."""

from collections.abc import Sequence

from referee.cards import Card
from referee.entries import Body, Tap, Undo
from referee.errors import ImpossibleError, RefereeError, UnsureError
from referee.events import Event, Verb
from referee.inference.moved_camera import named_dealer
from referee.match import corrections
from referee.match.corrections import Slot
from referee.match.state import MatchState
from referee.messages import Message
from referee.rules.deal import Deal
from referee.rules.judge import replay
from referee.rules.moments import Moment


def add_card(state: MatchState, slot: Slot, card: Card | None, is_sure: bool = False) -> list[Body]:
    """Into an empty place, or in place of the card that is there."""
    if not state.has_deal(slot.deal):
        return [*_dealer_as_confirmed(state, slot), slot.tap(card)]
    taps = corrections.taps_in(state, slot)
    if taps and taps[-1].event.card == card:
        return []
    if not is_sure:
        check_not_elsewhere(state, slot, card)
    return [*_dealer_as_confirmed(state, slot), *corrections.name_card(state, slot, card)]


def check_not_elsewhere(state: MatchState, slot: Slot, card: Card | None) -> None:
    """Asks before one card's correction changes another's."""
    deal = state.judged(slot.deal).deal
    other = deal.played.get(card) if card else None
    if card is None or other is None or other.inferred or slot.holds(other):
        return
    name = deal.setup.name
    question = Message(
        "{card} is already entered for {name} in trick {trick}",
        card=card.spoken,
        name=name(other.seat),
        trick=other.trick,
    )
    answer = Message("Move it to {name} in trick {trick}", name=name(slot.seat), trick=slot.trick)
    raise UnsureError(question, [(answer, {"sure": "yes"})])


def remove_card(state: MatchState, slot: Slot) -> list[Body]:
    """In an earlier trick it leaves a gap, so that no other card moves."""
    if not state.has_deal(slot.deal) or slot.play(state) is None:
        return []
    if slot.landing(state):
        return [corrections.take_out(state, slot)]
    taps = corrections.taps_in(state, slot)
    if taps and slot.trick == len(state.observed(slot.deal).tricks):
        return [Undo(tap.entry, removes=True) for tap in taps]
    return [slot.tap(None)]


def insert_card(state: MatchState, slot: Slot, card: Card) -> list[Body]:
    """For a card that was left out, so that each later one went to the player before."""
    if not state.has_deal(slot.deal) or (first := slot.play(state)) is None:
        return add_card(state, slot, card)
    plays = state.judged(slot.deal).deal.plays
    later = [play for play in plays if play.order >= first.order]
    if card not in (play.card for play in later):
        check_not_elsewhere(state, slot, card)
    cards = [card, *(_as_tapped(play) for play in later if play.card != card)]
    return _in_turn_from(state, slot.deal, first, cards)


def reseat_from(state: MatchState, number: int, trick: int) -> list[Body]:
    """For cards that were tapped in the right order while the phone had the wrong leader."""
    first = state.judged(number).deal.lead_to(trick)
    tricks = state.observed(number).tricks[trick - 1 :]
    cards = [tap.card for later in tricks for tap in later.taps.values()]
    return _in_turn_from(state, number, first, cards)


def first_tapped(state: MatchState, number: int, trick: int) -> str | None:
    """Whose card that was, in a trick that the camera did not see and nobody has put in order."""
    draft = state.draft_of(number)
    if draft.lines or trick in draft.orders or trick > len(draft.observed.tricks):
        return None
    observed = draft.observed.tricks[trick - 1]
    return None if observed.landings else next(iter(observed.taps), None)


def has_just_ended(state: MatchState, number: int) -> bool:
    """Whether it was played with its cards, and nothing has been entered for the next deal yet."""
    if not state.has_ended(number) or state.judged(number).deal.is_by_score:
        return False
    is_the_latest = number == len(state.deals())
    next_is_untouched = is_the_latest or len(state.judged(number + 1).events) == 1
    return (
        bool(state.judged(number).deal.plays)
        and next_is_untouched
        and number + 1 == state.deal_in_hand
    )


def _as_tapped(play: Moment) -> Card | None:
    return None if play.inferred else play.card


def _dealer_as_confirmed(state: MatchState, slot: Slot) -> list[Body]:
    """The lead bears the dealer out, who then stays as it is if an earlier deal is corrected."""
    if state.has_deal(slot.deal):
        draft = state.draft_of(slot.deal)
        if draft.lines or draft.reports or draft.observed.tricks or named_dealer(draft):
            return []
    deal = state.deal_so_far(slot.deal)
    if slot.seat != deal.turn or not state.standing_before(slot.deal).dealer_known:
        return []
    return [Tap(slot.deal, Event(Verb.DEAL, deal.dealer))]


def _in_turn_from(
    state: MatchState, number: int, first: Moment, cards: Sequence[Card | None]
) -> list[Body]:
    """Gives the cards to the players in turn, in place of `first` and all that follows it."""
    judged, draft = state.judged(number), state.draft_of(number)
    if draft.lines or any(trick.landings for trick in draft.observed.tricks[first.trick - 1 :]):
        raise RefereeError(Message("only cards that were tapped in can be moved along"))
    later = [Slot(number, play.trick, play.seat) for play in judged.deal.plays]
    del later[: judged.deal.plays.index(first)]
    bodies: list[Body] = [
        Undo(tap.entry) for slot in later for tap in corrections.taps_in(state, slot)
    ]
    deal = replay(judged.deal.setup, judged.events[: first.order])
    seat = first.seat
    for card in cards:
        if deal.played_out:
            raise ImpossibleError(
                Message("all {tricks} tricks have been played", tricks=deal.game.tricks)
            )
        seat = deal.turn or seat
        _reveal_if_due(deal, judged.deal, seat)
        bodies.append(Slot(number, deal.trick_number, seat).tap(card))
        deal.add(Event(Verb.PLAY, seat, card))
    return bodies


def _reveal_if_due(deal: Deal, as_it_was: Deal, seat: str) -> None:
    """The request stays with its trick and its player, and decides who leads from there on."""
    reveal = as_it_was.reveal
    if reveal is None or deal.reveal or deal.trick_number < reveal.trick:
        return
    asker = as_it_was.requests[-1].seat if as_it_was.requests else seat
    if asker == seat:
        deal.add(Event(Verb.REVEAL, suit=reveal.event.suit))
