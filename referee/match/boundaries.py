"""Decides from the camera's reports where one deal ends and the next begins."""

from itertools import pairwise
from typing import NamedTuple

from referee.entries import Tap
from referee.errors import ImpossibleError
from referee.events import Verb
from referee.inference.draft import Draft, is_a_landing, is_a_move
from referee.inference.tuning import Tuning
from referee.match.call_cards import call_in, is_news, opens_a_deal
from referee.match.deal_lines import unsettle
from referee.match.deals import Deals
from referee.observations import Observation, Seen
from referee.rules.setup import Setup

_NEVER_OF_THE_DEAL_BEFORE = (Seen.DEALT, Seen.CALLED, Seen.GAP)


class _Pause(NamedTuple):
    """The time between two cards. The longest sorts last."""

    seconds: float
    place: int  # of the card that ended it, among its deal's entries
    ended_at: float


class DealSorter:
    """The camera's way into a match. It puts each report in its deal, or begins a new one."""

    def __init__(self, setup: Setup, tuning: Tuning, deals: Deals) -> None:
        self._setup = setup
        self._tuning = tuning
        self._deals = deals
        self._drafts = deals.drafts

    def see(self, seen: Observation) -> None:
        """A camera may lag, so the match's clock says whether a deal was frozen at the time."""
        if seen.kind is Seen.MOVED:
            self._note_move(seen)
        elif paused := self._deal_paused_at(seen.at):
            paused.see_while_frozen(seen)
        elif self._came_before_the_last_deal_ended(seen):
            self._deals.changing(len(self._drafts) - 1).add(seen)
        else:
            self._follow_despite_a_later_freeze(seen)

    def _note_move(self, seen: Observation) -> None:
        """It counts even while a deal is frozen, and goes in a deal that the camera can write."""
        latest = self._deals.changing_latest() if self._drafts else None
        if latest is None or latest.lines or latest.outdated:
            self._deals.begin()
        self._drafts[-1].add(seen)

    def _deal_paused_at(self, at: float) -> Draft | None:
        return next((draft for draft in self._drafts[-2:] if draft.was_paused_at(at)), None)

    def _came_before_the_last_deal_ended(self, seen: Observation) -> bool:
        """Only a deal that was frozen has a time by which to tell."""
        previous = self._previous_draft
        if previous is None or seen.kind in _NEVER_OF_THE_DEAL_BEFORE:
            return False
        return any(seen.at <= start for start, _ in previous.pauses)

    @property
    def _previous_draft(self) -> Draft | None:
        return self._drafts[-2] if len(self._drafts) > 1 else None

    def _follow_despite_a_later_freeze(self, seen: Observation) -> None:
        frozen_since = self._drafts[-1].frozen_since if self._drafts else None
        if frozen_since is None or seen.at > frozen_since:
            self._follow(seen)
            return
        self._drafts[-1].thaw()
        self._follow(seen)
        self._drafts[-1].freeze(frozen_since)

    def _follow(self, seen: Observation) -> None:
        if not self._drafts or (self._drafts[-1].lines and not self._deals.frozen):
            self._deals.begin()  # the camera adds nothing to a deal that was imported
        may_be_a_play = seen.kind is Seen.LANDED and seen.likeliest in self._setup.game.pack
        if may_be_a_play and self._only_seemed_dealt(seen.at):
            self._drop_empty_deal()
        draft = self._drafts[-1]
        # A frozen deal that has been ruled on is over, even if nobody says so.
        if draft.frozen and not (seen.kind is Seen.DEALT and draft.ruled_on):
            draft.see_while_frozen(seen)
            return
        self._deals.changing_latest()
        quiet_seconds = seen.at - draft.observed.last_landing
        if seen.kind is Seen.CALLED:
            self._take_call_card(seen, draft)
        elif seen.kind is Seen.DEALT:
            if quiet_seconds > self._tuning.clearing_seconds and not draft.between_hands:
                self._take_dealing(draft)
        elif may_be_a_play and self._may_lead_the_next_deal(seen, draft, quiet_seconds):
            self._deals.begin([seen])
        else:
            draft.add(seen)
            if may_be_a_play and not draft.outdated:
                self._split_at_a_missed_dealing(draft)

    def _only_seemed_dealt(self, at: float) -> bool:
        """Piles that are knocked look new, but play goes on too soon for a deal."""
        previous = self._previous_draft
        if previous is None or not self._drafts[-1].empty:
            return False
        if at - previous.observed.last_landing >= self._tuning.dealing_seconds:
            return False
        unsettle(self._setup, previous)
        is_over = previous.observed.played_out or previous.ruled_on
        return not (is_over or previous.frozen or previous.outdated)

    def _drop_empty_deal(self) -> None:
        dropped = self._drafts.pop()
        for move in filter(is_a_move, dropped.entries):
            self._drafts[-1].add(move)

    def _may_lead_the_next_deal(
        self, seen: Observation, draft: Draft, quiet_seconds: float
    ) -> bool:
        """If it turns out to begin a count, the new deal is left empty and is not shown."""
        if quiet_seconds <= self._tuning.dealing_seconds:
            return False
        return draft.is_over and not draft.observed.is_still_counting(seen.at)

    def _take_call_card(self, seen: Observation, draft: Draft) -> None:
        """A call card counts as a tap, unless nobody could have made that call."""
        call = call_in(self._setup, seen, self._tuning)
        if call is None:
            return
        is_opening = opens_a_deal(self._setup, call)
        if is_opening and (draft.observed.played_out or draft.ruled_on or draft.outdated):
            self._deals.begin()
            draft = self._drafts[-1]
        tricks = len(draft.observed.tricks)
        tap = Tap(
            len(self._drafts), call, 0 if is_opening else tricks, placed=False, entry=seen.entry
        )
        # A bid card that turns up in mid-deal is only being put away, if there is a bid already.
        is_first_contract = call.verb is Verb.CONTRACT and not draft.taps
        is_being_put_away = is_opening and tricks > 1 and not is_first_contract
        if is_being_put_away or draft.outdated or not is_news(self._setup, tap, draft.taps):
            return
        self._drafts[-1] = draft.refilled([*draft.entries, tap], draft.spread)
        if not self._could_be_called(tap):
            self._deals.changing_latest()
            self._drafts[-1] = draft

    def _could_be_called(self, tap: Tap) -> bool:
        try:
            return tap not in self._deals.judged()[-1].lapsed
        except ImpossibleError:
            return False

    def _take_dealing(self, draft: Draft) -> None:
        tricks = draft.observed.tricks
        has_begun = len(tricks) > 1 or (bool(tricks) and bool(draft.taps))
        if has_begun or draft.outdated:
            self._deals.begin()
        else:  # a few cards before a deal were being counted, or cut for the dealer (C7)
            kept = [entry for entry in draft.entries if isinstance(entry, Tap) or is_a_move(entry)]
            self._drafts[-1] = draft.refilled(kept)

    def _split_at_a_missed_dealing(self, draft: Draft) -> None:
        """If cards come round again after a long pause, that pause was the dealing."""
        pause = self._longest_recent_pause(draft)
        if pause is None or pause.seconds <= self._tuning.dealing_seconds:
            return
        if draft.observed.repeats_since(pause.ended_at) < self._tuning.repeated_cards:
            return
        earlier = draft.entries[: pause.place]
        later = draft.entries[pause.place :]
        if any(not isinstance(entry, Observation) and entry.trick for entry in later):
            return  # a person has since named a trick of this deal
        calls = [entry for entry in later if isinstance(entry, Tap)]
        self._drafts[-1] = draft.refilled([*earlier, *calls])
        self._deals.begin(entry for entry in later if isinstance(entry, Observation))

    def _longest_recent_pause(self, draft: Draft) -> _Pause | None:
        landings = [
            (place, entry.at) for place, entry in enumerate(draft.entries) if is_a_landing(entry)
        ]
        recent = pairwise(landings[-self._tuning.pause_cards :])
        pauses = [_Pause(at - before, place, at) for (_, before), (place, at) in recent]
        return max(pauses, default=None)
