"""H9. A jodhi's suit is never spoken, so it is checked against the cards played afterwards."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from referee.cards import SUITS, Card
from referee.events import Offence, Verb
from referee.games.thunee.deal import JODHIS, ThuneeDeal
from referee.messages import Message
from referee.rules.hands import by_elimination
from referee.rules.moments import Moment
from referee.rules.offences import came_out
from referee.rules.options import LATE_JODHI
from referee.rules.verdict import Finding

_IN_TRUMPS = (40, 50)


class Weighed(NamedTuple):
    call: Moment
    counts: bool
    fault: Finding | None = None


class _Claim(NamedTuple):
    call: Moment
    suits: dict[str, int]  # each that could make it, with how many of its cards are yet unseen
    room: int  # cards of that hand that are yet unseen


def moments_for_jodhi(deal: ThuneeDeal, seat: str, hand: range) -> list[int]:
    """The side's own first and third tricks. With a winner unknown, any trick that might be."""
    side, moments = deal.game.side_of(seat), []
    least = most = 0
    for number in (number for number in hand if number < deal.trick_number):
        won_by = deal.side_that_won(number)
        if won_by in (None, side) and (least == 0 or least <= 2 <= most):
            moments.append(number)
        least, most = least + (won_by == side), most + (won_by in (None, side))
    return moments


def is_possible(deal: ThuneeDeal, call: Moment) -> bool:
    return bool(_claim(deal, call).suits)


def weigh(deal: ThuneeDeal) -> Iterator[Weighed]:
    standing: list[_Claim] = []
    for call in [] if deal.thunee else deal.said(Verb.JODHI):  # H10: they lapse
        if _is_late(deal, call):
            yield Weighed(call, False, _late(deal, call))
            continue
        claim = _claim(deal, call)
        same_hand = [c for c in standing if c.call.trick in deal.hand_of(call.trick)]
        own = [c for c in same_hand if c.call.seat == call.seat]
        if any(c.call.event.number == call.event.number for c in own):
            # A second call of one value is a repeat, until a second suit is seen to support it.
            proved = claim._replace(suits={s: n for s, n in claim.suits.items() if n == 0})
            counts = _fit([*(_proved(c) if c in own else c for c in same_hand), proved])
        else:
            counts = _fit([*same_hand, claim])
            if not counts and not _fit([*(c for c in same_hand if c not in own), claim]):
                yield Weighed(call, False, _false(deal, call, claim))
                continue
        standing += [claim] if counts else []
        yield Weighed(call, counts)


def totals(deal: ThuneeDeal, findings: Sequence[Finding]) -> dict[str, int]:
    """A jodhi that is only in doubt, or whose finding was dismissed, counts as called."""
    struck = [finding.offending for finding in findings if finding.ruling != "dismissed"]
    total = dict.fromkeys(deal.game.sides, 0)
    for call, counts, fault in weigh(deal):
        if counts or (fault and call not in struck):
            total[deal.game.side_of(call.seat)] += call.event.number
    return total


def _proved(claim: _Claim) -> _Claim:
    """An earlier call keeps a suit that has been seen, so that one suit never counts twice."""
    seen = {suit: unseen for suit, unseen in claim.suits.items() if unseen == 0}
    return claim._replace(suits=seen or claim.suits)


def _fit(claims: Sequence[_Claim]) -> bool:
    """Whether all can be true at once: a suit each, and room in the hands for the cards."""
    for suits in product(*(claim.suits for claim in claims)):
        needed: dict[str, int] = {}
        for claim, suit in zip(claims, suits, strict=True):
            needed[claim.call.seat] = needed.get(claim.call.seat, 0) + claim.suits[suit]
        room = {claim.call.seat: claim.room for claim in reversed(claims)}
        if len(set(suits)) == len(suits) and all(needed[seat] <= room[seat] for seat in needed):
            return True
    return False


def _suits(deal: ThuneeDeal, call: Moment) -> list[str]:
    in_trumps = call.event.number in _IN_TRUMPS
    return [suit for suit in SUITS if deal.trump is None or (suit == deal.trump) == in_trumps]


def _refuted_by(deal: ThuneeDeal, call: Moment, suit: str) -> Moment | None:
    held = deal.in_hand(call.seat, call)[0]
    cards = [Card(rank, suit) for rank in JODHIS[call.event.number]]
    seen = (deal.played.get(card) or deal.held.get(card) for card in cards)
    against = [play for play in seen if play and not play.inferred and play not in held]
    if deal.reveal and deal.reveal.card in cards and deal.bidder not in (None, call.seat):
        against.append(deal.reveal)
    return min(against, key=lambda play: (bool(play.event.doubt), play.order), default=None)


def _claim(deal: ThuneeDeal, call: Moment) -> _Claim:
    later, to_come = deal.in_hand(call.seat, call)
    room = to_come + sum(play.suit is None for play in later)
    held = {play.card for play in later if play.suit}
    unseen = {
        suit: sum(Card(rank, suit) not in held for rank in JODHIS[call.event.number])
        for suit in _suits(deal, call)
        if not _refuted_by(deal, call, suit)
    }
    return _Claim(call, {suit: count for suit, count in unseen.items() if count <= room}, room)


def _is_late(deal: ThuneeDeal, call: Moment) -> bool:
    before = sum(play.order < call.order for play in deal.plays)
    between_tricks = before > 0 and before % len(deal.game.seats) == 0
    return not (
        between_tricks
        and call.trick in moments_for_jodhi(deal, call.seat, deal.hand_of(call.trick))
    )


def _late(deal: ThuneeDeal, call: Moment) -> Finding:
    sentence = Message(
        "{name} called a jodhi of {number} at trick {trick}, and not straight after that side's "
        "first or third trick.",
        name=deal.setup.name(call.seat),
        number=call.event.number,
        trick=call.trick,
    )
    penalty = deal.setup.rule(LATE_JODHI) == "penalty"
    return Finding(Offence.LATE_JODHI, call.seat, "H9", sentence, call, call, penalty=penalty)


def _false(deal: ThuneeDeal, call: Moment, claim: _Claim) -> Finding:
    refutations = [_refuted_by(deal, call, suit) for suit in _suits(deal, call)]
    if all(refutations):
        proof = max(filter(None, refutations), key=lambda p: (bool(p.event.doubt), p.order))
        seen = (
            came_out(deal, proof)
            if proof.seat
            else Message(
                "the trump card was {card} in trick {trick}", card=proof.sign, trick=proof.trick
            )
        )
        why = Message("no suit was left for it once {seen}", seen=seen)
    else:
        proof = by_elimination(deal)
        why = Message("that hand had no room left for its cards")
        why = Message("its cards are needed for an earlier jodhi") if claim.suits else why
    sentence = Message(
        "{name} called a jodhi of {number} at trick {trick}, but {why}.",
        name=deal.setup.name(call.seat),
        number=call.event.number,
        trick=call.trick,
        why=why,
    )
    return Finding(Offence.FALSE_JODHI, call.seat, "H9", sentence, call, proof)
