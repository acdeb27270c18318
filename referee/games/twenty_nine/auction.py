"""Bidding and doubling: T2, T10 and T18."""

from typing import NamedTuple

from referee.errors import ImpossibleError
from referee.games.twenty_nine.options import ALL_PASS, HOLDING, LAST_TRICK_POINT, MIN_BID
from referee.messages import Message
from referee.rules.deal import check_bid
from referee.rules.setup import Setup

UNDOUBLED, DOUBLED, REDOUBLED = 1, 2, 4  # the game points at stake


class Contract(NamedTuple):
    """A bid, and who made it."""

    seat: str
    bid: int


def last_trick_points(setup: Setup) -> int:
    return 1 if setup.on(LAST_TRICK_POINT) else 0


def bids_of(setup: Setup) -> range:
    """The top bid is all the points that there are."""
    top = setup.game.pack_points + last_trick_points(setup)
    return range(int(setup.rule(MIN_BID)), top + 1)


class Auction:
    """The bidding of one deal so far. It refuses a bid that cannot have been made."""

    def __init__(self, setup: Setup, dealer: str) -> None:
        self._setup = setup
        self._game = setup.game
        self._order = self._game.round_from(self._game.seat_after(dealer))
        self._last = dealer
        self.passed: set[str] = set()
        self._highest: Contract | None = None
        self._closed = False
        self.bids = bids_of(setup)
        self.stake = UNDOUBLED
        self.bidders: set[str] = set()  # all who have made a bid
        self.doubler: str | None = None

    @property
    def contract(self) -> Contract | None:
        return Contract(self._order[-1], self.bids[0]) if self.dealer_must_bid else self._highest

    @property
    def dealer_must_bid(self) -> bool:
        others_passed = self._highest is None and self.passed >= set(self._order[:-1])
        return others_passed and self._setup.rule(ALL_PASS) == "dealer"

    @property
    def passed_out(self) -> bool:
        return len(self.passed) == len(self._order)

    @property
    def begun(self) -> bool:
        return bool(self._highest or self.passed)

    @property
    def turn(self) -> str | None:
        """Who speaks next, or None once the auction is over."""
        if self._closed:
            return None
        order = self._game.round_from(self._game.seat_after(self._last))
        if self._setup.on(HOLDING):  # the two earliest seats that are left bid against each other
            order = self._order
        silent = (self.passed | {self._highest.seat}) if self._highest else self.passed
        speaker = next((seat for seat in order if seat not in silent), None)
        return speaker if speaker and self.lowest_bid(speaker) in self.bids else None

    def lowest_bid(self, seat: str) -> int:
        if self._highest is None:
            return self.bids[0]
        leader, bid = self._highest
        may_hold = self._setup.on(HOLDING) and self._order.index(seat) < self._order.index(leader)
        return bid if may_hold else bid + 1

    def bid(self, seat: str, bid: int) -> None:
        if seat in self.passed:
            raise ImpossibleError(
                Message("{seat} cannot bid after passing", seat=self._setup.who(seat))
            )
        if self.turn is None:
            raise ImpossibleError(
                Message(
                    "{seat} cannot bid, because the auction is over", seat=self._setup.who(seat)
                )
            )
        check_bid(bid, self.bids)
        if self._highest and bid < self.lowest_bid(seat):
            raise ImpossibleError(
                Message(
                    "a bid of {bid} does not beat {standing}", bid=bid, standing=self._highest.bid
                )
            )
        self._highest = Contract(seat, bid)
        self.bidders.add(seat)
        self._last = seat

    def pass_(self, seat: str) -> None:
        if self._highest and self._highest.seat == seat:
            raise ImpossibleError(
                Message(
                    "{seat} cannot pass while holding the highest bid", seat=self._setup.who(seat)
                )
            )
        nobody_left = self._highest is None and self.passed | {seat} == set(self._order)
        if nobody_left and self._setup.rule(ALL_PASS) == "dealer":
            raise ImpossibleError(
                Message(
                    "everyone has passed, but the dealer must bid {lowest}", lowest=self.bids[0]
                )
            )
        self.passed.add(seat)
        self._last = seat

    def close_with(self, seat: str, bid: int) -> None:
        if self._highest != (seat, bid):
            if self._highest and self.turn is None:
                bidder, standing = self._highest
                raise ImpossibleError(
                    Message(
                        "{bidder} already has the contract at {standing}",
                        bidder=self._setup.who(bidder),
                        standing=standing,
                    )
                )
            self.bid(seat, bid)
        self._closed = True

    def is_bidding_side(self, seat: str) -> bool:
        if self.contract is None:
            raise ImpossibleError(Message("there is no contract to double"))
        return seat in self._game.side_of(self.contract.seat)

    def double(self, seat: str, in_time: bool) -> None:
        if self.is_bidding_side(seat):
            raise ImpossibleError(
                Message(
                    "{seat} is on the bidding side, and only a defender may double",
                    seat=self._setup.who(seat),
                )
            )
        self._closed = True
        if in_time:
            self.stake = max(self.stake, DOUBLED)
            self.doubler = self.doubler or seat

    def redouble(self, seat: str, in_time: bool) -> None:
        if not self.is_bidding_side(seat) or (in_time and self.stake == UNDOUBLED):
            raise ImpossibleError(
                Message("only the bidding side may redouble, and only after a double")
            )
        if in_time:
            self.stake = REDOUBLED
