"""Bidding and doubling: T2, T10 and T18."""

from referee.errors import ImpossibleError
from referee.rules.games import HIGHEST_BID, LOWEST_BID, Game


class Auction:
    def __init__(self, game: Game, dealer: str) -> None:
        self._game = game
        self._dealer = dealer
        self._last = dealer
        self._passed: set[str] = set()
        self._highest: tuple[str, int] | None = None
        self._closed = False
        self.doubled = False

    @property
    def contract(self) -> tuple[str, int] | None:
        if self._highest is None and self.dealer_must_bid:
            return self._dealer, LOWEST_BID
        return self._highest

    @property
    def dealer_must_bid(self) -> bool:
        return self._highest is None and self._passed >= set(self._game.seats) - {self._dealer}

    @property
    def lowest_bid(self) -> int:
        return self._highest[1] + 1 if self._highest else LOWEST_BID

    @property
    def begun(self) -> bool:
        return bool(self._highest or self._passed)

    @property
    def turn(self) -> str | None:
        """Who speaks next, or None once the auction is over."""
        if self._closed or self.lowest_bid > HIGHEST_BID:
            return None
        silent = self._passed | {self._highest[0]} if self._highest else self._passed
        waiting = self._game.round_from(self._game.right_of(self._last))
        return next((seat for seat in waiting if seat not in silent), None)

    def bid(self, seat: str, bid: int) -> None:
        if seat in self._passed:
            raise ImpossibleError(f"{seat} cannot bid after passing")
        if self.turn is None:
            raise ImpossibleError(f"{seat} cannot bid, because the auction is over")
        self._raise_to(seat, bid)

    def pass_(self, seat: str) -> None:
        if self._highest and self._highest[0] == seat:
            raise ImpossibleError(f"{seat} cannot pass while holding the highest bid")
        if self._highest is None and self._passed | {seat} == set(self._game.seats):
            raise ImpossibleError(f"everyone has passed, but the dealer must bid {LOWEST_BID}")
        self._passed.add(seat)
        self._last = seat

    def close_with(self, seat: str, bid: int) -> None:
        if self._highest != (seat, bid):
            if self._highest and self.turn is None:
                bidder, standing = self._highest
                raise ImpossibleError(f"{bidder} already has the contract at {standing}")
            self.bid(seat, bid)
        self._closed = True

    def double(self, seat: str, in_time: bool) -> None:
        if self.contract is None:
            raise ImpossibleError("there is no contract to double")
        if self._game.side_of(seat) == self._game.side_of(self.contract[0]):
            raise ImpossibleError(f"{seat} is on the bidding side, and only a defender may double")
        self._closed = True
        self.doubled |= in_time

    def _raise_to(self, seat: str, bid: int) -> None:
        if not LOWEST_BID <= bid <= HIGHEST_BID:
            raise ImpossibleError(
                f"{bid} is not a bid; bids run from {LOWEST_BID} to {HIGHEST_BID}"
            )
        if bid < self.lowest_bid:
            raise ImpossibleError(f"a bid of {bid} does not beat {self.lowest_bid - 1}")
        self._highest = seat, bid
        self._last = seat
