"""A deal from a real table, which can be wound back to any of its decisions."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from referee.cards import SUITS, Card
from referee.errors import ImpossibleError
from referee.events import Event, Verb
from referee.review.story import Played
from referee.rules.deal import Deal
from referee.rules.dealt_hands import DealtHands
from referee.rules.game import TrumpCard
from referee.rules.judge import begin, replay
from referee.rules.variant import variant_of

AUCTION = (Verb.BID, Verb.PASS, Verb.CONTRACT)
MOVES = (Verb.PLAY, Verb.ASK)


@dataclass(frozen=True)
class PastDeal:
    """Every seat's cards, and each thing that a player did, with no slip or correction."""

    played: Played
    dealt: Mapping[str, Sequence[Card]]
    steps: Sequence[Event]
    trumps: Event | None
    are_trumps_guessed: bool  # as they were never shown, and the bidder has not told them

    @classmethod
    def of(cls, played: Played) -> "PastDeal | None":
        """None unless it has ended, with a contract, and every card of it was seen."""
        deal, verdict = played.deal, played.verdict
        dealt = _cards_dealt(deal)
        if not (verdict.ended and verdict.won_by and deal.bidder and deal.plays and dealt):
            return None
        trumps = _trumps_shown(played)
        is_missing = trumps is None and len(deal.possible_trumps()) > 1
        if is_missing and (deal.trumps_from or not deal.hides_trumps):
            return None  # the table saw them, and the record did not
        if is_missing:
            trumps = _likeliest_trumps(deal, dealt[deal.bidder])
        elif trumps and not trumps.card and deal.trump_card_from_hand:
            trumps = _with_its_card(deal, trumps, dealt[deal.bidder])
        past = cls(played, dealt, list(_steps_of(played)), trumps, is_missing)
        return past if past._replays_alike() else None

    def hands_before(self, step: int) -> DealtHands:
        deal = self.played.deal
        hands = DealtHands(begin(deal.setup, deal.opening), self.dealt)
        hands.trumps = self.trumps
        for event in self.steps[:step]:
            hands.say(event)
            hands.turn_up_if_due()
        return hands

    def replayed(self) -> Deal:
        """All its steps, as the judge reads them."""
        return replay(self.played.deal.setup, self.hands_before(len(self.steps)).events)

    def step_of_play(self, place: int) -> int:
        """Where that card's turn began, which is at its player's request for trumps, if any."""
        step = [n for n, event in enumerate(self.steps) if event.verb is Verb.PLAY][place]
        before = self.steps[step - 1]
        has_asked = step and before.verb is Verb.ASK and before.seat == self.steps[step].seat
        return step - 1 if has_asked else step

    def is_bidding(self, step: Event) -> bool:
        """Whether it comes before the hands are whole."""
        return step.verb in (*AUCTION, *variant_of(self.played.deal.setup).early_calls)

    def first_step_in_play(self) -> int:
        """After the bidding, when every hand is whole."""
        bidding = (n for n, event in enumerate(self.steps, 1) if self.is_bidding(event))
        return max(bidding, default=0)

    def first_irregular_step(self) -> int:
        """That of the first offence, after which the rules' own play cannot be taken up."""
        deal, findings = self.played.deal, self.played.verdict.findings
        first = min((finding.offending.order for finding in findings), default=None)
        if first is None:
            return len(self.steps)
        plays_before = sum(play.order < first for play in deal.plays)
        if plays_before == len(deal.plays):
            return len(self.steps)
        step = self.step_of_play(plays_before)
        is_a_card = deal.plays[plays_before].order == first
        follows_a_request = self.steps[step].verb is Verb.ASK
        return step + 1 if is_a_card and follows_a_request else step

    def _replays_alike(self) -> bool:
        real = self.played.deal
        try:
            again = self.replayed()
        except ImpossibleError:
            return False
        tricks = range(1, real.trick_number)
        same_winners = all(real.winner(number) == again.winner(number) for number in tricks)
        return same_winners and (again.bidder, again.bid) == (real.bidder, real.bid)


def _cards_dealt(deal: Deal) -> dict[str, list[Card]] | None:
    dealt: dict[str, list[Card]] = {seat: [] for seat in deal.setup.game.seats}
    for seen in (*deal.plays, *deal.held.values()):
        if seen.card is None:
            return None
        if seen.card not in dealt[seen.seat]:
            dealt[seen.seat].append(seen.card)
    has_them_all = all(len(dealt[seat]) >= deal.final_trick for seat in deal.game.seats)
    return dealt if has_them_all else None


def _trumps_shown(played: Played) -> Event | None:
    """By the end of the deal, or after it."""
    deal = played.deal
    if deal.game.trump_card is TrumpCard.NEVER:
        return None
    reveals = (event for event in reversed(played.events) if event.verb is Verb.REVEAL)
    shown = deal.reveal.event if deal.reveal else next(reveals, None)
    return Event(Verb.REVEAL, card=shown.card, suit=shown.suit) if shown else None


def _likeliest_trumps(deal: Deal, bidders_cards: Sequence[Card]) -> Event:
    def strength(suit: str) -> tuple[int, int]:
        cards = [card for card in bidders_cards if card.suit == suit]
        return len(cards), sum(map(deal.game.points, cards))

    guess = Event(Verb.REVEAL, suit=max(SUITS, key=strength))
    return _with_its_card(deal, guess, bidders_cards) if deal.trump_card_from_hand else guess


def _with_its_card(deal: Deal, trumps: Event, bidders_cards: Sequence[Card]) -> Event:
    """It is taken to be the last of that suit that the bidder played."""
    of_the_suit = [card for card in bidders_cards if card.suit == trumps.suit]
    return Event(Verb.REVEAL, card=of_the_suit[-1] if of_the_suit else None, suit=trumps.suit)


def _steps_of(played: Played) -> Iterator[Event]:
    """The opening calls come first, even if they were written down late."""
    deal = played.deal
    variant = variant_of(deal.setup)
    for event in played.events:
        is_too_late = event.verb in variant.stake_calls and played.verdict.stake == 1
        if event.verb in variant.opening_calls and not is_too_late:
            yield Event(event.verb, event.seat, number=event.number)
    in_play = []  # each with its order in the deal
    for moment in (*deal.plays, *deal.said(*variant.calls_in_play)):
        event = Event(moment.event.verb, moment.seat, moment.card, number=moment.event.number)
        in_play.append((moment.order, event))
    for request in deal.requests:
        if request.proper:
            in_play.append((request.moment.order, Event(Verb.ASK, request.seat)))
    yield from (event for _, event in sorted(in_play, key=lambda step: step[0]))
