"""The entries that keep a deal by score: its contract, its calls and its result, in one act."""

from collections.abc import Sequence
from dataclasses import replace

from referee.entries import Body, Tap
from referee.events import Event, Verb
from referee.match.entered import Entered, change_of, entered_in, removal_of
from referee.match.state import MatchState
from referee.rules.given_result import RESULT_VERBS
from referee.rules.variant import variant_of

_STAY_AS_THEY_ARE = (
    Verb.DEAL,
    Verb.BID,
    Verb.PASS,
    Verb.CONTRACT,
    Verb.LAST_CARD,
)  # unless another is given
_PENALTY = (Verb.OFFENCE, Verb.CHALLENGE)


def lines_so_far(state: MatchState, number: int) -> list[Event]:
    """What a form for this deal starts with. An auction is given as its contract."""
    deal = state.deal_so_far(number)
    opening = [Event(Verb.DEAL, deal.dealer), variant_of(state.setup).contract_line(deal)]
    return [*filter(None, opening), *(_plain(item.event) for item in _replaceable(state, number))]


def entries_for(state: MatchState, number: int, lines: Sequence[Event]) -> list[Body]:
    """Only what differs from the deal as it stands. `lines` begins with the deal line."""
    deal = state.deal_so_far(number)
    dealer = [item.event for item in entered_in(state, number) if item.event.verb is Verb.DEAL]
    contract = variant_of(state.setup).contract_line(deal)
    kept = [*dealer, None if deal.said(Verb.UNHEARD) else contract]
    new = [line for line in lines if line not in kept]
    unwanted = []
    for item in _replaceable(state, number):
        if _plain(item.event) in new:
            new.remove(_plain(item.event))
        else:
            unwanted.append(item)
    bodies: list[Body] = []
    for line in new:
        tap = _tap_for(state, number, line)
        if old := next((item for item in unwanted if item.event.verb is line.verb), None):
            unwanted.remove(old)
            bodies += change_of(state, old, tap)
        else:
            bodies.append(tap)
    return [*(undo for item in unwanted for undo in removal_of(item)), *bodies]


def with_penalty_claimed(state: MatchState, lines: Sequence[Event]) -> list[Event]:
    """A penalty that the table enters as the deal's result is one that the other side claims."""
    game = state.setup.game
    offenders = [game.side_of(line.seat) for line in lines if line.verb is Verb.OFFENCE]
    return [*lines, *(Event(Verb.CHALLENGE, game.other_side(side)[0]) for side in offenders)]


def _replaceable(state: MatchState, number: int) -> list[Entered]:
    """The calls and the result. An offence in a deal with cards is no part of its result."""
    variant = variant_of(state.setup)
    verbs = {*variant.opening_calls, *variant.listed_calls, Verb.PAIR, *RESULT_VERBS}
    deal = state.deal_so_far(number)
    if deal.is_by_score and not deal.plays:
        verbs.update(_PENALTY)
    verbs.difference_update(_STAY_AS_THEY_ARE)
    return [item for item in entered_in(state, number) if item.event.verb in verbs]


def _plain(event: Event) -> Event:
    return replace(event, at=None, doubt="")


def _tap_for(state: MatchState, number: int, line: Event) -> Tap:
    deal = state.deal_so_far(number)
    if line.verb is Verb.OFFENCE and deal.plays:  # with no cards, it is in no trick
        return Tap(number, line, deal.current_trick)
    return Tap(number, line, placed=False)
