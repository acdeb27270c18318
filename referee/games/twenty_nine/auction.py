"""Bidding and doubling: T2, T10 and T18."""

from referee.errors import ImpossibleError
from referee.messages import Message
from referee.rules.options import ALL_PASS, HOLDING, LAST_TRICK_POINT, MIN_BID
from referee.rules.setup import Setup


def bids_of(setup: Setup) -> range:
    """The top bid is all the points that there are."""
    return range(int(setup.rule(MIN_BID)), setup.game.pack_points + setup.on(LAST_TRICK_POINT) + 1)


class Auction:
    def __init__(self, setup: Setup, dealer: str) -> None:
        self._setup = setup
        self._game = setup.game
        self._order = self._game.round_from(self._game.right_of(dealer))
        self._last = dealer
        self._passed: set[str] = set()
        self._highest: tuple[str, int] | None = None
        self._closed = False
        self.bids = bids_of(setup)
        self.stake = 1

    @property
    def contract(self) -> tuple[str, int] | None:
        return (self._order[-1], self.bids[0]) if self.dealer_must_bid else self._highest

    @property
    def dealer_must_bid(self) -> bool:
        left = self._highest is None and self._passed >= set(self._order[:-1])
        return left and self._setup.rule(ALL_PASS) == "dealer"

    @property
    def passed_out(self) -> bool:
        return len(self._passed) == len(self._order)

    @property
    def begun(self) -> bool:
        return bool(self._highest or self._passed)

    @property
    def turn(self) -> str | None:
        """Who speaks next, or None once the auction is over."""
        silent = self._passed | {self._highest[0]} if self._highest else self._passed
        waiting = self._game.round_from(self._game.right_of(self._last))
        for seat in self._order if self._setup.on(HOLDING) else waiting:
            if seat not in silent:
                return seat if self.lowest_bid(seat) in self.bids and not self._closed else None
        return None

    def lowest_bid(self, seat: str) -> int:
        if self._highest is None:
            return self.bids[0]
        leader, bid = self._highest
        may_hold = self._setup.on(HOLDING) and self._order.index(seat) < self._order.index(leader)
        return bid if may_hold else bid + 1

    def bid(self, seat: str, bid: int) -> None:
        if seat in self._passed:
            raise ImpossibleError(Message("{seat} cannot bid after passing", seat=seat))
        if self.turn is None:
            raise ImpossibleError(
                Message("{seat} cannot bid, because the auction is over", seat=seat)
            )
        if bid not in self.bids:
            raise ImpossibleError(
                Message(
                    "{bid} is not a bid; bids run from {lowest} to {top}",
                    bid=bid,
                    lowest=self.bids[0],
                    top=self.bids[-1],
                )
            )
        if self._highest and bid < self.lowest_bid(seat):
            raise ImpossibleError(
                Message(
                    "a bid of {bid} does not beat {standing}", bid=bid, standing=self._highest[1]
                )
            )
        self._highest, self._last = (seat, bid), seat

    def pass_(self, seat: str) -> None:
        if self._highest and self._highest[0] == seat:
            raise ImpossibleError(
                Message("{seat} cannot pass while holding the highest bid", seat=seat)
            )
        nobody_left = self._highest is None and self._passed | {seat} == set(self._order)
        if nobody_left and self._setup.rule(ALL_PASS) == "dealer":
            raise ImpossibleError(
                Message(
                    "everyone has passed, but the dealer must bid {lowest}", lowest=self.bids[0]
                )
            )
        self._passed.add(seat)
        self._last = seat

    def close_with(self, seat: str, bid: int) -> None:
        if self._highest != (seat, bid):
            if self._highest and self.turn is None:
                bidder, standing = self._highest
                raise ImpossibleError(
                    Message(
                        "{bidder} already has the contract at {standing}",
                        bidder=bidder,
                        standing=standing,
                    )
                )
            self.bid(seat, bid)
        self._closed = True

    def is_bidding_side(self, seat: str) -> bool:
        if self.contract is None:
            raise ImpossibleError(Message("there is no contract to double"))
        return seat in self._game.side_of(self.contract[0])

    def double(self, seat: str, in_time: bool) -> None:
        if self.is_bidding_side(seat):
            raise ImpossibleError(
                Message("{seat} is on the bidding side, and only a defender may double", seat=seat)
            )
        self._closed = True
        self.stake = max(self.stake, 2) if in_time else self.stake

    def redouble(self, seat: str, in_time: bool) -> None:
        if not self.is_bidding_side(seat) or (in_time and self.stake == 1):
            raise ImpossibleError(
                Message("only the bidding side may redouble, and only after a double")
            )
        self.stake = 4 if in_time else self.stake
