"""Bidding for the right to make trumps: H3 and H4."""

from referee.errors import ImpossibleError
from referee.messages import Message
from referee.rules.games import Game

BIDS = (*range(10, 101, 10), 104)


class Bidding:
    def __init__(self, game: Game, dealer: str) -> None:
        self._game = game
        self._unbid_maker = self.maker = game.right_of(dealer)
        self._closed = False
        self.bid = 0
        self.tied = False  # partners called at once, and the dealer's choice is not recorded

    def raise_to(self, seat: str, bid: int) -> None:
        self._check(bid)
        if self._closed:
            raise ImpossibleError(
                Message("{seat} cannot bid, because the bidding is over", seat=seat)
            )
        if seat == self._game.partner_of(self.maker) and bid == self.bid and not self.tied:
            self.bid, self.tied = next((step for step in BIDS if step > bid), bid), True
            return
        if seat in self._game.side_of(self.maker):
            raise ImpossibleError(
                Message("only an opponent of the trump maker, {maker}, may raise", maker=self.maker)
            )
        if bid <= self.bid:
            raise ImpossibleError(
                Message("a bid of {bid} does not beat {standing}", bid=bid, standing=self.bid)
            )
        if bid == BIDS[-1] and self.bid != BIDS[-2]:
            raise ImpossibleError(
                Message("{bid} can be called only over {standing}", bid=bid, standing=BIDS[-2])
            )
        self.maker, self.bid, self.tied = seat, bid, False

    def close_with(self, seat: str, bid: int) -> None:
        if bid or seat != self._unbid_maker:
            self._check(bid)
        same = bid == self.bid and (seat == self.maker or self.tied)
        if (self._closed or bid <= self.bid) and not (
            same and seat in self._game.side_of(self.maker)
        ):
            raise ImpossibleError(
                Message("{maker} already makes trumps, at {bid}", maker=self.maker, bid=self.bid)
            )
        self.maker, self.bid, self.tied, self._closed = seat, bid, False, True

    def _check(self, bid: int) -> None:
        if bid not in BIDS:
            raise ImpossibleError(
                Message("{bid} is not a bid; bids are tens up to 100, and then 104", bid=bid)
            )
