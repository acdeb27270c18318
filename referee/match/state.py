"""A match in progress: where one deal ends and the next begins, and the verdict so far."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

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
    Turn,
    Undo,
)
from referee.errors import ImpossibleError
from referee.events import Event, Verb
from referee.inference.draft import Draft, InADeal, is_a_move
from referee.inference.editions import EDITIONS
from referee.inference.moved_camera import dealer_owes_nothing_to_the_move
from referee.inference.observed_tricks import ObservedDeal
from referee.inference.tuning import Tuning
from referee.match.call_cards import call_in, is_news, opens_a_deal
from referee.match.deal_lines import Lines, lines_of, settlement_of, unsettle
from referee.match.repairs import joined, lengthened, parted, shortened
from referee.match.rulings import lapse_note
from referee.messages import Message
from referee.observations import Observation, Seen
from referee.record.record import Record
from referee.rules.deal import Deal
from referee.rules.judge import judge_deal, replay
from referee.rules.moved_camera import leaves_seats_in_doubt
from referee.rules.scorekeeping import first_standing, standing_after
from referee.rules.setup import Setup
from referee.rules.spectator import as_spectators_see
from referee.rules.standing import Standing
from referee.rules.variant import variant_of
from referee.rules.verdict import DealVerdict, Verdict


class JudgedDeal(NamedTuple):
    """One deal's part of the record, with its verdict."""

    events: tuple[Event, ...]
    deal: Deal
    verdict: DealVerdict
    standing: Standing  # after it
    lapsed: tuple[Tap, ...]  # rulings whose finding a correction has removed


class MatchState:
    """A match's deals. Given entries, it infers them all; a `Ledger` makes one that is settled."""

    def __init__(
        self, setup: Setup, entries: Iterable[Entry] = (), tuning: Tuning | None = None
    ) -> None:
        self.setup, self.tuning = setup, tuning or EDITIONS[LATEST_EDITION]
        self._drafts: list[Draft] = []
        self._written: list[JudgedDeal] = []
        for entry in not_undone(entries):
            self.enter(entry)

    @classmethod
    def of(
        cls,
        setup: Setup,
        tuning: Tuning,
        drafts: Iterable[Draft],
        written: Sequence[JudgedDeal] = (),
    ) -> "MatchState":
        """`written` is what the first of those drafts are known to give."""
        state = cls(setup, (), tuning)
        state._drafts, state._written = list(drafts), list(written)
        return state

    def enter(self, entry: Entry) -> None:
        self.add(entry.identified_body)

    def add(self, body: Body) -> None:
        """What has no bearing on the play is passed over."""
        if isinstance(body, Observation) and is_a_move(body):
            self._note_move(body)
        elif isinstance(body, Observation):
            self._see(body)
        elif isinstance(body, Tap | Order):
            self._changing(body.deal).add(body)
        elif isinstance(body, Freeze) and body.frozen:
            self._changing(body.deal).freeze(body.at)
        elif isinstance(body, Freeze):
            self._changing(body.deal).thaw(body.at)
        elif isinstance(body, Missed):
            self._drafts[body.deal - 1] = lengthened(self.setup, self._changing(body.deal), body)
        elif isinstance(body, Removed):
            self._drafts[body.deal - 1] = shortened(self._changing(body.deal), body)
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
            raise ImpossibleError(Message("there is no deal {number}", number=number))
        while len(self._drafts) < number:
            self._begin()
        del self._written[number - 1 :]
        unsettle(self.setup, self._drafts[number - 1])
        return self._drafts[number - 1]

    @property
    def frozen(self) -> bool:
        return bool(self._drafts) and self._drafts[-1].frozen

    @property
    def deals_begun(self) -> int:
        """Counts a deal that has been dealt, though nothing is yet bid or played."""
        return len(self._drafts)

    def deals(self) -> list[JudgedDeal]:
        """Only deals that changed are written again, so a long match costs no more."""
        count = len(self._drafts) - bool(self._drafts and self._drafts[-1].empty)
        for draft in self._drafts[len(self._written) : count]:
            number = len(self._written) + 1
            before = self.standing_before(number)
            events, lapsed = lines_of(self.setup, draft, self._turn(number))
            deal = replay(self.setup, events)
            verdict = judge_deal(deal, before, draft is self._drafts[-1])
            notes = (*verdict.notes, *(lapse_note(self.setup, ruling.event) for ruling in lapsed))
            verdict = replace(verdict, notes=notes)
            self._written.append(
                JudgedDeal(events, deal, verdict, standing_after(before, verdict), lapsed)
            )
        return self._written

    def has_ended(self, number: int) -> bool:
        return 1 <= number <= len(self.deals()) and self._written[number - 1].verdict.ended

    def draft_of(self, number: int) -> Draft:
        return self._drafts[number - 1]

    def heaps_of(self, number: int) -> ObservedDeal:
        return self._drafts[number - 1].heaps

    def standing_before(self, number: int) -> Standing:
        """For a deal that `deals` has reached, or the next."""
        return self._written[number - 2].standing if number > 1 else first_standing(self.setup)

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
        return standing_after(self.standing_before(len(deals)), latest).verdict((*earlier, latest))

    def settlement_of(self, number: int) -> Settlement:
        written = self.deals()[number - 1]
        lines = Lines(written.events, written.lapsed)
        return settlement_of(self.setup, self.draft_of(number), lines, self._turn(number))

    def _turn(self, number: int) -> Turn:
        before = self.standing_before(number)
        if number > 1 and leaves_seats_in_doubt(self._written[number - 2].deal):
            return Turn(before.dealer, self._dealer_is_known_despite_a_move(number), moved=True)
        return Turn(before.dealer, before.dealer_known)

    def _dealer_is_known_despite_a_move(self, number: int) -> bool:
        """One who was worked out from a lead since the move may be as wrong as the seats."""
        for place in reversed(range(number - 1)):
            written = self._written[place]
            if not leaves_seats_in_doubt(written.deal):
                return written.standing.dealer_known
            if not (
                written.standing.dealer_known
                and variant_of(self.setup).deal_always_passes(self.setup)
            ):
                return False
            if dealer_owes_nothing_to_the_move(written.deal, self._drafts[place]):
                return True
        return False

    def _begin(self, entries: Iterable[InADeal] = ()) -> None:
        del self._written[max(0, len(self._drafts) - 1) :]
        for draft in self._drafts[-2:]:
            draft.heaps.sifter.rest()
            draft.thaw()
        self._drafts.append(Draft(self.setup, self.tuning, entries))

    def _note_move(self, seen: Observation) -> None:
        """It counts even while a deal is frozen, and goes in a deal that the camera can write."""
        latest = self._changing(len(self._drafts)) if self._drafts else None
        if latest is None or latest.lines or latest.outdated:
            self._begin()
        self._drafts[-1].add(seen)

    def _see(self, seen: Observation) -> None:
        """A camera may lag, so the match's clock says whether a deal was frozen at the time."""
        for draft in self._drafts[-2:]:
            if draft.was_paused_at(seen.at):
                draft.see_while_frozen(seen)
                return
        if self._came_before_the_last_deal_ended(seen):
            self._changing(len(self._drafts) - 1).add(seen)
            return
        since = self._drafts[-1].frozen_since if self._drafts else None
        if since is None or seen.at > since:
            self._follow(seen)
            return
        self._drafts[-1].thaw()
        self._follow(seen)
        self._drafts[-1].freeze(since)

    def _came_before_the_last_deal_ended(self, seen: Observation) -> bool:
        """Only a deal that was frozen has a time by which to tell."""
        if len(self._drafts) < 2 or seen.kind in (Seen.DEALT, Seen.CALLED, Seen.GAP):
            return False
        return any(seen.at <= start for start, _ in self._drafts[-2].pauses)

    def _follow(self, seen: Observation) -> None:
        if not self._drafts or (self._drafts[-1].lines and not self.frozen):
            self._begin()
        laid = seen.kind is Seen.LANDED and seen.likeliest in self.setup.game.pack
        if laid and self._only_seemed_dealt(seen.at):
            for move in filter(is_a_move, self._drafts.pop().entries):
                self._drafts[-1].add(move)
        draft = self._drafts[-1]
        # A frozen deal that has been ruled on is over, even if nobody says so.
        if draft.frozen and not (seen.kind is Seen.DEALT and draft.ruled_on):
            draft.see_while_frozen(seen)
            return
        self._changing(len(self._drafts))
        quiet = seen.at - draft.heaps.last_landing
        if seen.kind is Seen.CALLED:
            self._hear(seen, draft)
        elif seen.kind is Seen.DEALT:
            if quiet > self.tuning.clearing_seconds and not draft.between_hands:
                self._dealt(draft)
        elif laid and quiet > self.tuning.dealing_seconds and self._may_lead(draft, seen):
            self._begin([seen])
        else:
            draft.add(seen)
            if laid and not draft.outdated:
                self._split(draft)

    def _may_lead(self, draft: Draft, seen: Observation) -> bool:
        """If it turns out to begin a count, the new deal is left empty and is not shown."""
        return draft.is_over and not draft.heaps.is_still_counting(seen.at)

    def _hear(self, seen: Observation, draft: Draft) -> None:
        """A call card counts as a tap, unless nobody could have made that call."""
        if (call := call_in(self.setup, seen, self.tuning)) is None:
            return
        opening, tricks = opens_a_deal(self.setup, call), len(draft.heaps.heaps)
        if opening and (draft.heaps.played_out or draft.ruled_on or draft.outdated):
            self._begin()
            draft, tricks = self._drafts[-1], 0
        tap = Tap(len(self._drafts), call, 0 if opening else tricks, placed=False)
        # A bid card that turns up in mid-deal is only being put away, if there is a bid already.
        late = opening and tricks > 1 and (call.verb is not Verb.CONTRACT or draft.taps)
        if late or draft.outdated or not is_news(self.setup, tap, draft.taps):
            return
        self._drafts[-1] = draft.refilled([*draft.entries, tap], draft.spread)
        try:
            self.deals()
        except ImpossibleError:
            self._drafts[-1] = draft

    def _only_seemed_dealt(self, at: float) -> bool:
        """Piles that are knocked look new, but play goes on too soon for a deal."""
        if len(self._drafts) < 2 or not self._drafts[-1].empty:
            return False
        before = self._drafts[-2]
        if at - before.heaps.last_landing >= self.tuning.dealing_seconds:
            return False
        unsettle(self.setup, before)
        return not (before.heaps.played_out or before.ruled_on or before.frozen or before.outdated)

    def _dealt(self, draft: Draft) -> None:
        heaps = draft.heaps.heaps
        begun = len(heaps) > 1 or any(heap.taps for heap in heaps) or (heaps and draft.taps)
        if begun or draft.outdated:
            self._begin()
        else:  # a few cards before a deal were being counted, or cut for the dealer (C7)
            kept = (one for one in draft.entries if isinstance(one, Tap) or is_a_move(one))
            self._drafts[-1] = draft.refilled(kept)

    def _split(self, draft: Draft) -> None:
        """If cards come round again after a long pause, that pause was the dealing."""
        landings = [
            (place, entry.at)
            for place, entry in enumerate(draft.entries)
            if isinstance(entry, Observation) and entry.kind is Seen.LANDED
        ]
        latest = landings[-self.tuning.pause_cards :]
        pauses = [(at - before, place, at) for (_, before), (place, at) in pairwise(latest)]
        pause, place, at = max(pauses, default=(0, 0, 0))
        if pause <= self.tuning.dealing_seconds:
            return
        if draft.heaps.repeats_since(at) < self.tuning.repeated_cards:
            return
        earlier, later = draft.entries[:place], draft.entries[place:]
        if not any(isinstance(entry, Tap | Order) and entry.trick for entry in later):
            calls = [entry for entry in later if isinstance(entry, Tap)]
            self._drafts[-1] = draft.refilled([*earlier, *calls])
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
