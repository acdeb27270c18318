"""What a play may really have been, likeliest first, and the entries that would say so."""

from itertools import pairwise
from typing import NamedTuple

from referee.cards import Card
from referee.entries import Body, Missed, Order, Removed, Split, Tap, Undo
from referee.events import Event, Verb
from referee.inference.readings import lookalike
from referee.match.pictures import landing_of
from referee.match.state import MatchState
from referee.observations import Observation, Seen
from referee.rules.moments import Moment

_MOST_CARDS_OFFERED = 4
_MOST_SPLITS_OFFERED = 3


class Slot(NamedTuple):
    """One seat's card in one trick."""

    deal: int
    trick: int
    seat: str

    def play(self, state: MatchState) -> Moment | None:
        plays = state.judged(self.deal).deal.plays
        return next((play for play in plays if self.holds(play)), None)

    def holds(self, play: Moment) -> bool:
        return play.trick == self.trick and play.seat == self.seat

    def landing(self, state: MatchState) -> Observation | None:
        play = self.play(state)
        return landing_of(state, self.deal, play) if play else None

    def tap(self, card: Card | None) -> Tap:
        return Tap(self.deal, Event(Verb.PLAY, self.seat, card), self.trick)


class LikelySplit(NamedTuple):
    """A card that may really have been the first of the next deal."""

    split: Split
    seen: Observation
    pause_seconds: float  # before it


def likely_cards(state: MatchState, slot: Slot) -> list[Card]:
    """By the picture, then by what the deal lacks, and never by the rules of play."""
    deal = state.judged(slot.deal).deal
    play = slot.play(state)
    present = play.card if play else None
    is_in_doubt = play is not None and (play.inferred or bool(play.event.doubt))
    cards = [present] if present and is_in_doubt else []  # so that a person can confirm it
    if play:
        cards += play.event.guesses
    if seen := slot.landing(state):
        cards += sorted(seen.cards, key=seen.cards.__getitem__, reverse=True)
    unplayed = sorted(deal.game.pack - deal.played.keys())
    if len(unplayed) <= _MOST_CARDS_OFFERED:
        cards += unplayed
    if present:
        cards.append(lookalike(present))
    possible = deal.game.pack if is_in_doubt else deal.game.pack - {present}
    return [card for card in dict.fromkeys(cards) if card in possible][:_MOST_CARDS_OFFERED]


def likely_seats(state: MatchState, slot: Slot) -> list[str]:
    seen = slot.landing(state)
    chances = seen.seats if seen else {}
    others = state.judged(slot.deal).deal.game.round_from(slot.seat)[1:]
    return sorted(others, key=lambda seat: -chances.get(seat, 0))


def name_card(state: MatchState, slot: Slot, card: Card | None) -> list[Body]:
    """If the card is in this trick already, the two change seats. In another, it leaves a gap."""
    deal = state.judged(slot.deal).deal
    other = deal.played.get(card) if card else None
    if other is None or other.inferred or slot.holds(other):
        return [slot.tap(card)]
    theirs = Slot(slot.deal, other.trick, other.seat)
    if other.trick != slot.trick:
        return [theirs.tap(None), slot.tap(card)]
    bodies = give(state, theirs, slot.seat)
    is_only_tapped = not (slot.landing(state) or state.draft_of(slot.deal).lines)
    # The cards were taken for each other, and the seats keep their order.
    if slot.play(state) and not is_only_tapped:
        seats = "".join(play.seat for play in deal.tricks[slot.trick - 1])
        bodies.append(Order(slot.deal, slot.trick, seats))
    return bodies


def give(state: MatchState, slot: Slot, seat: str) -> list[Body]:
    """The card was another seat's. Where the camera saw it, it keeps its time."""
    play = slot.play(state)
    theirs = slot._replace(seat=seat)
    moved = theirs.tap(play.card if play else None)
    if their_play := theirs.play(state):
        return [slot.tap(their_play.card), moved]
    undos = [Undo(tap.entry) for tap in taps_in(state, slot)]
    return [*undos, moved]


def take_out(state: MatchState, slot: Slot) -> Removed:
    if seen := slot.landing(state):
        return Removed(slot.deal, slot.trick, slot.seat, seen.mark, seen.at)
    return Removed(slot.deal, slot.trick, slot.seat)


def orders(state: MatchState, number: int, trick: int) -> list[Order]:
    """In turn from the rightful leader, from whoever led, then each two neighbours changed over."""
    deal = state.judged(number).deal
    seats = [play.seat for play in deal.tricks[trick - 1]]
    found = []
    for leader in (deal.leader(trick) or seats[0], seats[0]):
        found.append([seat for seat in deal.game.round_from(leader) if seat in seats])
    for place, (first, second) in enumerate(pairwise(seats)):
        found.append([*seats[:place], second, first, *seats[place + 2 :]])
    others = dict.fromkeys("".join(order) for order in found if order != seats)
    return [Order(number, trick, order) for order in others]


def missed_before(state: MatchState, number: int, trick: int) -> Missed:
    deal = state.judged(number).deal
    leader = deal.leader(trick) or deal.lead_to(trick).seat
    return Missed(number, trick, "".join(deal.game.round_from(leader)))


def split_at(state: MatchState, number: int, trick: int) -> Split:
    from_there = state.observed(number).tricks[trick - 1 :]
    first_seen = min((at for later in from_there for at in later.times), default=None)
    return Split(number, trick, first_seen)


def likely_splits(state: MatchState, number: int) -> list[LikelySplit]:
    """The cards that came after the longest pauses, as dealing takes longer than any play."""
    observed = state.observed(number)
    landed = [seen for seen in observed.search.timeline if seen.kind is Seen.LANDED and seen.cards]
    splits = []
    for before, seen in pairwise(landed):
        tricks_before = sum(trick.began < seen.at for trick in observed.tricks)
        split = Split(number, tricks_before + 1, seen.at)
        splits.append(LikelySplit(split, seen, seen.at - before.at))
    splits.sort(key=lambda likely: -likely.pause_seconds)
    return splits[:_MOST_SPLITS_OFFERED]


def spread_cards(state: MatchState, number: int) -> dict[Card, Observation]:
    """Unplayed cards that the camera has seen since the last play, for a person to confirm."""
    deal = state.judged(number).deal
    draft = state.draft_of(number)
    lately = [seen for seen in draft.observed.aside if seen.at > draft.observed.last_landing]
    unknown = deal.game.pack - deal.played.keys() - deal.held.keys()
    return {
        seen.card: seen
        for seen in reversed([*lately, *draft.spread])
        if seen.card and seen.card in unknown
    }


def taps_in(state: MatchState, slot: Slot) -> list[Tap]:
    return [
        tap
        for tap in state.draft_of(slot.deal).taps
        if tap.event.verb is Verb.PLAY and (tap.trick, tap.event.seat) == (slot.trick, slot.seat)
    ]
