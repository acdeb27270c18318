"""A match in progress: where one deal ends and the next begins, and the verdict so far."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from referee.errors import ImpossibleError
from referee.events import Event, Verb
from referee.record.record import Record
from referee.rules.judge import AnyDeal, judge_deal, replay
from referee.rules.setup import Setup
from referee.rules.spectator import as_spectators_see
from referee.rules.standing import Standing
from referee.rules.verdict import DealVerdict, Verdict
from referee.table.boundaries import joined, lengthened, parted, shortened
from referee.table.call_cards import call_in, is_news, opens_a_deal
from referee.table.draft import Draft, InADeal
from referee.table.entries import (
    Body,
    Entry,
    Freeze,
    Join,
    Missed,
    Observation,
    Order,
    Removed,
    Seen,
    Split,
    Tap,
    Undo,
)
from referee.table.heaps import Heaps
from referee.table.rulings import lapse_note, with_rulings
from referee.table.scribe import Scribe
from referee.table.spoken import with_hands
from referee.table.typed import amend
from referee.words import Words

_SHORTEST_DEALING = 7.0  # seconds from one deal's last card to the next one's first
_CLEARING = 2.5  # stacking a won trick can look like dealing for this long


class Written(NamedTuple):
    events: tuple[Event, ...]
    deal: AnyDeal
    verdict: DealVerdict
    standing: Standing  # after it
    lapsed: tuple[Tap, ...]  # rulings whose finding a correction has removed


class Table:
    def __init__(self, setup: Setup, entries: Iterable[Entry] = ()) -> None:
        self.setup = setup
        self._drafts: list[Draft] = []
        self._written: list[Written] = []
        for entry in not_undone(entries):
            self.enter(entry)

    def enter(self, entry: Entry) -> None:
        body = entry.body
        self.add(replace(body, entry=entry.id) if isinstance(body, Tap) else body)

    def add(self, body: Body) -> None:
        """What has no bearing on the play is passed over."""
        if isinstance(body, Observation):
            self._see(body)
        elif isinstance(body, Tap | Order):
            self._changing(body.deal).add(body)
        elif isinstance(body, Freeze):
            self._changing(body.deal).frozen = body.frozen
        elif isinstance(body, Missed):
            self._drafts[body.deal - 1] = lengthened(self.setup, self._changing(body.deal), body)
        elif isinstance(body, Removed):
            self._drafts[body.deal - 1] = shortened(self.setup, self._changing(body.deal), body)
        elif isinstance(body, Split):
            self._drafts[body.deal - 1 : body.deal] = parted(
                self.setup, self._changing(body.deal), body
            )
        elif isinstance(body, Join):
            later, earlier = self._changing(body.deal), self._changing(body.deal - 1)
            self._drafts[body.deal - 2 : body.deal] = [joined(self.setup, earlier, later)]
        elif isinstance(body, Event):
            if body.verb is Verb.DEAL:
                self._begin()
            self._changing(len(self._drafts)).lines.append(body)

    def _changing(self, number: int) -> Draft:
        if number < 1:
            raise ImpossibleError(Words("there is no deal {number}", number=number))
        while len(self._drafts) < number:
            self._begin()
        del self._written[number - 1 :]
        return self._drafts[number - 1]

    @property
    def frozen(self) -> bool:
        return bool(self._drafts) and self._drafts[-1].frozen

    @property
    def deals_begun(self) -> int:
        """Counts a deal that has been dealt, though nothing is yet bid or played."""
        return len(self._drafts)

    def deals(self) -> list[Written]:
        """Only deals that changed are written again, so a long match costs no more."""
        count = len(self._drafts) - bool(self._drafts and self._drafts[-1].empty)
        for draft in self._drafts[len(self._written) : count]:
            before = self.standing_before(len(self._written) + 1)
            if draft.lines:
                played = amend(self.setup, draft)
            else:
                played = Scribe(self.setup, draft, before.dealer, before.dealer_known).write()
            shown = with_hands(self.setup, played, draft.taps)
            events, lapsed = with_rulings(self.setup, shown, draft)
            deal = replay(self.setup, events)
            verdict = judge_deal(deal, before, draft is self._drafts[-1])
            notes = (*verdict.notes, *(lapse_note(self.setup, ruling.event) for ruling in lapsed))
            verdict = replace(verdict, notes=notes)
            self._written.append(Written(events, deal, verdict, before.after(verdict), lapsed))
        return self._written

    def has_ended(self, number: int) -> bool:
        return 1 <= number <= len(self.deals()) and self._written[number - 1].verdict.ended

    def draft_of(self, number: int) -> Draft:
        return self._drafts[number - 1]

    def heaps_of(self, number: int) -> Heaps:
        return self._drafts[number - 1].heaps

    def standing_before(self, number: int) -> Standing:
        """For a deal that `deals` has reached, or the next."""
        return self._written[number - 2].standing if number > 1 else Standing.at_start(self.setup)

    def record(self) -> Record:
        return Record(self.setup, tuple(written.events for written in self.deals()))

    def verdict(self) -> Verdict:
        deals = tuple(written.verdict for written in self.deals())
        return self.standing_before(len(deals) + 1).verdict(deals)

    def spectators_verdict(self) -> Verdict:
        if not (deals := self.deals()):
            return self.verdict()
        latest = as_spectators_see(deals[-1].deal, deals[-1].verdict)
        earlier = (written.verdict for written in deals[:-1])
        return self.standing_before(len(deals)).after(latest).verdict((*earlier, latest))

    def _begin(self, entries: Iterable[InADeal] = ()) -> None:
        del self._written[max(0, len(self._drafts) - 1) :]
        for draft in self._drafts[-2:]:
            draft.heaps.sifter.rest()
            draft.frozen = False
        self._drafts.append(Draft(self.setup, entries))

    def _see(self, seen: Observation) -> None:
        if not self._drafts or (self._drafts[-1].lines and not self.frozen):
            self._begin()
        laid = seen.kind is Seen.LANDED and seen.likeliest in self.setup.game.pack
        if laid and self._only_seemed_dealt(seen.at):
            self._drafts.pop()
        draft = self._drafts[-1]
        # A frozen deal that has been ruled on is over, even if nobody says so.
        if draft.frozen and not (seen.kind is Seen.DEALT and draft.ruled_on):
            draft.see_while_frozen(seen)
            return
        del self._written[len(self._drafts) - 1 :]
        quiet = seen.at - draft.heaps.last_landing
        if seen.kind is Seen.CALLED:
            self._hear(seen, draft)
        elif seen.kind is Seen.DEALT:
            if quiet > _CLEARING and not draft.between_hands:
                self._dealt(draft)
        elif laid and draft.heaps.played_out and quiet > _SHORTEST_DEALING:
            self._begin([seen])
        else:
            draft.add(seen)
            if laid:
                self._split(draft)

    def _hear(self, seen: Observation, draft: Draft) -> None:
        """A call card counts as a tap, unless nobody could have made that call."""
        if (call := call_in(self.setup, seen)) is None:
            return
        opening, tricks = opens_a_deal(self.setup, call), len(draft.heaps.heaps)
        if opening and (draft.heaps.played_out or draft.ruled_on):
            self._begin()
            draft, tricks = self._drafts[-1], 0
        tap = Tap(len(self._drafts), call, 0 if opening else tricks, placed=False)
        # A bid card that turns up in mid-deal is only being put away, if there is a bid already.
        late = opening and tricks > 1 and (call.verb is not Verb.CONTRACT or draft.taps)
        if late or not is_news(self.setup, tap, draft.taps):
            return
        self._drafts[-1] = Draft(self.setup, [*draft.entries, tap], draft.spread)
        try:
            self.deals()
        except ImpossibleError:
            self._drafts[-1] = draft

    def _only_seemed_dealt(self, at: float) -> bool:
        """Piles that are knocked look new, but play goes on too soon for a deal."""
        if len(self._drafts) < 2 or not self._drafts[-1].empty:
            return False
        before = self._drafts[-2]
        in_play = not (before.heaps.played_out or before.ruled_on or before.frozen)
        return in_play and at - before.heaps.last_landing < _SHORTEST_DEALING

    def _dealt(self, draft: Draft) -> None:
        heaps = draft.heaps.heaps
        if len(heaps) > 1 or any(heap.taps for heap in heaps) or (heaps and draft.taps):
            self._begin()
        else:  # a few cards before a deal were being counted, or cut for the dealer (C7)
            self._drafts[-1] = Draft(self.setup, draft.taps)

    def _split(self, draft: Draft) -> None:
        """If cards come round again after a long pause, that pause was the dealing."""
        landings = [
            (place, entry.at)
            for place, entry in enumerate(draft.entries)
            if isinstance(entry, Observation) and entry.kind is Seen.LANDED
        ]
        pauses = [(at - before, place, at) for (_, before), (place, at) in pairwise(landings[-12:])]
        pause, place, at = max(pauses, default=(0, 0, 0))
        if pause <= _SHORTEST_DEALING or draft.heaps.repeats_since(at) < 2:
            return
        earlier, later = draft.entries[:place], draft.entries[place:]
        if not any(isinstance(entry, Tap | Order) and entry.trick for entry in later):
            calls = [entry for entry in later if isinstance(entry, Tap)]
            self._drafts[-1] = Draft(self.setup, [*earlier, *calls])
            self._begin(entry for entry in later if isinstance(entry, Observation))


def not_undone(entries: Iterable[Entry]) -> list[Entry]:
    """An undo that was part of an undone act does not count either."""
    undone: set[str] = set()
    standing = []
    for entry in reversed(list(entries)):
        if undone.isdisjoint((entry.id, entry.act)):
            if isinstance(entry.body, Undo):
                undone.add(entry.body.entry)
            else:
                standing.append(entry)
    return standing[::-1]
