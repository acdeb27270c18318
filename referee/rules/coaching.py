"""What a game tells the coach: its bidding and calls, and what they say about the cards."""

from abc import ABC, abstractmethod
from collections.abc import Generator, Iterable, Mapping, Sequence
from enum import StrEnum
from typing import ClassVar, Generic, NamedTuple, TypeVar

from referee.events import Event, Verb
from referee.rules.deal import Deal
from referee.rules.dealt_hands import DealtHands

OwnDeal = TypeVar("OwnDeal", bound=Deal)

FIRST_CARDS = 4  # on which the bidding is done, and trumps are chosen
PASS = Event(Verb.PASS)  # as the answer to a turn at which nothing need be called


class Strength(NamedTuple):
    """A seat's bidding makes its having good cards more likely, or less."""

    seat: str
    tilt: float  # the log likelihood that holding the whole pack's points would add


class ChoseTrumps(NamedTuple):
    """That seat chose trumps from its first cards, and so is likely to be long in them."""

    seat: str


class NotTrumps(NamedTuple):
    """The play has shown that this suit is not the hidden one."""

    suit: str


class Claim(NamedTuple):
    """A seat said that it held these ranks of one suit, or let pass the moment to say so."""

    seat: str
    ranks: str
    in_trumps: bool
    order: int  # of the event at which it did
    was_made: bool


Clue = Strength | ChoseTrumps | NotTrumps | Claim


class Meld(NamedTuple):
    """Cards that a seat may yet call, if it holds them and keeps them."""

    seat: str
    ranks: str
    in_trumps: bool
    worth: int  # to its side, in card points
    chance: float  # that it gets to call them


class Calibration(NamedTuple):
    """How advisers really do, against a deal that is played out by rule of thumb."""

    shift: float  # in the bidders' card points
    spread: float


class Stage(StrEnum):
    """The kinds of decision."""

    BID = "bid"
    TRUMPS = "trumps"
    CALL = "call"
    CARD = "card"


class Turn(NamedTuple):
    """A decision that one seat must make now."""

    seat: str
    stage: Stage
    options: Sequence[Event]


Turns = Generator[Turn, Event, None]  # each is sent the option that was chosen


class Opinion(NamedTuple):
    """What the adviser makes of a call."""

    is_advised: bool
    chance: float | None = None  # that it comes off, unless it cannot fail


class Odds(ABC):
    """The chances, as one seat can know them."""

    @abstractmethod
    def of_bids(self) -> Mapping[str, Mapping[int, float]]:
        """Of making each bid, by the trump suit and then by the bid."""

    @abstractmethod
    def of_the_contract(self) -> float:
        """That the bidders make it, before the first lead."""

    @abstractmethod
    def of_every_trick(self, call: Event) -> float:
        """That this seat takes them all, after such a call."""

    @abstractmethod
    def of_a_last_call(self, call: Event) -> tuple[float, float]:
        """In the last trick: that this call wins the deal, and the game points that it gains."""


class Coaching(Generic[OwnDeal]):
    """As it stands, this is for a game with no bidding or calls that the coach need know of."""

    # By the number of players. `python3 run.py benchmark bidding fit` finds them.
    calibration: ClassVar[Mapping[int, Calibration]] = {}

    def clues(self, deal: OwnDeal) -> Iterable[Clue]:
        return ()

    def melds(self, deal: OwnDeal) -> Iterable[Meld]:
        return ()

    def lone_player(self, deal: OwnDeal) -> str | None:
        """Who has undertaken to win every trick."""
        return None

    def hidden_choices(self, deal: OwnDeal) -> Sequence[str]:
        """What the bidder may choose beside a suit."""
        return ()

    def opening(self, hands: DealtHands) -> Turns:
        """The bidding, and the choice of trumps."""
        yield from ()

    def callers(self, deal: OwnDeal) -> Sequence[str]:
        """In the order in which they have the right to call."""
        return deal.game.seats

    def calls_open(self, hands: DealtHands, seat: str) -> list[Event]:
        """Those that this seat may rightly make now."""
        return []

    def chance_worth_a_bid(self, deal: OwnDeal, seat: str) -> float:
        """The least at which it is better for that seat to bid than to pass."""
        return 0.5

    def opinion(self, call: Event, odds: Odds) -> Opinion:
        return Opinion(is_advised=True)
