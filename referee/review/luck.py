"""A mistake, or bad luck? A card is tried against hands that its player could not rule out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from referee.cards import Card
from referee.events import Event, Verb
from referee.review.costs import legal_cards
from referee.review.possible_deals import PossibleDeal
from referee.rules.deal import Deal
from referee.rules.judge import replay
from referee.rules.moments import Moment
from referee.rules.sampling import World, sample_world
from referee.rules.seat_view import SeatView, view_for
from referee.solver.packing import LONG_HAND

_SAMPLES, _SAMPLES_OF_A_LONG_HAND = 32, 6
_WORTH_MENTION = 1 / 60  # of the pack's points: half a point in Twenty-Nine, five in Thunee
_CLEAR = 2  # standard errors


class Luck(NamedTuple):
    """How a card does against the best other, over hands that its player could not rule out."""

    mistake: bool  # another card does clearly better
    better: Card  # on average
    by: float
    hands: int


def luck_of(truth: PossibleDeal, events: Sequence[Event], play: Moment) -> Luck | None:
    card = truth.cards[play.trick, play.seat]
    gains = _gains(truth, _view_before(truth, events, play), play)
    if len(gains.get(card, ())) < 2:
        return None
    better = max(gains, key=lambda other: (fmean(gains[other]), other == card))
    gain, hands = fmean(gains[better]), len(gains[better])
    is_clear = gain > _CLEAR * stdev(gains[better]) / sqrt(hands)
    matters = gain >= _WORTH_MENTION * truth.deal.game.pack_points
    return Luck(is_clear and matters, better, round(gain, 1), hands)


def _gains(truth: PossibleDeal, view: SeatView, play: Moment) -> dict[Card, list[int]]:
    """For each legal card, how much better it does than the one played in each sample."""
    rng = Random(play.order)
    card = truth.cards[play.trick, play.seat]
    is_long = view.hand_tricks.stop - play.trick > LONG_HAND
    gains: dict[Card, list[int]] = {}
    for _ in range(_SAMPLES_OF_A_LONG_HAND if is_long else _SAMPLES):
        world = sample_world(view, rng)
        if world is None:
            continue
        possible = _played_on_in(world, truth, view)
        solver = possible.solver(play.trick)
        choice = possible.choice_at(solver, play)
        if choice is None:
            return {}
        position = choice.before_playing
        played = solver.value_of(position, card)
        for own_solver, cards in legal_cards(possible, solver, play, position):
            for other in cards:
                more = own_solver.value_of(position, other, played) - played
                gains.setdefault(other, []).append(solver.sign(position) * more)
    return gains


def _view_before(truth: PossibleDeal, events: Sequence[Event], play: Moment) -> SeatView:
    deal = replay(truth.deal.setup, list(_lines_before(truth.deal, events, play)))
    tricks_to_come = (trick for trick in deal.hand_of(play.trick) if trick >= play.trick)
    slots = [(trick, play.seat) for trick in tricks_to_come]
    hand = [truth.cards[slot] for slot in slots if slot in truth.cards]
    are_hidden = deal.hides_trumps and deal.trumps_from is None
    if are_hidden and play.seat != truth.deal.bidder:
        view = view_for(deal, play.seat, hand, from_hand=truth.face_down is not None)
    else:
        view = view_for(deal, play.seat, hand, truth.trump)
    return _with_unread_cards_named(view, truth)


def _lines_before(whole: Deal, events: Sequence[Event], play: Moment) -> Iterator[Event]:
    """The deal up to this play, as if no card had been taken back."""
    plays = {earlier.order: earlier for earlier in whole.plays}
    played: set[Card | None] = set()
    for order, event in enumerate(events[: play.order]):
        if event.verb is Verb.PLAY:
            card = None if plays[order].inferred else plays[order].card
            played.add(card)
            yield replace(event, card=card)
        elif event.verb is Verb.REVEAL and event.card in played:
            yield replace(event, card=None)
        elif event.verb not in (Verb.REPLACE, Verb.HOLDS):
            yield event


def _with_unread_cards_named(view: SeatView, truth: PossibleDeal) -> SeatView:
    """The player saw them, so they cannot be dealt again. A guess at one proves no void."""
    plays = []
    for play in view.plays:
        card = play.card or truth.cards.get((play.trick, play.seat))
        plays.append(replace(play, event=replace(play.event, card=card)))
    played = {play.card for play in plays}
    shown = {card: seat for card, seat in view.shown.items() if card not in played}
    return replace(view, plays=tuple(plays), shown=shown)


def _played_on_in(world: World, truth: PossibleDeal, view: SeatView) -> PossibleDeal:
    """The tricks so far as they were, and then the sampled hands in any order."""
    played = ((play.trick, play.seat) for play in view.plays)
    cards = {slot: truth.cards[slot] for slot in played if slot in truth.cards}
    for seat in view.game.seats:
        to_come = [(trick, seat) for trick in view.tricks_left if (trick, seat) not in cards]
        cards.update(zip(to_come, [*world.hands[seat], *world.next_hands[seat]], strict=True))
    return PossibleDeal(truth.deal, cards, world.trump, world.face_down or truth.face_down)
