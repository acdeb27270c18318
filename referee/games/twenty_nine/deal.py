"""What a deal of Twenty-Nine has of its own: the auction, and trumps that start hidden."""

from dataclasses import dataclass

from referee.errors import ImpossibleError
from referee.events import NO_TRUMPS, Event, Verb
from referee.games.twenty_nine.auction import Auction
from referee.messages import Message
from referee.rules import options
from referee.rules.deal import Deal
from referee.rules.moments import Moment
from referee.rules.setup import Setup


@dataclass(frozen=True)
class Request:
    moment: Moment
    seat: str
    on_turn: str | None  # None when no card had been led
    inferred: bool = False  # only the reveal was recorded

    @property
    def proper(self) -> bool:
        return self.seat == self.on_turn


class TwentyNineDeal(Deal):
    def __init__(self, setup: Setup, opening: Event) -> None:
        super().__init__(setup, opening)
        self.auction = Auction(setup, self.dealer)
        self.requests: list[Request] = []
        self.alone: str | None = None  # who declared a single hand
        self._auction_written_late = False

    @property
    def bidder(self) -> str | None:
        return self.alone or (contract[0] if (contract := self.auction.contract) else None)

    @property
    def bid(self) -> int | None:
        return contract[1] if (contract := self.auction.contract) and not self.alone else None

    @property
    def trump(self) -> str | None:
        return self.reveal.event.suit if self.reveal else None

    @property
    def first_leader(self) -> str | None:
        """T14, and T10 for two players."""
        game = self.setup.game
        who = self.setup.rule(options.FIRST_LEAD) if game.partners else "left"
        if self.alone or who == "bidder":
            return self.bidder
        return game.left_of(self.dealer) if who == "left" else game.right_of(self.dealer)

    @property
    def over(self) -> bool:
        lost = self.alone and any(self.winner(n) not in (None, self.alone) for n in self.hand_of(1))
        return super().over or self.auction.passed_out or bool(lost)

    @property
    def trumps_from(self) -> Moment | None:
        """When trumps came into force: at the request, even if the card was turned late."""
        if self.reveal is None:
            return next((asked.moment for asked in self.requests if asked.proper), None)
        last = self.requests[-1] if self.requests else None
        return last.moment if last and last.proper else self.reveal

    @property
    def trump_card_from_hand(self) -> bool:
        """Whether the bidder is known to have laid a card of their own face down (T11, T15)."""
        turned = self.reveal is not None and self.reveal.card in self.game.pack
        declared = not self.game.partners or bool(self.said(Verb.SEVENTH_CARD))
        return (turned or declared) and not self.alone and self.trump != NO_TRUMPS

    def in_hand(self, seat: str, when: Moment) -> tuple[list[Moment], int]:
        """T12: the card that lay face down at `when` is left out, or whichever card might be it."""
        later, to_come = super().in_hand(seat, when)
        returned = self._trump_card_returned()
        if self.alone or (returned is not None and when.order > returned):
            return later, to_come
        if self.reveal and (card := self.reveal.card):
            unplayed = card in self.game.pack and card not in (*self.played, *self.held)
            return [play for play in later if play.card != card], to_come - unplayed
        # Until it is seen, the card of a four-player deal may turn out to be from the hand.
        presumed = self.trump_card_from_hand or self.setup.on(options.SEVENTH_CARD)
        if self.bidder not in (None, seat) or (self.reveal and not presumed):
            return later, to_come
        since = [p for p in later if presumed and returned is not None and p.order > returned]
        if self.trump is None:  # one of each suit is spared, since any might be it
            spared = list({play.suit: play for play in reversed(since)}.values())
            return [play for play in later if play not in spared], to_come - 1
        spared = [play for play in since if play.suit == self.trump][:1]
        return [play for play in later if play not in spared], to_come - (not spared)

    def infer(self) -> None:
        super().infer()
        if self.played_out and self.trump_card_from_hand and not self.trumps_from:
            for last in self.tricks[-1]:
                if last.seat == self.bidder and last.card:  # T13
                    turned = Event(Verb.REVEAL, card=last.card, suit=last.card.suit)
                    self.reveal = Moment(turned, self.tricks[-1][0].order - 1, self.game.tricks)
                    self._winners.clear()

    def _trump_card_returned(self) -> int | None:
        """The last moment at which it lay face down."""
        if known := self.reveal or self.trumps_from:
            return known.order
        return self.tricks[-1][0].order - 1 if len(self.tricks) == self.game.tricks else None

    def _is_trump(self, play: Moment) -> bool | None:
        """T3 and T6."""
        since = self.trumps_from
        if since is None or play.trick < since.trick:
            return False
        if play.order < since.order and self.setup.rule(options.REVEAL_TRICK) == "later":
            return False
        return None if self.reveal is None else bool(play.card and play.card.suit == self.trump)

    def _call(self, moment: Moment) -> None:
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
            self._said.append(moment)
        else:
            raise self._lacks(event)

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
            self._needs(options.REDOUBLE, event)
            self.auction.redouble(event.seat, in_time)
        else:
            self.auction.double(event.seat, in_time)
        if not in_time:
            name = self.setup.name(event.seat)
            self.notes.append(
                Message("{name} doubled after the first lead, which is too late (T18).", name=name)
            )

    def _declare(self, moment: Moment) -> None:
        event = moment.event
        if event.verb is Verb.SEVENTH_CARD:
            self._needs(options.SEVENTH_CARD, event)
            if self.bidder not in (None, event.seat):
                raise ImpossibleError(
                    Message("only the bidder may take the seventh card for trumps")
                )
        else:
            self._needs(options.SINGLE_HAND, event)
            if self.tricks or self.alone:
                raise ImpossibleError(
                    Message("one player may declare a single hand, before the first lead")
                )
            self.alone, self.game = event.seat, self.game.played_alone_by(event.seat)
        self._said.append(moment)

    def _ask(self, moment: Moment) -> None:
        if self.reveal is None and not self.played_out:  # P5: asking afterwards is no offence
            on_turn = self.turn if self.open_trick else None
            self.requests.append(Request(moment, moment.seat, on_turn))

    def _reveal(self, moment: Moment) -> None:
        if moment.event.suit == NO_TRUMPS and not self.setup.on(options.NO_TRUMP):
            raise ImpossibleError(
                Message("this match always has trumps; it needs: option no-trump on")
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
        asked = any(r.proper or r.moment.trick == moment.trick for r in self.requests[-1:])
        if not asked and self.open_trick and (turn := self.turn):
            self.requests.append(Request(moment, turn, turn, inferred=True))
        self.reveal = moment
