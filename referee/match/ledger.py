"""What a log says outright: which entries belong to which deal, and how each ended deal reads.

Reading it needs no inference. An entry belongs where `note` puts it, and whenever the inference or
a repair puts one anywhere else, a `Filed` event follows to say so.
"""

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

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
from referee.match.deals import FirstDeals, JudgedDeal
from referee.match.state import MatchState
from referee.observations import Observation, Seen
from referee.rules.setup import Setup

_NEVER_MEMBERS = (Seen.DEALT, Seen.CALLED)  # one begins a deal, and the other becomes a tap
_DEALS_IN_PLAY = 2  # the last ones, which a report can change without their being judged again
_CHECKPOINT_EVERY = 32  # entries
_CHECKPOINTS_KEPT = 32  # to undo anything older, the log is read from its start
_NONE_SHARED = FirstDeals()


class _Checkpoint(NamedTuple):
    """A ledger as it stood after so many entries."""

    length: int
    deals: list[Contents]
    settlements: dict[int, Settlement]
    has_bookkeeping: bool


class Ledger:
    """A match's entries, sorted into deals as its log says."""

    def __init__(self, setup: Setup, tuning: Tuning, entries: Iterable[Entry] = ()) -> None:
        self.setup = setup
        self.tuning = tuning
        self.entries: list[Entry] = []
        self.deals: list[Contents] = []
        self.settlements: dict[int, Settlement] = {}  # by deal
        # A log from before format 4 has none, until something is added to it.
        self.has_bookkeeping = False
        self._reports: dict[str, Observation] = {}  # by id
        self._ever_settled: set[int] = set()
        self._last_compared: list[JudgedDeal] = []
        self._checkpoints: deque[_Checkpoint] = deque(maxlen=_CHECKPOINTS_KEPT)
        self._note_all(list(entries))

    def note(self, entry: Entry) -> None:
        if len(self.entries) % _CHECKPOINT_EVERY == 0:
            state = list(self.deals), dict(self.settlements), self.has_bookkeeping
            self._checkpoints.append(_Checkpoint(len(self.entries), *state))
        self._file(entry)

    def _note_all(self, entries: Sequence[Entry]) -> None:
        """As `note` for each, but it makes no checkpoint that would be dropped again.

        Nor does it copy a deal for each of its lines, which a record may have by the thousand.
        """
        first_recent = max(0, len(entries) - _CHECKPOINT_EVERY * _CHECKPOINTS_KEPT)
        for are_lines, run in groupby(entries[:first_recent], _is_a_line_within_a_deal):
            if are_lines:
                lines = list(run)
                self.entries += lines
                self._note_lines([one.body for one in lines if isinstance(one.body, Event)])
            else:
                for entry in run:
                    self._file(entry)
        for entry in entries[first_recent:]:
            self.note(entry)

    def _file(self, entry: Entry) -> None:
        """This rule is part of the stored format, so it must never change."""
        self.entries.append(entry)
        body = entry.identified_body
        self.has_bookkeeping |= isinstance(body, Bookkeeping)
        match body:
            case Observation():
                self._reports[entry.id] = body
                self._note_report(body)
            case Tap() | Order():
                self._add(body.deal, body)
            case Event():
                self._note_lines([body])
            case Undo():
                self._take_out(body.entry)
            case Filed():
                self._extend_to(body.deals)
                del self.deals[body.deals :]
                for number, contents in body.changed.items():
                    self.deals[number - 1] = contents
            case Settled():
                self.settlements[body.deal] = body.settlement
                self._ever_settled.add(body.deal)
            case Reopened():
                self.settlements.pop(body.deal, None)

    @property
    def says_where_deals_begin(self) -> bool:
        """If not, that must be inferred. A new match with no camera has needed no bookkeeping."""
        return self.has_bookkeeping or not (self.setup.keeps_old_readings or self._reports)

    def as_it_was(self, length: int) -> "Ledger":
        """A copy with only so many entries, for making a state from."""
        earlier = Ledger(self.setup, self.tuning)
        if usable := [saved for saved in self._checkpoints if saved.length <= length]:
            earlier.entries = self.entries[: usable[-1].length]
            earlier.deals = list(usable[-1].deals)
            earlier.settlements = dict(usable[-1].settlements)
            earlier.has_bookkeeping = usable[-1].has_bookkeeping
            earlier._reports = self._reports
        earlier._note_all(self.entries[len(earlier.entries) : length])
        return earlier

    def state(self, shared: FirstDeals = _NONE_SHARED) -> MatchState:
        """A new state. The `shared` deals are known to agree with this log, which saves time."""
        if not self.says_where_deals_begin:
            return MatchState(self.setup, self.entries, self.tuning)
        own = map(self.draft, range(len(shared.drafts) + 1, len(self.deals) + 1))
        return MatchState.of(self.setup, self.tuning, [*shared.drafts, *own], shared.judged)

    def draft(self, number: int) -> Draft:
        draft = Draft(self.setup, self.tuning)
        draft.restore(self.deals[number - 1], self._reports)
        draft.settlement = self.settlements.get(number)
        return draft

    def missing_bookkeeping(self, state: MatchState) -> list[Bookkeeping]:
        """The events that would make this log read as `state` does. They must be noted next."""
        first_changed = self._deals_unchanged_in(state) + 1
        self._last_compared = list(state.deals())
        refiled = {}
        for number in range(first_changed, state.deals_begun + 1):
            contents = state.draft_of(number).contents
            if contents != self._contents(number):
                refiled[number] = contents
        events: list[Bookkeeping] = []
        if refiled or state.deals_begun != len(self.deals):
            events.append(Filed(state.deals_begun, refiled))
        for number in range(first_changed, max(state.deals_begun, len(self.deals)) + 1):
            if event := self._settling(state, number):
                events.append(event)
        return events

    def _deals_unchanged_in(self, state: MatchState) -> int:
        """How many deals are as they were last time, so that a long match costs no more."""
        judged = state.deals()
        out_of_play = max(0, state.deals_begun - _DEALS_IN_PLAY)
        count = min(len(judged), len(self._last_compared), out_of_play)
        while count and judged[count - 1] is not self._last_compared[count - 1]:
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

    def _extend_to(self, number: int) -> None:
        """Afterwards there is such a deal, and always at least one."""
        while len(self.deals) < max(1, number):
            self.deals.append(Contents())

    def _add(self, number: int, member: Member) -> None:
        self._extend_to(number)
        place = max(1, number) - 1
        deal = self.deals[place]
        self.deals[place] = replace(deal, members=(*deal.members, member))

    def _note_lines(self, lines: Sequence[Event]) -> None:
        """Only the first of them may be a deal line."""
        if lines[0].verb is Verb.DEAL or not self.deals:
            self.deals.append(Contents())
        deal = self.deals[-1]
        self.deals[-1] = replace(deal, lines=(*deal.lines, *lines))

    def _note_report(self, seen: Observation) -> None:
        self._extend_to(1)
        deal = self.deals[-1]
        if deal.frozen and is_evidence(seen):
            self.deals[-1] = replace(deal, spread=(*deal.spread, seen.entry))
        elif not deal.frozen and seen.kind not in _NEVER_MEMBERS:
            self._add(len(self.deals), seen.entry)

    def _take_out(self, undone: str) -> None:
        """Takes an entry or an act out of the latest deal that has it."""
        for place, deal in reversed(list(enumerate(self.deals))):
            left = tuple(member for member in deal.members if not _is_undone(member, undone))
            if len(left) < len(deal.members):
                self.deals[place] = replace(deal, members=left)
                return


def _is_a_line_within_a_deal(entry: Entry) -> bool:
    return isinstance(entry.body, Event) and entry.body.verb is not Verb.DEAL


def _is_undone(member: Member, undone: str) -> bool:
    if isinstance(member, Order):
        return False
    id_ = member.entry if isinstance(member, Tap) else member
    return undone in (id_, act_of(id_))
