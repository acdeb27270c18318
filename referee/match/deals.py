"""A match's deals: the draft of each, and its verdict for as long as nothing changes that."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from referee.entries import Settlement, Tap, Turn
from referee.errors import ImpossibleError
from referee.events import Event
from referee.inference.draft import DealEntry, Draft
from referee.inference.moved_camera import dealer_owes_nothing_to_the_move
from referee.inference.nameless import with_name
from referee.inference.tuning import Tuning
from referee.match.deal_lines import Lines, lines_of, settlement_of, unsettle
from referee.match.history import in_words
from referee.match.rulings import RULINGS, lapse_note
from referee.messages import Message
from referee.rules.deal import Deal
from referee.rules.judge import judge_deal, replay
from referee.rules.moved_camera import leaves_seats_in_doubt
from referee.rules.scorekeeping import first_standing, standing_after
from referee.rules.setup import Setup
from referee.rules.standing import Standing
from referee.rules.variant import variant_of
from referee.rules.verdict import DealVerdict, Question, Status, Topic


class JudgedDeal(NamedTuple):
    """One deal's part of the record, with its verdict."""

    lines: Lines  # as they are stored, with no player's name
    events: tuple[Event, ...]  # the same lines, as people read them
    deal: Deal
    verdict: DealVerdict
    standing: Standing  # after it
    turn: Turn  # before it

    @property
    def lapsed(self) -> tuple[Tap, ...]:
        return self.lines.lapsed


class FirstDeals(NamedTuple):
    """So many of a match's deals, which another state of that match can share."""

    drafts: Sequence[Draft] = ()
    judged: Sequence[JudgedDeal] = ()


class Deals:
    """The deals that have begun. They are numbered from 1."""

    def __init__(
        self,
        setup: Setup,
        tuning: Tuning,
        drafts: Iterable[Draft] = (),
        judged: Iterable[JudgedDeal] = (),
    ) -> None:
        self._setup = setup
        self._tuning = tuning
        self.drafts = list(drafts)  # call `changing` before altering or replacing one
        self._judged = list(judged)  # of the first drafts, as far as it is up to date

    @property
    def frozen(self) -> bool:
        return bool(self.drafts) and self.drafts[-1].frozen

    def begin(self, entries: Iterable[DealEntry] = ()) -> None:
        # The deal before is judged again, as it is no longer the last.
        del self._judged[max(0, len(self.drafts) - 1) :]
        for draft in self.drafts[-2:]:
            draft.observed.search.forget_beams()
            draft.thaw()
        self.drafts.append(Draft(self._setup, self._tuning, entries))

    def changing(self, number: int) -> Draft:
        """A draft that is about to change. Its verdict, and every later one, is forgotten."""
        if number < 1:
            raise ImpossibleError(Message("there is no deal {number}", number=number))
        while len(self.drafts) < number:
            self.begin()
        del self._judged[number - 1 :]
        draft = self.drafts[number - 1]
        unsettle(self._setup, draft)
        return draft

    def changing_latest(self) -> Draft:
        return self.changing(len(self.drafts))

    def judged(self) -> list[JudgedDeal]:
        """Only deals that changed are judged again, so a long match costs no more."""
        count = len(self.drafts)
        if self.drafts and self.drafts[-1].empty:
            count -= 1
        for number in range(len(self._judged) + 1, count + 1):
            self._judged.append(self._judge(number))
        return self._judged

    def first(self, count: int) -> FirstDeals:
        return FirstDeals(self.drafts[:count], self._judged[:count])

    def standing_before(self, number: int) -> Standing:
        """For a deal that `judged` has reached, or the next."""
        return self._judged[number - 2].standing if number > 1 else first_standing(self._setup)

    def settlement_of(self, number: int) -> Settlement:
        lines = self.judged()[number - 1].lines
        return settlement_of(self.drafts[number - 1], lines, self._turn(number))

    def _judge(self, number: int) -> JudgedDeal:
        setup = self._setup.in_deal(number)
        before = self.standing_before(number)
        turn = self._turn(number)
        lines = lines_of(setup, self.drafts[number - 1], turn)
        events = tuple(with_name(setup, line) if line.doubt else line for line in lines.events)
        deal = replay(setup, events)
        verdict = judge_deal(deal, before, last=number == len(self.drafts))
        if lines.lapsed:
            verdict = _with_lapsed(setup, verdict, [tap.event for tap in lines.lapsed])
        return JudgedDeal(lines, events, deal, verdict, standing_after(before, verdict), turn)

    def _turn(self, number: int) -> Turn:
        before = self.standing_before(number)
        if number > 1 and leaves_seats_in_doubt(self._judged[number - 2].deal):
            return Turn(before.dealer, self._dealer_is_known_despite_a_move(number), moved=True)
        return Turn(before.dealer, before.dealer_known)

    def _dealer_is_known_despite_a_move(self, number: int) -> bool:
        """One who was worked out from a lead since the move may be as wrong as the seats."""
        always_passes = variant_of(self._setup).deal_always_passes(self._setup)
        earlier, its_draft = self._judged[number - 2], self.drafts[number - 2]
        if not (earlier.standing.dealer_known and always_passes):
            return False
        return earlier.turn.known or dealer_owes_nothing_to_the_move(earlier.deal, its_draft)


def _with_lapsed(setup: Setup, verdict: DealVerdict, lapsed: Sequence[Event]) -> DealVerdict:
    """A ruling that has lapsed is only noted. A call that no longer fits could change the award."""
    notes = [lapse_note(setup, event) for event in lapsed if event.verb in RULINGS]
    is_decided = verdict.status is Status.VOID or verdict.is_adjusted
    questions = [
        Question(
            Topic.RESULT,
            Message(
                "“{entry}” no longer fits this deal, so it does not count. Change it or remove it.",
                entry=in_words(setup, event),
            ),
        )
        for event in lapsed
        if event.verb not in RULINGS and not is_decided
    ]
    return replace(
        verdict, notes=(*verdict.notes, *notes), questions=(*verdict.questions, *questions)
    )
