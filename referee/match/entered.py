"""A deal as a list of what has been entered, apart from its cards, and how to change one item."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from referee.entries import Body, Tap, Undo
from referee.errors import RefereeError
from referee.events import Event, Verb
from referee.inference.tapped_calls import AUCTION
from referee.match.acts import ConflictError
from referee.match.rulings import RULINGS
from referee.match.state import MatchState
from referee.messages import Message
from referee.rules.deal import Deal
from referee.rules.variant import variant_of

_NOT_LISTED = (Verb.PLAY, Verb.HOLDS, Verb.UNHEARD, Verb.SEATED, *RULINGS)
_LATEST_COUNTS = (Verb.DEAL, Verb.CONTRACT, Verb.REVEAL, Verb.AWARD)
_BIDDING = (Verb.BID, Verb.PASS)


class Entered(NamedTuple):
    """One item of the list."""

    key: str  # by which a page names it
    tap: Tap  # or the tap that would say the same
    entries: tuple[str, ...]  # the ids of all that must be undone to remove it
    fits: bool = True  # or else a correction has made it impossible, and it does not count

    @property
    def event(self) -> Event:
        return self.tap.event

    @property
    def can_be_changed(self) -> bool:
        """A line of a typed record cannot be removed, but some can be overruled."""
        return bool(self.entries) or self.event.verb in _LATEST_COUNTS


def entered_in(state: MatchState, number: int) -> list[Entered]:
    if not state.has_deal(number):
        return []
    tapped = list(_tapped(state, number))
    untapped = list(_seen_or_typed(state, number, {item.event.verb for item in tapped}))
    order = [Verb.DEAL, *AUCTION, *variant_of(state.setup).opening_calls]

    def place(item: Entered) -> int:
        verb = Verb.BID if item.event.verb in _BIDDING else item.event.verb
        return order.index(verb) if verb in order else len(order)

    return sorted([*untapped, *tapped], key=place)


def item_named(state: MatchState, number: int, key: str) -> Entered:
    for item in entered_in(state, number):
        if item.key == key:
            return item
    raise ConflictError(Message("that entry has changed since this page was drawn; look again"))


def removal_of(item: Entered) -> list[Body]:
    if not item.entries:
        raise RefereeError(Message("that was typed, so correct the record and import it again"))
    return [Undo(id_, removes=True) for id_ in item.entries]


def change_of(state: MatchState, item: Entered, to: Tap) -> list[Body]:
    """Nothing else changes. Later bids are entered again, as their order matters."""
    if to == item.tap:
        return []
    new = replace(to, was=replace(item.tap, was=None))
    if item.event.verb in _LATEST_COUNTS:
        return [new]
    later: list[Entered] = []
    if item.event.verb in _BIDDING:
        bids = [one for one in entered_in(state, to.deal) if one.event.verb in _BIDDING]
        later = bids[bids.index(item) + 1 :]
    undos = [undo for one in (item, *later) for undo in removal_of(one)]
    return [*undos, new, *(replace(one.tap, was=None) for one in later)]


def _tapped(state: MatchState, number: int) -> Iterator[Entered]:
    taps = [tap for tap in state.draft_of(number).taps if _is_listed(tap.event)]
    misfits = {tap.entry for tap in state.judged(number).lapsed}
    for place, tap in enumerate(taps):
        verb = tap.event.verb
        later = {other.event.verb for other in taps[place + 1 :]}
        is_overruled = verb in _LATEST_COUNTS and verb in later
        if is_overruled or (verb in _BIDDING and Verb.CONTRACT in later):
            continue
        same = [one for one in taps if one.event.verb is verb] if verb in _LATEST_COUNTS else [tap]
        entries = tuple(one.entry for one in same if one.entry)
        key = verb if verb in _LATEST_COUNTS else tap.entry or f"{verb}-{place}"
        yield Entered(key, replace(tap, deal=number), entries, tap.entry not in misfits)


def _is_listed(event: Event) -> bool:
    """A deal line with no dealer only ends the deal before."""
    return event.verb not in _NOT_LISTED and bool(event.seat or event.verb is not Verb.DEAL)


def _seen_or_typed(state: MatchState, number: int, tapped: set[Verb]) -> Iterator[Entered]:
    """The reveal and the pair that the camera saw, or the lines of an imported record."""
    draft, judged = state.draft_of(number), state.judged(number)
    for place, line in enumerate(judged.events):
        if line.verb is Verb.REVEAL and Verb.REVEAL not in tapped:
            tap = _reveal_as_a_tap(judged.deal, number, line)
        elif (line.verb is Verb.PAIR and line.at is not None) or (
            line in draft.lines and _is_listed(line) and line.verb not in (Verb.ASK, *tapped)
        ):
            tap = Tap(number, line)
        else:
            continue
        seen = (report for report in draft.reports if report.cards and report.at == line.at)
        key = line.verb if line.verb in _LATEST_COUNTS else f"line-{place}"
        yield Entered(key, tap, tuple(report.entry for report in seen))


def _reveal_as_a_tap(deal: Deal, number: int, line: Event) -> Tap:
    asker = deal.requests[-1].seat if deal.requests else ""
    since = deal.trumps_from or deal.reveal
    event = Event(Verb.REVEAL, asker, line.card, line.suit)
    return Tap(number, event, since.trick if since else 1)
