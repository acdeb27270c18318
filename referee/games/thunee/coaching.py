"""Thunee's bidding and calls, for the coach."""

from collections.abc import Iterator, Sequence

from referee.cards import SUITS, Card
from referee.events import Event, Verb
from referee.games.thunee import options
from referee.games.thunee.bidding import BIDS, TOP_BID
from referee.games.thunee.deal import JODHIS, JODHIS_IN_TRUMPS, ThuneeDeal
from referee.games.thunee.jodhis import tricks_for_jodhi
from referee.rules.coaching import (
    FIRST_CARDS,
    PASS,
    Calibration,
    ChoseTrumps,
    Claim,
    Clue,
    Coaching,
    Meld,
    Odds,
    Opinion,
    Stage,
    Strength,
    Turn,
    Turns,
)
from referee.rules.dealt_hands import DealtHands

_KING_AND_QUEEN = "KQ"
_PLAIN_JODHI, _TRUMP_JODHI = 20, 40
_WITH_THE_JACK = 10  # more

# What the bidding says of a hand.
_BID, _EACH_TEN, _MOST_TENS, _THUNEE = 5.0, 0.8, 6, 14.0

# The chance of getting to call a jodhi, by the tricks that the side has won so far.
_JODHI_GETS_CALLED = (0.85, 0.4, 0.55)
# The chances at which each is worth while. A bid that fails mostly costs two balls.
_TO_BID, _TO_BID_FOR_ONE_BALL, _TO_CALL_THUNEE = 0.62, 0.45, 0.7


class ThuneeCoaching(Coaching[ThuneeDeal]):
    """Raising for trumps, Thunee, jodhis, Double and Khanuck."""

    calibration = {4: Calibration(12, 16), 2: Calibration(-4, 3)}

    def clues(self, deal: ThuneeDeal) -> Iterator[Clue]:
        if deal.thunee:
            if deal.thunee.event.verb is not Verb.ROYALS:
                yield Strength(deal.thunee.seat, _THUNEE)
            yield ChoseTrumps(deal.thunee.seat)
            return
        if deal.bid:
            yield Strength(deal.maker, _BID + _EACH_TEN * min(deal.bid // 10, _MOST_TENS))
        if not deal.said(Verb.LAST_CARD):
            yield ChoseTrumps(deal.maker)
        hand = deal.hand_of(deal.current_trick)
        calls = [call for call in deal.said(Verb.JODHI) if call.trick in hand]
        for call in calls:
            value = call.event.number
            yield Claim(call.seat, JODHIS[value], value in JODHIS_IN_TRUMPS, call.order, True)
        for seat in set(deal.game.seats) - {call.seat for call in calls}:
            passed = [n for n in tricks_for_jodhi(deal, seat, hand) if n < len(deal.tricks)]
            for in_trumps in (True, False) if passed else ():
                order = deal.tricks[passed[0] - 1][-1].order
                yield Claim(seat, _KING_AND_QUEEN, in_trumps, order, was_made=False)

    def melds(self, deal: ThuneeDeal) -> Iterator[Meld]:
        hand = deal.hand_of(deal.current_trick)
        called = {call.seat for call in deal.said(Verb.JODHI) if call.trick in hand}
        for seat in deal.game.seats:
            won = sum(deal.side_that_won(number) == deal.game.side_of(seat) for number in hand)
            if deal.thunee or seat in called or won >= len(_JODHI_GETS_CALLED):
                continue
            for in_trumps, worth in ((False, _PLAIN_JODHI), (True, _TRUMP_JODHI)):
                yield Meld(seat, _KING_AND_QUEEN, in_trumps, worth, _JODHI_GETS_CALLED[won])

    def lone_player(self, deal: ThuneeDeal) -> str | None:
        return deal.thunee.seat if deal.thunee else None

    def opening(self, hands: DealtHands) -> Turns:
        """There are no turns at a real table. Here the maker's opponents are asked in order."""
        deal = _own(hands)
        hands.picked_up = FIRST_CARDS
        waiting = _opponents_of_the_maker(deal)
        while waiting and (bids := _raises(deal)):
            seat = waiting.pop(0)
            offered = [PASS, *(Event(Verb.BID, seat, number=bid) for bid in bids)]
            if (chosen := (yield Turn(seat, Stage.BID, offered))) != PASS:
                hands.say(chosen)
                waiting = _opponents_of_the_maker(deal)

        first_cards = hands.hand(deal.maker)
        offered = [Event(Verb.REVEAL, card=card, suit=card.suit) for card in first_cards]
        if len({card.suit for card in first_cards}) == len(SUITS):
            offered.append(Event(Verb.LAST_CARD, deal.maker))
        chosen = yield Turn(deal.maker, Stage.TRUMPS, offered)
        hands.picked_up = deal.game.hand
        if chosen.verb is Verb.LAST_CARD:
            hands.say(chosen)
            card = hands.hand(deal.maker)[-1]
            chosen = Event(Verb.REVEAL, card=card, suit=card.suit)
        hands.trumps = chosen

    def callers(self, deal: ThuneeDeal) -> Sequence[str]:
        makers = deal.game.side_of(deal.maker)
        return sorted(deal.game.round_from(deal.maker), key=lambda seat: seat not in makers)

    def calls_open(self, hands: DealtHands, seat: str) -> list[Event]:
        deal = _own(hands)
        if deal.thunee:
            return []
        if not deal.plays:
            verbs = [Verb.THUNEE, *([Verb.ROYALS] if deal.setup.on(options.ROYALS) else [])]
            has_one_suit = len({card.suit for card in hands.hand(seat)}) == 1
            return [] if has_one_suit else [Event(verb, seat) for verb in verbs]
        if deal.trick_number == deal.game.tricks:
            return [Event(verb, seat) for verb in _last_calls(deal, seat)]
        return [
            Event(Verb.JODHI, seat, number=value) for value in _uncalled_jodhis(hands, seat)[:1]
        ]

    def chance_worth_a_bid(self, deal: ThuneeDeal, seat: str) -> float:
        return _TO_BID if deal.setup.rule(options.TWO_BALLS) == "any-bid" else _TO_BID_FOR_ONE_BALL

    def opinion(self, call: Event, odds: Odds) -> Opinion:
        if call.verb is Verb.JODHI:
            return Opinion(is_advised=True)
        if call.verb in (Verb.DOUBLE, Verb.KHANUCK):
            chance, gain = odds.of_a_last_call(call)
            return Opinion(gain > 0, chance)
        chance = odds.of_every_trick(call)
        return Opinion(chance >= _TO_CALL_THUNEE, chance)


def _own(hands: DealtHands) -> ThuneeDeal:
    assert isinstance(hands.deal, ThuneeDeal)
    return hands.deal


def _opponents_of_the_maker(deal: ThuneeDeal) -> list[str]:
    makers = deal.game.side_of(deal.maker)
    return [seat for seat in deal.game.round_from(deal.maker) if seat not in makers]


def _raises(deal: ThuneeDeal) -> list[int]:
    standing = deal.bidding.bid
    return [bid for bid in BIDS if bid > standing and (bid < TOP_BID or standing == BIDS[-2])]


def _last_calls(deal: ThuneeDeal, seat: str) -> Iterator[Verb]:
    if seat != deal.turn or deal.said(Verb.DOUBLE, Verb.KHANUCK):
        return
    side = deal.game.side_of(seat)
    earlier = range(1, deal.game.tricks)
    if not deal.open_trick and all(deal.side_that_won(number) == side for number in earlier):
        yield Verb.DOUBLE
    if any(call.seat in side for call in deal.said(Verb.JODHI)):
        yield Verb.KHANUCK


def _uncalled_jodhis(hands: DealtHands, seat: str) -> list[int]:
    """The values that this seat holds, if it is the moment to call them."""
    deal, just_won = _own(hands), hands.deal.trick_number - 1
    hand = deal.hand_of(deal.current_trick)
    if deal.open_trick or just_won not in tricks_for_jodhi(deal, seat, hand):
        return []
    calls = [call for call in deal.said(Verb.JODHI) if call.seat == seat and call.trick in hand]
    is_at_a_later_trick = any(call.trick < just_won for call in calls)
    values = _jodhis_in(hands.hand(seat), deal.trump)
    # All that it held were there to be called at its side's first trick.
    return [] if is_at_a_later_trick else values[len(calls) :]


def _jodhis_in(cards: Sequence[Card], trump: str | None) -> list[int]:
    """The greatest first."""
    values = []
    for suit in SUITS:
        if all(Card(rank, suit) in cards for rank in _KING_AND_QUEEN):
            value = _TRUMP_JODHI if suit == trump else _PLAIN_JODHI
            values.append(value + _WITH_THE_JACK * (Card("J", suit) in cards))
    return sorted(values, reverse=True)
