"""What a play may really have been, likeliest first, and the entries that would say so."""

from itertools import pairwise
from typing import NamedTuple

from referee.cards import Card
from referee.entries import Body, Missed, Order, Removed, Split, Tap, Undo
from referee.events import Event, Verb
from referee.match.pictures import landing_of
from referee.match.state import MatchState
from referee.observations import Observation, Seen
from referee.rules.moments import Moment

_OFFERED = 4
_LOOKS_LIKE = dict(zip("SCHD", "CSDH", strict=True))


class Slot(NamedTuple):
    """One seat's card in one trick."""

    deal: int
    trick: int
    seat: str

    def play(self, state: MatchState) -> Moment | None:
        plays = state.deals()[self.deal - 1].deal.plays
        return next((p for p in plays if (p.trick, p.seat) == (self.trick, self.seat)), None)

    def tap(self, card: Card | None) -> Tap:
        return Tap(self.deal, Event(Verb.PLAY, self.seat, card), self.trick)


def likely_cards(state: MatchState, slot: Slot) -> list[Card]:
    """By the picture, then by what the deal lacks, and never by the rules of play."""
    deal, play = state.deals()[slot.deal - 1].deal, slot.play(state)
    seen = play and landing_of(state, slot.deal, play)
    now = play.card if play else None
    unplayed = sorted(deal.game.pack - deal.played.keys())
    cards = [
        *([now] if now and play and (play.inferred or play.event.doubt) else []),
        *(play.event.guesses if play else ()),
        *(sorted(seen.cards, key=seen.cards.__getitem__, reverse=True) if seen else ()),
        *(unplayed if len(unplayed) <= _OFFERED else ()),
        *([Card(now.rank, _LOOKS_LIKE[now.suit])] if now else []),
    ]
    sure = None if play is None or play.inferred or play.event.doubt else now
    return [card for card in dict.fromkeys(cards) if card in deal.game.pack - {sure}][:_OFFERED]


def likely_seats(state: MatchState, slot: Slot) -> list[str]:
    play = slot.play(state)
    seen = play and landing_of(state, slot.deal, play)
    others = state.deals()[slot.deal - 1].deal.game.round_from(slot.seat)[1:]
    return sorted(others, key=lambda seat: -seen.seats.get(seat, 0) if seen else 0)


def name_card(state: MatchState, slot: Slot, card: Card | None) -> list[Body]:
    """Two cards of one trick were taken for each other. One from another trick leaves a gap."""
    deal = state.deals()[slot.deal - 1].deal
    other = deal.played.get(card) if card else None
    if other is None or other.inferred or (other.trick, other.seat) == (slot.trick, slot.seat):
        return [slot.tap(card)]
    theirs = Slot(slot.deal, other.trick, other.seat)
    if other.trick != slot.trick:
        return [theirs.tap(None), slot.tap(card)]
    order = Order(slot.deal, slot.trick, "".join(play.seat for play in deal.tricks[slot.trick - 1]))
    return [*give(state, theirs, slot.seat), *([order] if slot.play(state) else [])]


def give(state: MatchState, slot: Slot, seat: str) -> list[Body]:
    """The card was another seat's. Where the camera saw it, it keeps its time."""
    play, theirs = slot.play(state), slot._replace(seat=seat)
    moved = theirs.tap(play.card if play else None)
    if other := theirs.play(state):
        return [slot.tap(other.card), moved]
    return [*map(Undo, _tapped(state, slot)), moved]


def take_out(state: MatchState, slot: Slot) -> Removed:
    play = slot.play(state)
    seen = play and landing_of(state, slot.deal, play)
    return Removed(*slot, seen.mark, seen.at) if seen else Removed(*slot)


def _tapped(state: MatchState, slot: Slot) -> list[str]:
    return [
        tap.entry
        for tap in state.draft_of(slot.deal).taps
        if (tap.event.verb, tap.trick, tap.event.seat) == (Verb.PLAY, slot.trick, slot.seat)
    ]


def orders(state: MatchState, number: int, trick: int) -> list[Order]:
    """In turn from the rightful leader, from whoever led, then each two neighbours changed over."""
    deal = state.deals()[number - 1].deal
    seats = [play.seat for play in deal.tricks[trick - 1]]
    rounds = [deal.game.round_from(lead) for lead in (deal.leader(trick) or seats[0], seats[0])]
    found = [[seat for seat in round_ if seat in seats] for round_ in rounds]
    found += [[*seats[:n], b, a, *seats[n + 2 :]] for n, (a, b) in enumerate(pairwise(seats))]
    others = dict.fromkeys("".join(order) for order in found if order != seats)
    return [Order(number, trick, order) for order in others]


def missed_before(state: MatchState, number: int, trick: int) -> Missed:
    deal = state.deals()[number - 1].deal
    leader = deal.leader(trick) or deal.tricks[trick - 1][0].seat
    return Missed(number, trick, "".join(deal.game.round_from(leader)))


def split_at(state: MatchState, number: int, trick: int) -> Split:
    heaps = state.heaps_of(number).heaps[trick - 1 :]
    first = min((seen.at for heap in heaps for seen in heap.landings), default=None)
    return Split(number, trick, first)


def likely_splits(state: MatchState, number: int) -> list[tuple[Split, Observation, float]]:
    """Cards that came after a pause, with its length. Dealing is the longest."""
    heaps = state.heaps_of(number)
    landed = [seen for seen in heaps.sifter.seen if seen.kind is Seen.LANDED and seen.cards]
    pauses = sorted(pairwise(landed), key=lambda pair: pair[0].at - pair[1].at)[:3]
    return [
        (
            Split(number, 1 + sum(heap.began < seen.at for heap in heaps.heaps), seen.at),
            seen,
            seen.at - before.at,
        )
        for before, seen in pauses
    ]


def spread_cards(state: MatchState, number: int) -> dict[Card, Observation]:
    """Unplayed cards that the camera has seen since the last play, for a person to confirm."""
    deal, draft = state.deals()[number - 1].deal, state.draft_of(number)
    lately = [seen for seen in draft.heaps.aside if seen.at > draft.heaps.last_landing]
    known = deal.played.keys() | deal.held.keys()
    return {
        seen.card: seen
        for seen in reversed([*lately, *draft.spread])
        if seen.card and seen.card in deal.game.pack - known
    }
