"""What a deal of Twenty-Nine has of its own: the auction, and trumps that start hidden."""

from collections.abc import Sequence

from referee.cards import SUITS, Card
from referee.errors import ImpossibleError
from referee.events import NO_TRUMPS, Event, Verb
from referee.games.twenty_nine import options
from referee.games.twenty_nine.auction import Auction, last_trick_points
from referee.messages import Message, cited
from referee.rules.cardplay import Holding
from referee.rules.deal import Deal, PlayRules
from referee.rules.moments import Moment, Request
from referee.rules.setup import Setup


class TwentyNineDeal(Deal):
    """A deal of Twenty-Nine."""

    def __init__(self, setup: Setup, opening: Event) -> None:
        super().__init__(setup, opening)
        self.auction = Auction(setup, self.dealer)
        self.alone: str | None = None  # who declared a single hand
        self._auction_written_late = False
        self._first_proper_request: Moment | None = None

    @property
    def bids(self) -> range:
        return self.auction.bids

    @property
    def bidder(self) -> str | None:
        if self.alone:
            return self.alone
        contract = self.auction.contract
        return contract.seat if contract else None

    @property
    def bid(self) -> int | None:
        contract = self.auction.contract
        return contract.bid if contract and not self.alone else None

    @property
    def to_bid(self) -> str | None:
        return self.auction.turn

    @property
    def first_leader(self) -> str | None:
        """The dealer's left, unless a house rule for four players says otherwise (T10, T14)."""
        game = self.setup.game
        who = self.setup.rule(options.FIRST_LEAD) if game.has_partners else "left"
        if self.alone or who == "bidder":
            return self.bidder
        return game.seat_before(self.dealer) if who == "left" else game.seat_after(self.dealer)

    @property
    def play_rules(self) -> PlayRules:
        setup = self.setup
        return PlayRules(
            must_ask=setup.on(options.MUST_ASK),
            asker_must_trump=setup.on(options.ASKER_MUST_TRUMP),
            trumps_only_after_reveal=setup.rule(options.REVEAL_TRICK) == "later",
            no_hidden_lead=setup.rule(options.HIDDEN_LEAD) == "banned",
        )

    @property
    def last_trick_worth(self) -> int:
        return last_trick_points(self.setup)

    @property
    def over(self) -> bool:
        single_hand_lost = self.alone is not None and self.first_trick_lost(self.alone) is not None
        return super().over or self.auction.passed_out or single_hand_lost

    @property
    def hides_trumps(self) -> bool:
        return not self.alone

    @property
    def trumps_from(self) -> Moment | None:
        """When trumps came into force: at the request, even if the card was turned late."""
        if self.reveal is None:
            return self._first_proper_request
        last = self.requests[-1] if self.requests else None
        return last.moment if last and last.proper else self.reveal

    @property
    def trump_card_from_hand(self) -> bool:
        """Whether the bidder is known to have laid a card of their own face down (T11, T15)."""
        turned = self.reveal is not None and self.reveal.card in self.game.pack
        declared = not self.game.has_partners or bool(self.first_said(Verb.SEVENTH_CARD))
        return (turned or declared) and not self.alone and self.trump != NO_TRUMPS

    def possible_trumps(self, shown_late: str | None = None) -> Sequence[str | None]:
        if self.alone:
            return [None]
        if known := self.trump or shown_late:
            return [known]
        return [*SUITS, NO_TRUMPS] if self.setup.on(options.NO_TRUMP) else SUITS

    def in_hand(self, seat: str, when: Moment) -> Holding:
        """The card that lay face down at `when` is left out, or whichever might be it (T12)."""
        holding = super().in_hand(seat, when)
        returned = self._trump_card_returned()
        if self.alone or (returned is not None and when.order > returned):
            return holding
        if self.reveal and self.reveal.card:
            return self._without_trump_card(holding, self.reveal.card)
        # Until it is seen, the card of a four-player deal may turn out to be from the hand.
        presumed = self.trump_card_from_hand or self.setup.on(options.SEVENTH_CARD)
        if self.bidder not in (None, seat) or (self.reveal and not presumed):
            return holding
        played_since = []
        if presumed and returned is not None:
            played_since = [play for play in holding.seen if play.order > returned]
        return self._without_any_that_may_be_it(holding, played_since)

    def _without_trump_card(self, holding: Holding, card: Card) -> Holding:
        seen = [play for play in holding.seen if play.card != card]
        is_unseen = card in self.game.pack and card not in self.played and card not in self.held
        return Holding(seen, holding.unseen - 1 if is_unseen else holding.unseen)

    def _without_any_that_may_be_it(self, holding: Holding, played_since: list[Moment]) -> Holding:
        if self.trump is None:  # the first of each suit is spared, since any might be it
            spared = list({play.suit: play for play in reversed(played_since)}.values())
        else:
            spared = [play for play in played_since if play.suit == self.trump][:1]
        may_be_unseen = self.trump is None or not spared
        seen = [play for play in holding.seen if play not in spared]
        return Holding(seen, holding.unseen - 1 if may_be_unseen else holding.unseen)

    def infer(self) -> None:
        """If nobody asked, the bidder's last card was the trump card (T13)."""
        super().infer()
        if not self.played_out or not self.trump_card_from_hand or self.trumps_from:
            return
        last_trick = self.tricks[-1]
        for play in last_trick:
            if play.seat == self.bidder and play.card:
                turned = Event(Verb.REVEAL, card=play.card, suit=play.card.suit)
                self.reveal = Moment(turned, last_trick[0].order - 1, self.game.tricks)
                self._winners.clear()

    def _trump_card_returned(self) -> int | None:
        """The last moment at which it lay face down."""
        if known := self.reveal or self.trumps_from:
            return known.order
        return self.tricks[-1][0].order - 1 if len(self.tricks) == self.game.tricks else None

    def _is_trump(self, play: Moment) -> bool | None:
        """None is before the request, and a house rule says which are in that trick (T3, T6)."""
        since = self.trumps_from
        if since is None or play.trick < since.trick:
            return False
        if play.order < since.order and self.setup.rule(options.REVEAL_TRICK) == "later":
            return False
        return super()._is_trump(play)

    def _add_own(self, moment: Moment) -> None:
        event = moment.event
        if event.verb in (Verb.BID, Verb.PASS, Verb.CONTRACT):
            self._bid(event)
        elif event.verb in (Verb.DOUBLE, Verb.REDOUBLE):
            self._double(event)
        elif event.verb in (Verb.ASK, Verb.REVEAL) and self.alone:
            self.notes.append(Message("A single hand has no trumps to ask for."))
        elif event.verb is Verb.ASK:
            self._ask(moment)
        elif event.verb is Verb.REVEAL:
            self._reveal(moment)
        elif event.verb in (Verb.SINGLE_HAND, Verb.SEVENTH_CARD):
            self._declare(moment)
        elif event.verb is Verb.PAIR:
            self._say(moment)
        else:
            super()._add_own(moment)

    def _bid(self, event: Event) -> None:
        self._auction_written_late |= bool(self.tricks)
        if event.verb is Verb.CONTRACT:
            self.auction.close_with(event.seat, event.number)
            return
        turn = self.auction.turn
        if event.verb is Verb.BID:
            self.auction.bid(event.seat, event.number)
        else:
            self.auction.pass_(event.seat)
        if turn not in (None, event.seat):
            self.notes.append(
                Message(
                    "{name} spoke out of turn in the auction.", name=self.setup.name(event.seat)
                )
            )

    def _double(self, event: Event) -> None:
        in_time = not self.tricks or self._auction_written_late
        answers = self.setup.on(options.REDOUBLE) and self.auction.is_bidding_side(event.seat)
        if event.verb is Verb.REDOUBLE or answers:
            self._require(options.REDOUBLE, event)
            self.auction.redouble(event.seat, in_time)
        else:
            self.auction.double(event.seat, in_time)
        if not in_time:
            name = self.setup.name(event.seat)
            self.notes.append(
                cited(
                    Message("{name} doubled after the first lead, which is too late.", name=name),
                    "T18",
                )
            )

    def _declare(self, moment: Moment) -> None:
        event = moment.event
        if event.verb is Verb.SEVENTH_CARD:
            self._require(options.SEVENTH_CARD, event)
            if self.bidder not in (None, event.seat):
                raise ImpossibleError(
                    Message("only the bidder may take the seventh card for trumps")
                )
        else:
            self._require(options.SINGLE_HAND, event)
            if self.tricks or self.alone:
                raise ImpossibleError(
                    Message("one player may declare a single hand, before the first lead")
                )
            self.alone = event.seat
            self.game = self.game.played_alone_by(event.seat)
        self._say(moment)

    def _ask(self, moment: Moment) -> None:
        if self.reveal is None and not self.played_out:  # P5: asking afterwards is no offence
            on_turn = self.turn if self.open_trick else None
            self.requests.append(Request(moment, moment.seat, on_turn))
            if self.requests[-1].proper:
                self._first_proper_request = self._first_proper_request or moment

    def _reveal(self, moment: Moment) -> None:
        if moment.event.suit == NO_TRUMPS and not self.setup.on(options.NO_TRUMP):
            raise ImpossibleError(
                Message(
                    "this match always has trumps; it needs: {rule}",
                    rule=options.NO_TRUMP.switched_on,
                )
            )
        if self.reveal:
            if moment.event.suit != self.trump:
                raise ImpossibleError(
                    Message(
                        "trumps were already revealed in trick {trick}", trick=self.reveal.trick
                    )
                )
            return
        if moment.card and moment.card in self.game.pack:
            self._check_unplayed(moment.card)
        if self.played_out:
            self.notes.append(Message("The trump card was shown only after the last trick."))
            return
        latest = self.requests[-1] if self.requests else None
        asked = latest is not None and (latest.proper or latest.moment.trick == moment.trick)
        if not asked and self.open_trick and (turn := self.turn):
            self.requests.append(Request(moment, turn, turn, inferred=True))
        self.reveal = moment
