"""Judges one seat's bidding in a deal that was played, from the chances of its cards."""

from collections.abc import Iterator, Sequence

from referee.cards import SUIT_NAMES, Card
from referee.coach.explaining import option_name
from referee.coach.past_deal import AUCTION, PastDeal
from referee.coach.questions import Chances
from referee.events import Event, Verb
from referee.messages import Message, phrase
from referee.rules.knowledge import Knowledge
from referee.rules.variant import variant_of

_NEAR_ENOUGH = 0.07  # the chances are not known more closely than this
_SOUND = phrase("The bid of {bid} was sound. With the best trumps, its chance was {chance:.0%}.")
_BOLD = phrase("The bid of {bid} was bold. Even with the best trumps, its chance was {chance:.0%}.")


def knowledge_at_the_bidding(past: PastDeal, seat: str, cards: Sequence[Card]) -> Knowledge:
    """With those cards, just before that seat last spoke."""
    auction = [step for step in past.steps if step.verb in AUCTION]
    spoke_at = [place for place, step in enumerate(auction) if step.seat == seat]
    heard = auction[: max(spoke_at, default=0)]
    deal = past.played.deal
    return Knowledge(deal.setup, (deal.opening, *heard), seat, tuple(sorted(cards)))


def judge_bidding(past: PastDeal, knowledge: Knowledge, chances: Chances) -> Iterator[str]:
    coaching, seat = variant_of(knowledge.setup).coaching, knowledge.seat
    enough = coaching.chance_worth_a_bid(knowledge.deal, seat)
    bids = knowledge.deal.bids
    at_best = {bid: max(by_bid[bid] for by_bid in chances.values()) for bid in bids}
    worth_making = [bid for bid in bids if at_best[bid] >= enough]
    if worth_making:
        yield Message("With these cards the adviser would bid up to {bid}.", bid=worth_making[-1])
    else:
        yield Message("With these cards the adviser would pass.")

    own = [step.number for step in past.steps if step.verb in AUCTION and step.seat == seat]
    if bid := max(own, default=0):
        pattern = _BOLD if at_best[bid] < enough - _NEAR_ENOUGH else _SOUND
        yield Message(pattern, bid=bid, chance=at_best[bid])
    if suit := _trumps_chosen_by(past, seat):
        yield _judge_trumps(suit, bid or bids[0], chances)


def _trumps_chosen_by(past: PastDeal, seat: str) -> str | None:
    """Unless they are not known, or were left to chance."""
    deal = past.played.deal
    was_by_chance = deal.said(Verb.SEVENTH_CARD, Verb.LAST_CARD) or deal.lead_sets_trumps
    if seat != deal.bidder or past.trumps is None or past.are_trumps_guessed or was_by_chance:
        return None
    return past.trumps.suit


def _judge_trumps(suit: str, bid: int, chances: Chances) -> str:
    def named(one: str) -> str:
        return option_name(Event(Verb.REVEAL, suit=one))

    if suit not in chances:
        return Message("These cards have no {suit}, though that was trumps.", suit=SUIT_NAMES[suit])
    best = max(chances, key=lambda one: chances[one][bid])
    if chances[best][bid] - chances[suit][bid] < _NEAR_ENOUGH:
        return Message("No other trumps were clearly better than {trumps}.", trumps=named(suit))
    return Message(
        "As trumps, {better} gave a chance of {chance:.0%}, and {trumps} only {worse:.0%}.",
        better=named(best),
        chance=chances[best][bid],
        trumps=named(suit),
        worse=chances[suit][bid],
    )
