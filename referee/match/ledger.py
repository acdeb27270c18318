"""What a log says outright: which entries belong to which deal, and how each ended deal reads.

Reading it needs no inference. An entry belongs where `note` puts it, and whenever the inference or
a repair puts one anywhere else, a `Filed` event follows to say so.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from referee.entries import (
    Bookkeeping,
    Contents,
    Entry,
    Filed,
    Member,
    Order,
    Reopened,
    Settled,
    Settlement,
    Tap,
    Undo,
    act_of,
)
from referee.events import Event, Verb
from referee.inference.draft import Draft, is_evidence
from referee.inference.tuning import Tuning
from referee.match.state import JudgedDeal, MatchState
from referee.observations import Observation, Seen
from referee.rules.setup import Setup

_NEVER_MEMBERS = (Seen.DEALT, Seen.CALLED)  # one begins a deal, and the other becomes a tap
_IN_PLAY = 2  # the last deals, which a report can change without their being written again


class Ledger:
    """A match's entries, sorted into deals as its log says."""

    def __init__(self, setup: Setup, tuning: Tuning, entries: Iterable[Entry] = ()) -> None:
        self.setup, self.tuning = setup, tuning
        self.entries: list[Entry] = []
        self.deals: list[Contents] = []
        self.settlements: dict[int, Settlement] = {}  # by deal
        self.is_kept = False  # not in a log from before format 4, until something is added to it
        self._reports: dict[str, Observation] = {}
        self._ever_settled: set[int] = set()
        self._compared: list[JudgedDeal] = []
        for entry in entries:
            self.note(entry)

    def note(self, entry: Entry) -> None:
        """This rule is part of the stored format, so it must never change."""
        self.entries.append(entry)
        body = entry.identified_body
        self.is_kept |= isinstance(body, Bookkeeping)
        match body:
            case Observation():
                self._reports[entry.id] = body
                self._note_report(body)
            case Tap() | Order():
                self._add(body.deal, body)
            case Event():
                number = self._reach(len(self.deals) + (body.verb is Verb.DEAL))
                deal = self.deals[number - 1]
                self.deals[number - 1] = replace(deal, lines=(*deal.lines, body))
            case Undo():
                self._take_out(body.entry)
            case Filed():
                self._reach(body.deals)
                del self.deals[body.deals :]
                for number, contents in body.changed.items():
                    self.deals[number - 1] = contents
            case Settled():
                self.settlements[body.deal] = body.settlement
                self._ever_settled.add(body.deal)
            case Reopened():
                self.settlements.pop(body.deal, None)

    def state(self, written: Sequence[JudgedDeal] = ()) -> MatchState:
        """A new one. `written` deals are known to be as this log has them, which saves time."""
        if not self.is_kept:
            return MatchState(self.setup, self.entries, self.tuning)
        drafts = [self.draft(number) for number in range(1, len(self.deals) + 1)]
        return MatchState.of(self.setup, self.tuning, drafts, written)

    def draft(self, number: int) -> Draft:
        draft = Draft(self.setup, self.tuning)
        draft.restore(self.deals[number - 1], self._reports)
        draft.settlement = self.settlements.get(number)
        return draft

    def lacks(self, state: MatchState) -> list[Bookkeeping]:
        """The events that would make this log read as the table does. They must be noted next."""
        numbers = range(self._unchanged_in(state) + 1, state.deals_begun + 1)
        self._compared = list(state.deals())
        events: list[Bookkeeping] = []
        contents = {number: state.draft_of(number).contents for number in numbers}
        moved = {number: one for number, one in contents.items() if one != self._contents(number)}
        if moved or state.deals_begun != len(self.deals):
            events.append(Filed(state.deals_begun, moved))
        for number in range(numbers.start, max(state.deals_begun, len(self.deals)) + 1):
            if event := self._settling(state, number):
                events.append(event)
        return events

    def _unchanged_in(self, state: MatchState) -> int:
        """How many deals are as they were last time, so that a long match costs no more."""
        written = state.deals()
        count = max(0, min(len(written), len(self._compared), state.deals_begun - _IN_PLAY))
        while count and written[count - 1] is not self._compared[count - 1]:
            count -= 1
        return count

    def _settling(self, state: MatchState, number: int) -> Settled | Reopened | None:
        before = self.settlements.get(number)
        if not state.has_ended(number):
            return Reopened(number) if before else None
        draft = state.draft_of(number)
        if draft.lines and not (draft.entries or before):  # its own lines are in the log
            return None
        settlement = state.settlement_of(number)
        if settlement == before:
            return None
        return Settled(number, settlement, again=number in self._ever_settled)

    def _contents(self, number: int) -> Contents:
        return self.deals[number - 1] if number <= len(self.deals) else Contents()

    def _reach(self, number: int) -> int:
        number = max(1, number)
        self.deals += [Contents()] * (number - len(self.deals))
        return number

    def _add(self, number: int, member: Member) -> None:
        number = self._reach(number)
        deal = self.deals[number - 1]
        self.deals[number - 1] = replace(deal, members=(*deal.members, member))

    def _note_report(self, seen: Observation) -> None:
        number = self._reach(len(self.deals))
        deal = self.deals[-1]
        if deal.frozen and is_evidence(seen):
            self.deals[-1] = replace(deal, spread=(*deal.spread, seen.entry))
        elif not deal.frozen and seen.kind not in _NEVER_MEMBERS:
            self._add(number, seen.entry)

    def _take_out(self, undone: str) -> None:
        """From the latest deal that has it."""
        for place, deal in reversed(list(enumerate(self.deals))):
            left = tuple(member for member in deal.members if not _is_undone(member, undone))
            if len(left) < len(deal.members):
                self.deals[place] = replace(deal, members=left)
                return


def _is_undone(member: Member, undone: str) -> bool:
    if isinstance(member, Order):
        return False
    id_ = member.entry if isinstance(member, Tap) else member
    return undone in (id_, act_of(id_))
