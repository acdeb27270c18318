"""A match in progress: what each entry does to its deals, and the verdict so far."""

from collections.abc import Iterable, Sequence

from referee.entries import (
    LATEST_EDITION,
    Body,
    Entry,
    Freeze,
    Join,
    Missed,
    Order,
    Removed,
    Settlement,
    Split,
    Tap,
    deal_named_by,
    not_undone,
)
from referee.errors import RefereeError
from referee.events import Event, FinalScore, Stop, Verb
from referee.inference.draft import Draft
from referee.inference.editions import EDITIONS
from referee.inference.observed_tricks import ObservedDeal
from referee.inference.tuning import Tuning
from referee.match import repairs
from referee.match.boundaries import DealSorter
from referee.match.deals import Deals, FirstDeals, JudgedDeal
from referee.messages import Message
from referee.observations import Observation
from referee.record.record import Record
from referee.rules.deal import Deal
from referee.rules.judge import begin
from referee.rules.scorekeeping import standing_after
from referee.rules.setup import Setup
from referee.rules.spectator import as_spectators_see
from referee.rules.standing import Standing
from referee.rules.verdict import Verdict

_DEALS_WITHIN_REACH = 2  # an entry may change its own deal, and the one before


class MatchState:
    """A match's deals. Given entries, it infers them all; a `Ledger` makes one that is settled."""

    def __init__(
        self, setup: Setup, entries: Iterable[Entry] = (), tuning: Tuning | None = None
    ) -> None:
        self.setup = setup
        self.tuning = tuning or EDITIONS[LATEST_EDITION]
        self.stop: Stop | None = None
        self.final_score: FinalScore | None = None
        self._deals = Deals(setup, self.tuning)
        for entry in not_undone(entries):
            self.enter(entry)

    @classmethod
    def of(
        cls,
        setup: Setup,
        tuning: Tuning,
        drafts: Iterable[Draft],
        judged: Sequence[JudgedDeal] = (),
    ) -> "MatchState":
        """`judged` is what the first of those drafts are known to give."""
        state = cls(setup, (), tuning)
        state._deals = Deals(setup, tuning, drafts, judged)
        return state

    def enter(self, entry: Entry) -> None:
        self.add(entry.identified_body)

    def add(self, body: Body) -> None:
        """What has no bearing on the play is passed over."""
        deals = self._deals
        match body:
            case Observation():
                DealSorter(self.setup, self.tuning, deals).see(body)
            case Tap() | Order():
                deals.changing(body.deal).add(body)
            case Freeze() if body.frozen:
                deals.changing(body.deal).freeze(body.at)
            case Freeze():
                deals.changing(body.deal).thaw(body.at)
            case Missed() | Removed() | Split() | Join():
                self._repair(body)
            case Event():
                if body.verb is Verb.DEAL:
                    deals.begin()
                deals.changing_latest().lines.append(body)

    def _repair(self, repair: Missed | Removed | Split | Join) -> None:
        draft = self._deals.changing(repair.deal)
        drafts = self._deals.drafts
        place = repair.deal - 1
        match repair:
            case Missed():
                drafts[place] = repairs.with_missed_trick(self.setup, draft, repair)
            case Removed():
                drafts[place] = repairs.without_play(draft, repair)
            case Split():
                drafts[place : place + 1] = repairs.split_in_two(self.setup, draft, repair)
            case Join():
                earlier = self._deals.changing(repair.deal - 1)
                drafts[place - 1 : place + 1] = [repairs.joined(self.setup, earlier, draft)]

    @property
    def frozen(self) -> bool:
        return self._deals.frozen

    @property
    def deals_begun(self) -> int:
        """Counts a deal that has been dealt, though nothing is yet bid or played."""
        return len(self._deals.drafts)

    def deals(self) -> list[JudgedDeal]:
        """Every deal but a last one that is still empty."""
        return self._deals.judged()

    def judged(self, number: int) -> JudgedDeal:
        return self.deals()[number - 1]

    def has_deal(self, number: int) -> bool:
        return 1 <= number <= len(self.deals())

    def has_ended(self, number: int) -> bool:
        return self.has_deal(number) and self.judged(number).verdict.ended

    def deal_so_far(self, number: int) -> Deal:
        """Also for the next deal, in which nothing has been entered."""
        if self.has_deal(number):
            return self.judged(number).deal
        if number != len(self.deals()) + 1:
            raise RefereeError(Message("the match has not reached deal {deal}", deal=number))
        dealer = self.standing_before(number).dealer
        return begin(self.setup.in_deal(number), Event(Verb.DEAL, dealer))

    @property
    def was_closed(self) -> bool:
        """Whether a person has stopped the match, or given its result."""
        return bool(self.stop or self.final_score)

    @property
    def deal_in_hand(self) -> int:
        """The number of the one that is being played, or is about to be."""
        count = len(self.deals())
        return count + 1 if not count or self.has_ended(count) else count

    def unaffected_by(self, bodies: Iterable[Body], deals_begun: int | None = None) -> FirstDeals:
        """The deals that these leave alone, if they come when so many deals have begun."""
        latest = self.deals_begun if deals_begun is None else min(deals_begun, self.deals_begun)
        earliest = min([latest, *filter(None, map(deal_named_by, bodies))])
        return self._deals.first(max(0, earliest - _DEALS_WITHIN_REACH))

    def draft_of(self, number: int) -> Draft:
        return self._deals.drafts[number - 1]

    def observed(self, number: int) -> ObservedDeal:
        return self.draft_of(number).observed

    def standing_before(self, number: int) -> Standing:
        """For a deal that `deals` has reached, or the next."""
        return self._deals.standing_before(number)

    def settlement_of(self, number: int) -> Settlement:
        return self._deals.settlement_of(number)

    def record(self) -> Record:
        return Record(
            self.setup, tuple(judged.events for judged in self.deals()), self.stop, self.final_score
        )

    def verdict(self) -> Verdict:
        verdicts = tuple(judged.verdict for judged in self.deals())
        return self.standing_before(len(verdicts) + 1).verdict(
            verdicts, self.stop, self.final_score
        )

    def spectators_verdict(self) -> Verdict:
        """The verdict without what the players may not know of a deal in play (P7)."""
        deals = self.deals()
        if not deals:
            return self.verdict()
        earlier = [judged.verdict for judged in deals[:-1]]
        latest = as_spectators_see(deals[-1].deal, deals[-1].verdict)
        standing = standing_after(self.standing_before(len(deals)), latest)
        return standing.verdict((*earlier, latest), self.stop, self.final_score)
