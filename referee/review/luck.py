"""A mistake, or bad luck? A card is tried against hands that its player could not rule out."""

from collections.abc import Iterator, Mapping
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from referee.cards import SUITS, Card
from referee.events import Verb
from referee.games.twenty_nine.deal import TwentyNineDeal
from referee.games.twenty_nine.requests import request_before
from referee.review.costs import choices
from referee.review.stops import final_trick
from referee.review.worlds import Slot, World
from referee.rules import options
from referee.rules.judge import AnyDeal
from referee.rules.moments import Moment

_SAMPLES, _OF_A_LONG_HAND = 32, 6
_WORTH_MENTION = 1 / 60  # of the pack's points: half a point in Twenty-Nine, five in Thunee
_TRIES = 200


class Luck(NamedTuple):
    mistake: bool
    better: Card  # on average
    by: float
    hands: int


def luck_of(truth: World, play: Moment) -> Luck | None:
    """A mistake, if another card does clearly better on average."""
    deal, rng, card = truth.deal, Random(play.order), truth.cards[play.trick, play.seat]
    long = deal.hand_of(play.trick).stop - play.trick > 10
    gains: dict[Card, list[int]] = {}
    for _ in range(_OF_A_LONG_HAND if long else _SAMPLES):
        if (world := _possible_world(truth, play, rng)) is None:
            continue
        solver = world.solver(play.trick)
        if not (choice := world.before(solver, play)):
            return None
        played = solver.value_of(choice[1], card)
        for own, at, cards in choices(world, solver, play, choice[1]):
            for other in cards:
                more = own.value_of(at, other, played) - played
                gains.setdefault(other, []).append(solver.sign(at) * more)
    if len(gains.get(card, ())) < 2:
        return None
    better = max(gains, key=lambda other: (fmean(gains[other]), other == card))
    gain, hands = fmean(gains[better]), len(gains[better])
    clear = gain > 2 * stdev(gains[better]) / sqrt(hands)
    return Luck(
        clear and gain >= _WORTH_MENTION * deal.game.pack_points, better, round(gain, 1), hands
    )


def _possible_world(truth: World, play: Moment, rng: Random) -> World | None:
    """The player knows their own hand, what has been played, and what the table has been shown."""
    deal, hand = truth.deal, truth.deal.hand_of(play.trick)
    laid = {(p.trick, p.seat) for p in deal.plays if p.order < play.order}
    own = {(trick, play.seat) for trick in hand}
    cards = {slot: card for slot, card in truth.cards.items() if slot in laid | own}
    gone = {p.card for p in deal.plays if p.order < play.order}
    tricks = range(play.trick, final_trick(deal) + 1)
    free = [(n, seat) for n in tricks for seat in deal.game.seats if (n, seat) not in cards]
    for card, seat in _shown(deal, play):
        slot = next((slot for slot in free if slot[1] == seat and slot[0] in hand), None)
        if slot and card not in gone and card not in cards.values():
            cards[slot] = card
            free.remove(slot)
    unseen = sorted(deal.game.pack - gone - {*cards.values()})
    since = deal.trumps_from if isinstance(deal, TwentyNineDeal) else deal.plays[0]
    hidden = isinstance(deal, TwentyNineDeal) and not deal.alone
    hidden &= since is None or since.order > play.order
    guessing = hidden and play.seat != deal.bidder
    voids = _voids(deal, play)
    for _ in range(_TRIES):
        left, down = rng.sample(unseen, len(unseen)), dict[Slot, Card]()
        if guessing and truth.face_down:  # it is not in the hand, so it may be of any suit
            down[max(slot for slot in free if slot[1] == deal.bidder)] = left.pop()
        if (dealt := _dealt([s for s in free if s not in down], left, voids, hand)) is not None:
            if not guessing:
                return World(deal, cards | dealt, truth.trump, truth.face_down)
            world = cards | dealt | down
            bidders = [card for (_, seat), card in world.items() if deal.bidder in (None, seat)]
            face_down = next(iter(down.values()), None)
            return World(deal, world, (face_down or rng.choice(bidders)).suit, face_down)
    return None


def _dealt(
    slots: list[Slot], cards: list[Card], voids: Mapping[str, set[str]], hand: range
) -> dict[Slot, Card] | None:
    dealt = {}
    for trick, seat in sorted(slots, key=lambda slot: -len(voids[slot[1]]) * (slot[0] in hand)):
        fits = (card for card in cards if trick not in hand or card.suit not in voids[seat])
        if (card := next(fits, None)) is None:
            return None
        cards.remove(card)
        dealt[trick, seat] = card
    return dealt


def _voids(deal: AnyDeal, play: Moment) -> dict[str, set[str]]:
    voids: dict[str, set[str]] = {seat: set() for seat in deal.game.seats}
    for other in deal.plays:
        led = deal.tricks[other.trick - 1][0].suit
        seen = other.order < play.order and other.trick in deal.hand_of(play.trick)
        if seen and led and other.suit not in (None, led):
            voids[other.seat].add(led)
            asked = isinstance(deal, TwentyNineDeal) and request_before(deal, other)
            bound = asked and deal.setup.on(options.ASKER_MUST_TRUMP) and deal.trump in SUITS
            voids[other.seat] |= {str(deal.trump)} if bound and other.suit != deal.trump else set()
    return voids


def _shown(deal: AnyDeal, play: Moment) -> Iterator[tuple[Card, str]]:
    """The trump card and a pair, where they came before this play."""
    reveal = deal.reveal
    if reveal and reveal.order < play.order and deal.bidder and reveal.card in deal.game.pack:
        assert reveal.card
        yield reveal.card, deal.bidder
    for pair in deal.said(Verb.PAIR):
        if pair.order < play.order and deal.trump in SUITS:
            yield from ((Card(rank, str(deal.trump)), pair.seat) for rank in "KQ")
