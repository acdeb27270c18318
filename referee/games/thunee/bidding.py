"""Bidding for the right to make trumps: H3 and H4."""

from referee.errors import ImpossibleError
from referee.messages import Message
from referee.rules.setup import Setup

TOP_BID = 104
BIDS = (*range(10, 101, 10), TOP_BID)


class Bidding:
    """Who makes trumps so far, and at what bid. There are no turns."""

    def __init__(self, setup: Setup, dealer: str) -> None:
        self._setup = setup
        self._game = setup.game
        self._unbid_maker = self.maker = self._game.seat_after(dealer)
        self._closed = False
        self.bid = 0
        self.tied = False  # partners called at once, and the dealer's choice is not recorded

    def raise_to(self, seat: str, bid: int) -> None:
        self._check(bid)
        if self._closed:
            raise ImpossibleError(
                Message(
                    "{seat} cannot bid, because the bidding is over", seat=self._setup.who(seat)
                )
            )
        if seat == self._game.partner_of(self.maker) and bid == self.bid and not self.tied:
            self.bid = next((step for step in BIDS if step > bid), bid)
            self.tied = True
            return
        if seat in self._game.side_of(self.maker):
            raise ImpossibleError(
                Message(
                    "only an opponent of the trump maker, {maker}, may raise",
                    maker=self._setup.who(self.maker),
                )
            )
        if bid <= self.bid:
            raise ImpossibleError(
                Message("a bid of {bid} does not beat {standing}", bid=bid, standing=self.bid)
            )
        if bid == TOP_BID and self.bid != BIDS[-2]:
            raise ImpossibleError(
                Message("{bid} can be called only over {standing}", bid=bid, standing=BIDS[-2])
            )
        self._give_to(seat, bid)

    def close_with(self, seat: str, bid: int) -> None:
        if bid or seat != self._unbid_maker:
            self._check(bid)
        makers = self._game.side_of(self.maker) if self.tied else self.maker
        confirms = bid == self.bid and seat in makers
        raises = bid > self.bid and not self._closed
        if not (confirms or raises):
            raise ImpossibleError(
                Message(
                    "{maker} already makes trumps, at {bid}",
                    maker=self._setup.who(self.maker),
                    bid=self.bid,
                )
            )
        self._give_to(seat, bid)
        self._closed = True

    def _give_to(self, seat: str, bid: int) -> None:
        self.maker = seat
        self.bid = bid
        self.tied = False

    def _check(self, bid: int) -> None:
        if bid not in BIDS:
            raise ImpossibleError(
                Message("{bid} is not a bid; bids are tens up to 100, and then 104", bid=bid)
            )
