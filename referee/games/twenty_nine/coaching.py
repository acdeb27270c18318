"""Twenty-Nine's bidding and calls, for the coach."""

from collections.abc import Iterator, Sequence

from referee.cards import SUITS, pair_in
from referee.events import NO_TRUMPS, Event, Verb
from referee.games.twenty_nine import options
from referee.games.twenty_nine.auction import DOUBLED, UNDOUBLED
from referee.games.twenty_nine.deal import TwentyNineDeal
from referee.games.twenty_nine.pairs import earliest_pair, target_of
from referee.rules.coaching import (
    FIRST_CARDS,
    Calibration,
    ChoseTrumps,
    Claim,
    Clue,
    Coaching,
    Meld,
    NotTrumps,
    Odds,
    Opinion,
    Stage,
    Strength,
    Turn,
    Turns,
)
from referee.rules.dealt_hands import DealtHands

_PAIR = "KQ"
_SEVENTH = 6  # its place among a player's cards

# What the auction says of a hand.
_WON_IT, _EACH_STEP, _MOST_STEPS = 3.5, 1.1, 6
_BID_AND_LOST, _ONLY_PASSED, _DOUBLED, _ALONE = 4.0, -2.5, 5.0, 14.0

_PAIR_GETS_SHOWN = 0.6  # the chance, while trumps are hidden
# The chances at which each is worth while. A contract that is left to the others mostly makes.
_OPENING, _OVER_AN_OPPONENT, _OVER_A_PARTNER = 0.5, 0.48, 0.72
_TO_DOUBLE, _TO_REDOUBLE, _TO_PLAY_ALONE = 0.65, 0.75, 0.7


class TwentyNineCoaching(Coaching[TwentyNineDeal]):
    """The auction, hidden trumps, doubles, the single hand and the pair."""

    calibration = {4: Calibration(1.3, 0.25), 2: Calibration(0.1, 0.5)}

    def clues(self, deal: TwentyNineDeal) -> Iterator[Clue]:
        if deal.alone:
            yield Strength(deal.alone, _ALONE)
            return
        yield from _from_the_auction(deal)
        if deal.bidder and not deal.said(Verb.SEVENTH_CARD):
            yield ChoseTrumps(deal.bidder)
        if deal.play_rules.no_hidden_lead and deal.trumps_from is None:
            yield from _from_the_bidders_leads(deal)
        could_show_a_pair = deal.game.has_partners and not deal.said(Verb.PAIR)
        for seat in deal.game.seats if could_show_a_pair else ():
            since = earliest_pair(deal, seat)
            if since is not None and any(
                play.order > since for play in deal.plays if play.seat == seat
            ):
                yield Claim(seat, _PAIR, True, since, was_made=False)

    def melds(self, deal: TwentyNineDeal) -> Iterator[Meld]:
        if deal.bid is None or deal.trumps_from or not deal.game.has_partners:
            return
        for seat in deal.game.seats:
            worth = abs((target_of(deal, seat) or deal.bid) - deal.bid)
            yield Meld(seat, _PAIR, True, worth, _PAIR_GETS_SHOWN)

    def lone_player(self, deal: TwentyNineDeal) -> str | None:
        return deal.alone

    def hidden_choices(self, deal: TwentyNineDeal) -> Sequence[str]:
        return [NO_TRUMPS] if deal.setup.on(options.NO_TRUMP) and deal.game.has_partners else []

    def opening(self, hands: DealtHands) -> Turns:
        deal = _own(hands)
        auction = deal.auction
        hands.picked_up = FIRST_CARDS
        while seat := auction.turn:
            bids = [bid for bid in auction.bids if bid >= auction.lowest_bid(seat)]
            may_pass = [] if auction.dealer_must_bid else [Event(Verb.PASS, seat)]
            offered = [*may_pass, *(Event(Verb.BID, seat, number=bid) for bid in bids)]
            hands.say((yield Turn(seat, Stage.BID, offered)))
        if bidder := deal.bidder:
            chosen = yield Turn(bidder, Stage.TRUMPS, self._trumps_to_choose(hands, bidder))
            if chosen.verb is Verb.SEVENTH_CARD:
                hands.say(chosen)
                card = hands.dealt[bidder][_SEVENTH]
                chosen = Event(Verb.REVEAL, card=card, suit=card.suit)
            hands.trumps = chosen
        hands.picked_up = deal.game.hand

    def _trumps_to_choose(self, hands: DealtHands, bidder: str) -> list[Event]:
        deal = _own(hands)
        if deal.game.has_partners:
            offered = [
                Event(Verb.REVEAL, suit=suit) for suit in (*SUITS, *self.hidden_choices(deal))
            ]
        else:
            offered = [Event(Verb.REVEAL, card=card, suit=card.suit) for card in hands.hand(bidder)]
        if deal.setup.on(options.SEVENTH_CARD):
            offered.append(Event(Verb.SEVENTH_CARD, bidder))
        return offered

    def calls_open(self, hands: DealtHands, seat: str) -> list[Event]:
        deal = _own(hands)
        if deal.bidder is None or deal.alone:
            return []
        is_for_four = deal.game.has_partners  # the rule book gives two no pair and no double
        if deal.plays:
            return [Event(Verb.PAIR, seat)] if is_for_four and _may_show_a_pair(hands, seat) else []
        stake, is_bidding = deal.auction.stake, deal.auction.is_bidding_side(seat)
        allowed = {
            Verb.DOUBLE: stake == UNDOUBLED and not is_bidding and is_for_four,
            Verb.REDOUBLE: stake == DOUBLED and is_bidding and deal.setup.on(options.REDOUBLE),
            Verb.SINGLE_HAND: stake == UNDOUBLED and deal.setup.on(options.SINGLE_HAND),
        }
        return [Event(verb, seat) for verb, is_allowed in allowed.items() if is_allowed]

    def chance_worth_a_bid(self, deal: TwentyNineDeal, seat: str) -> float:
        if deal.bidder in (None, seat):
            return _OPENING
        return _OVER_A_PARTNER if deal.auction.is_bidding_side(seat) else _OVER_AN_OPPONENT

    def opinion(self, call: Event, odds: Odds) -> Opinion:
        if call.verb is Verb.PAIR:
            return Opinion(is_advised=True)
        if call.verb is Verb.SINGLE_HAND:
            chance = odds.of_every_trick(call)
            return Opinion(chance >= _TO_PLAY_ALONE, chance)
        made = odds.of_the_contract()
        if call.verb is Verb.DOUBLE:
            return Opinion(1 - made >= _TO_DOUBLE, 1 - made)
        return Opinion(made >= _TO_REDOUBLE, made)


def _own(hands: DealtHands) -> TwentyNineDeal:
    assert isinstance(hands.deal, TwentyNineDeal)
    return hands.deal


def _from_the_auction(deal: TwentyNineDeal) -> Iterator[Strength]:
    auction = deal.auction
    for seat in deal.game.seats:
        if seat == deal.bidder and deal.bid:
            steps = min(deal.bid - auction.bids[0], _MOST_STEPS)
            was_forced = not steps and auction.bidders <= {seat} and seat == deal.dealer
            yield Strength(seat, 0 if was_forced else _WON_IT + _EACH_STEP * steps)
        elif seat in auction.bidders:
            yield Strength(seat, _BID_AND_LOST)
        elif seat in auction.passed:
            yield Strength(seat, _ONLY_PASSED)
    if auction.doubler:
        yield Strength(auction.doubler, _DOUBLED)


def _from_the_bidders_leads(deal: TwentyNineDeal) -> Iterator[NotTrumps]:
    """A suit that the bidder was first to lead, and then played another."""
    led: set[str | None] = set()
    own = [play for play in deal.plays if play.seat == deal.bidder]
    for lead, *_ in deal.tricks:
        had_another = any(play.order > lead.order and play.suit != lead.suit for play in own)
        if lead.seat == deal.bidder and lead.suit and lead.suit not in led and had_another:
            yield NotTrumps(lead.suit)
        led.add(lead.suit)


def _may_show_a_pair(hands: DealtHands, seat: str) -> bool:
    deal = _own(hands)
    if deal.trump not in SUITS or deal.said(Verb.PAIR) or earliest_pair(deal, seat) is None:
        return False
    return set(pair_in(deal.trump)) <= set(hands.hand(seat))
