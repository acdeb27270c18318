"""The class that a game is made from. docs/architecture.md shows how to add one."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from referee.errors import RefereeError
from referee.events import Event, Verb
from referee.messages import Message, joined
from referee.rules import offences
from referee.rules.coaching import Coaching
from referee.rules.controls import (
    PLAY_PANEL,
    Control,
    Panel,
    TrumpSuits,
    contract_headline,
    contract_pad,
)
from referee.rules.deal import Deal
from referee.rules.game import Game, TrumpCard
from referee.rules.moments import Moment
from referee.rules.names import CALL_NAMES
from referee.rules.options import IN_EVERY_GAME, Option
from referee.rules.outcomes import Award, Outcome
from referee.rules.rule_book import COMMON_RULES, cards_in_words
from referee.rules.score_form import (
    BID,
    BIDDER,
    CountPad,
    IncompleteError,
    contract_picks,
    result_picks,
    seldom_needed,
)
from referee.rules.setup import Setup
from referee.rules.standing import Standing
from referee.rules.verdict import DealVerdict, Finding, Question

OwnDeal = TypeVar("OwnDeal", bound=Deal)
AT_THE_END = 10**6  # an order that no event of a deal reaches


class CallCard(NamedTuple):
    """A printed card that stands for a call. Laying it before oneself makes that call."""

    verb: Verb
    number: int = 0

    @property
    def title(self) -> str:
        name = CALL_NAMES[self.verb]
        return joined(" ", [name, str(self.number)]) if self.number else name


class TappedCall(NamedTuple):
    """A call that was tapped in, perhaps long after it was made."""

    event: Event
    trick: int
    placed: bool  # if not, `trick` is only how far the deal had got at the time of the tap


class Needs(NamedTuple):
    """The points that would make a side's contract, the worth of the last trick included."""

    side: str
    points: int


class Variant(Game, ABC, Generic[OwnDeal]):
    """All the rules of one game. It must give its pack, its deal, its scoring and its goal."""

    own_options: ClassVar[Sequence[Option]] = ()
    presets: ClassVar[Mapping[str, Mapping[str, str]]] = {}
    own_rules: ClassVar[Mapping[str, str]] = {}  # the words of each that a finding can cite

    opening_calls: ClassVar[Sequence[Verb]] = (Verb.CONTRACT,)  # made before the first lead
    listed_calls: ClassVar[Sequence[Verb]] = ()  # those that a verdict lists
    # Besides the auction, those that are made before the hands are whole.
    early_calls: ClassVar[Sequence[Verb]] = ()
    stake_calls: ClassVar[Sequence[Verb]] = ()  # the opening calls that raise the stake
    calls_in_play: ClassVar[Sequence[Verb]] = ()  # made after the first lead
    # After one of these, the deal ends with the first hand.
    one_hand_calls: ClassVar[Sequence[Verb]] = ()
    # By the number of the printed marker. Clubs keep these, so a number never changes.
    call_cards: ClassVar[Mapping[int, CallCard]] = {}
    has_pair: ClassVar[bool] = False  # the king and queen of trumps may be shown
    has_late_calls: ClassVar[bool] = False  # which a table may recall only once the deal is over
    contract_is_optional: ClassVar[bool] = False  # so a deal with no contract line had no bid
    has_scorekeepers: ClassVar[bool] = False  # whose mistakes forfeit a deal
    # Why the camera must ask, when the first lead comes from an unexpected seat.
    doubt_about_first_lead: ClassVar[str] = Message("the camera cannot tell who dealt")
    coaching: ClassVar[Coaching[Any]] = Coaching()

    scores_in_balls: ClassVar[bool] = False  # which only go up, and are shown on sixes
    usual_awards: ClassVar[Sequence[int]] = (-2, -1, 1, 2)  # offered for the table's own score
    bidder_title: ClassVar[str] = Message("contract")
    target_title: ClassVar[str] = Message("Target")

    # A deal.

    @abstractmethod
    def begin(self, setup: Setup, opening: Event) -> OwnDeal:
        """A deal with only its deal line."""

    @abstractmethod
    def outcome(self, deal: OwnDeal, findings: Sequence[Finding], before: Standing) -> Outcome:
        """The card points so far, and the award once nothing can change it."""

    def suspicions(self, deal: OwnDeal) -> Iterator[Finding | Question]:
        """Every offence that the record points to, before doubt and rulings are weighed."""
        yield from offences.out_of_turn(deal, first_lead_rule="P2")
        for led, play in offences.discards(deal):
            if finding := offences.revoke(deal, led, play):
                yield finding
        yield from offences.revokes_taken_back(deal, forgiving=False)
        yield from offences.reported(deal)

    def after_forfeit(self, deal: OwnDeal, award: Award) -> Award:
        """What is left of an award, in a game where it can be taken away."""
        return award

    def as_called(self, events: Iterable[Event]) -> Self:
        """The game as these calls leave it. One of them may make a player sit out."""
        return self

    def place_call(self, deal: OwnDeal, call: TappedCall) -> tuple[int, Event]:
        """The order of the event that a call goes after, and the call with any doubt about it."""
        return AT_THE_END, call.event

    def could_award(self, setup: Setup, points: int) -> bool:
        """Whether some deal is worth so much by the rules."""
        return min(0, *self.usual_awards) <= points <= max(self.usual_awards)

    @property
    def largest_award(self) -> int:
        """The most that one deal can move a score, under any house rules."""
        return max(map(abs, self.usual_awards))

    def call_in_place_of_points(self, deal: OwnDeal) -> Moment | None:
        """One that decides the deal, so that the points are not counted."""
        return None

    def may_match_a_bid(self, setup: Setup) -> bool:
        """Whether the contract can change hands without the bid's rising."""
        return False

    def points_needed(self, deal: OwnDeal, verdict: DealVerdict) -> Needs | None:
        """None if points alone do not decide the deal."""
        if deal.bidder is None or verdict.target is None:
            return None
        return Needs(self.side_of(deal.bidder), verdict.target)

    # A match.

    @abstractmethod
    def goal(self, setup: Setup) -> int:
        """The score that wins a match."""

    def goal_after(self, before: Standing, deal: DealVerdict) -> int:
        return before.goal

    def winner_by_goal(self, standing: Standing) -> str | None:
        """A side wins by reaching the goal, and loses by falling as far below nothing."""
        for side, points in standing.score.items():
            if points >= standing.goal and self._is_clear(standing, side):
                return side
            if points <= -standing.goal:
                return self.other_side(side)
        return None

    def _is_clear(self, standing: Standing, side: str) -> bool:
        """Whether a side that has reached the goal is far enough ahead."""
        return True

    def deal_always_passes(self, setup: Setup) -> bool:
        """If not, the next dealer depends on who won."""
        return True

    def deal_passes(self, setup: Setup, deal: DealVerdict, score: Mapping[str, int]) -> bool:
        return True

    # What people are shown.

    def panels(self, deal: OwnDeal, shown: DealVerdict) -> Sequence[Panel]:
        """The phone's buttons. They must give away nothing that `shown` does not (P7)."""
        controls: list[Control] = []
        headline = ""
        if deal.bids or shown.bidder:
            headline = contract_headline(deal.setup, shown.bidder, shown.bid)
        if deal.bids:
            controls.append(contract_pad(deal.bids))
        if self.trump_card is TrumpCard.AFTER_FIRST_LEAD and shown.tricks:
            controls.append(TrumpSuits())
        contract = Panel("contract", controls, headline, shows_trumps=True)
        return [contract, PLAY_PANEL] if controls else [PLAY_PANEL]

    def values_for(self, deal: OwnDeal, verb: Verb) -> Sequence[int]:
        """The numbers that a call with this verb can have."""
        return deal.bids if verb in (Verb.BID, Verb.CONTRACT) else ()

    def score_form(self, deal: OwnDeal) -> Sequence[Control]:
        """The parts of the form on which a deal is kept by score (C8)."""
        title = Message("Who has the contract, and at what bid?")
        contract = contract_picks(deal.setup, title, deal.bids) if deal.bids else []
        first, second = map(deal.setup.side_name, self.sides)
        if deal.bids:  # or else the first side stands for the bidders
            first, second = Message("The bidders"), Message("The others")
        return [*contract, *result_picks(deal, CountPad(first, second)), *seldom_needed(deal.setup)]

    def opening_lines(
        self,
        deal: OwnDeal,
        dealer: str,
        bidder: str | None,
        bid: int | None,
        calls: Sequence[Event],
    ) -> list[Event]:
        """The deal line and the contract, from what was chosen on that form."""
        opening = Event(Verb.DEAL, dealer)
        if not deal.bids:
            return [opening]
        if bidder is None:
            raise IncompleteError(Message("choose who has the contract"), BIDDER)
        if bid is None:
            raise IncompleteError(Message("choose the bid"), BID)
        return [opening, Event(Verb.CONTRACT, bidder, number=bid)]

    def contract_line(self, deal: OwnDeal) -> Event | None:
        """The outcome of the deal's bidding so far."""
        return (
            Event(Verb.CONTRACT, deal.bidder, number=deal.bid) if deal.bidder and deal.bid else None
        )

    def how_to_play(self, setup: Setup) -> Mapping[str, Sequence[str]]:
        """The sentences of the match's Rules page, under their headings."""
        return {Message("The cards"): cards_in_words(self)}

    def without_findings(self, deal: OwnDeal, verdict: DealVerdict) -> DealVerdict:
        """Takes back any part of a verdict that would betray a finding in mid-deal (P7)."""
        return verdict

    def stake_name(self, stake: int) -> str:
        return f"×{stake}"

    # What is the same in every game.

    @property
    def options(self) -> dict[str, Option]:
        return {option.name: option for option in (*self.own_options, *IN_EVERY_GAME)}

    @property
    def rule_book(self) -> dict[str, str]:
        return {**COMMON_RULES, **self.own_rules}

    def option_named(self, name: str) -> Option:
        if name not in self.options:
            raise RefereeError(
                Message(
                    "{game} has no option {name!r}; its options are {choices}",
                    game=self.family_title,
                    name=name,
                    choices=", ".join(self.options),
                )
            )
        return self.options[name]

    def preset_named(self, name: str) -> Mapping[str, str]:
        if name not in self.presets:
            raise RefereeError(
                Message(
                    "{game} has no preset {name!r}; its presets are {choices}",
                    game=self.family_title,
                    name=name,
                    choices=", ".join(self.presets),
                )
            )
        return self.presets[name]

    def check_scorekeepers(self, seats: Sequence[str]) -> None:
        if seats and not self.has_scorekeepers:
            raise RefereeError(Message("{game} has no scorekeepers", game=self.family_title))
        sides = {self.side_of(seat) for seat in seats}
        if not set(seats) <= set(self.seats) or len(sides) < len(seats):
            raise RefereeError(
                Message("each side names one of its players as scorekeeper, for the whole match")
            )


AnyVariant = Variant[Any]


def variant_of(setup: Setup) -> Variant[Deal]:
    """A match's game. `Setup` declares it only as a `Game`, so that imports run one way."""
    assert isinstance(setup.game, Variant)
    return setup.game


def just_before(deal: Deal, trick: int, seat: str = "") -> int:
    """The order of the event before a seat's card in a trick, or with no seat before its lead."""
    for play in deal.plays:
        if play.trick == trick and seat in ("", play.seat):
            return play.order - 1
    return AT_THE_END
