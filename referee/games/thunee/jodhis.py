"""A jodhi's suit is never spoken, so it is checked against the cards played afterwards (H9)."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from referee.cards import SUITS, Card
from referee.events import Offence, Verb
from referee.games.thunee.deal import JODHIS, JODHIS_IN_TRUMPS, ThuneeDeal
from referee.games.thunee.options import LATE_JODHI
from referee.messages import Message
from referee.rules.hands import by_elimination
from referee.rules.moments import Moment, doubted_last
from referee.rules.offences import came_out
from referee.rules.verdict import Finding, Question, Ruling, Topic


class JudgedJodhi(NamedTuple):
    """A jodhi that was called: whether it counts, and any offence in it."""

    call: Moment
    counts: bool
    fault: Finding | None = None


class _Claim(NamedTuple):
    call: Moment
    suits: dict[str, int]  # each that could make it, with how many of its cards are yet unseen
    room: int  # cards of that hand that are yet unseen


def tricks_for_jodhi(deal: ThuneeDeal, seat: str, hand: range) -> list[int]:
    """The side's own first and third tricks. With a winner unknown, any trick that might be."""
    side, tricks = deal.game.side_of(seat), []
    surely_won = perhaps_won = 0  # before this trick
    for number in range(hand.start, min(hand.stop, deal.trick_number)):
        won_by = deal.side_that_won(number)
        if won_by not in (None, side):
            continue
        may_be_first = surely_won == 0
        may_be_third = surely_won <= 2 <= perhaps_won
        if may_be_first or may_be_third:
            tricks.append(number)
        perhaps_won += 1
        if won_by == side:
            surely_won += 1
    return tricks


def is_possible(deal: ThuneeDeal, call: Moment) -> bool:
    return bool(_claim(deal, call).suits)


def judge_jodhis(deal: ThuneeDeal) -> Iterator[JudgedJodhi]:
    if deal.thunee:  # they lapse (H10)
        return
    standing: list[_Claim] = []
    repeats = _repeats_in_trumps(deal)
    for call in deal.said(Verb.JODHI):
        if deal.is_taken_as_true(call):
            yield JudgedJodhi(call, call.order not in repeats)
            continue
        if _is_late(deal, call):
            yield JudgedJodhi(call, False, _late(deal, call))
            continue
        claim = _claim(deal, call)
        same_hand = [one for one in standing if one.call.trick in deal.hand_of(call.trick)]
        own = [one for one in same_hand if one.call.seat == call.seat]
        others = [one for one in same_hand if one not in own]
        if any(one.call.event.number == call.event.number for one in own):
            # A second call of one value is a repeat, until a second suit is seen to support it.
            proved = claim._replace(suits=_seen_suits(claim))
            counts = _fit([*others, *map(_proved, own), proved])
        else:
            counts = _fit([*same_hand, claim])
            if not counts and not _fit([*others, claim]):
                yield JudgedJodhi(call, False, _false(deal, call, claim))
                continue
        if counts:
            standing.append(claim)
        yield JudgedJodhi(call, counts)


def doubted_jodhis(deal: ThuneeDeal) -> Iterator[Question]:
    """Those that are taken as true, and that the recorded cards or other jodhis deny (C8)."""
    if not deal.is_by_score:
        return
    counted = [jodhi.call for jodhi in judge_jodhis(deal) if jodhi.counts]
    earlier: Counter[bool] = Counter()  # by whether they are in trumps
    for call in counted:
        in_trumps = call.event.number in JODHIS_IN_TRUMPS
        no_suit_is_left = earlier[in_trumps] >= (1 if in_trumps else len(SUITS) - 1)
        earlier[in_trumps] += 1
        if deal.is_taken_as_true(call) and (no_suit_is_left or _others_had_it(deal, call)):
            sentence = Message(
                "{name}'s jodhi of {number} does not fit the rest of the deal. Was it called?",
                name=deal.setup.name(call.seat),
                number=call.event.number,
            )
            yield Question(Topic.RESULT, sentence)


def _repeats_in_trumps(deal: ThuneeDeal) -> set[int]:
    """The orders of all but each player's first, as no second suit can support them."""
    calls = [call for call in deal.said(Verb.JODHI) if call.event.number in JODHIS_IN_TRUMPS]
    firsts = {call.seat: call.order for call in reversed(calls)}
    return {call.order for call in calls if call.order != firsts[call.seat]}


def _others_had_it(deal: ThuneeDeal, call: Moment) -> bool:
    """Whether somebody else played a card of it, in every suit that it could be of."""
    others = {play.card for play in deal.plays if play.seat != call.seat}
    ranks = JODHIS[call.event.number]
    return all(any(Card(rank, suit) in others for rank in ranks) for suit in _suits(deal, call))


def totals(deal: ThuneeDeal, findings: Sequence[Finding]) -> dict[str, int]:
    """A jodhi that is only in doubt, or whose finding was dismissed, counts as called."""
    struck = {found.offending.order for found in findings if found.ruling is not Ruling.DISMISSED}
    total = dict.fromkeys(deal.game.sides, 0)
    for call, counts, fault in judge_jodhis(deal):
        if counts or (fault and call.order not in struck):
            total[deal.game.side_of(call.seat)] += call.event.number
    return total


def _proved(claim: _Claim) -> _Claim:
    """An earlier call keeps a suit that has been seen, so that one suit never counts twice."""
    return claim._replace(suits=_seen_suits(claim) or claim.suits)


def _seen_suits(claim: _Claim) -> dict[str, int]:
    return {suit: unseen for suit, unseen in claim.suits.items() if unseen == 0}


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
    in_trumps = call.event.number in JODHIS_IN_TRUMPS
    return [suit for suit in SUITS if deal.trump is None or (suit == deal.trump) == in_trumps]


def _refuted_by(deal: ThuneeDeal, call: Moment, suit: str) -> Moment | None:
    held = deal.in_hand(call.seat, call).seen
    cards = [Card(rank, suit) for rank in JODHIS[call.event.number]]
    seen = (deal.played.get(card) or deal.held.get(card) for card in cards)
    against = [play for play in seen if play and not play.inferred and play not in held]
    if deal.reveal and deal.reveal.card in cards and deal.bidder not in (None, call.seat):
        against.append(deal.reveal)
    return min(against, key=doubted_last, default=None)


def _claim(deal: ThuneeDeal, call: Moment) -> _Claim:
    holding = deal.in_hand(call.seat, call)
    room = holding.unseen + sum(play.suit is None for play in holding.seen)
    held = {play.card for play in holding.seen if play.suit}
    unseen = {
        suit: sum(Card(rank, suit) not in held for rank in JODHIS[call.event.number])
        for suit in _suits(deal, call)
        if not _refuted_by(deal, call, suit)
    }
    return _Claim(call, {suit: count for suit, count in unseen.items() if count <= room}, room)


def _is_late(deal: ThuneeDeal, call: Moment) -> bool:
    before = sum(play.order < call.order for play in deal.plays)
    between_tricks = before > 0 and before % len(deal.game.seats) == 0
    in_time = tricks_for_jodhi(deal, call.seat, deal.hand_of(call.trick))
    return not between_tricks or call.trick not in in_time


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
        proof = max(filter(None, refutations), key=doubted_last)
        if proof.seat:
            seen = came_out(deal, proof)
        else:
            seen = Message(
                "the trump card was {card} in trick {trick}", card=proof.sign, trick=proof.trick
            )
        why = Message("no suit was left for it once {seen}", seen=seen)
    else:
        proof = by_elimination(deal)
        why = Message("that hand had no room left for its cards")
        if claim.suits:
            why = Message("its cards are needed for an earlier jodhi")
    sentence = Message(
        "{name} called a jodhi of {number} at trick {trick}, but {why}.",
        name=deal.setup.name(call.seat),
        number=call.event.number,
        trick=call.trick,
        why=why,
    )
    return Finding(Offence.FALSE_JODHI, call.seat, "H9", sentence, call, proof)
