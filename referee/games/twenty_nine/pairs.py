"""The pair, and the target that it moves (T17)."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from referee.cards import pair_in
from referee.events import NO_TRUMPS, Offence, Verb
from referee.games.twenty_nine.deal import TwentyNineDeal
from referee.games.twenty_nine.options import PAIR_CAP, PAIR_NEEDS_TRICK
from referee.messages import Message
from referee.rules.moments import Moment
from referee.rules.offences import came_out
from referee.rules.verdict import Finding, Question, Ruling, Topic

_PAIR_POINTS = 4  # by which it moves the target


class _Fault(NamedTuple):
    why: str
    proof: Moment


def earliest_pair(deal: TwentyNineDeal, seat: str) -> int | None:
    """The moment after which that seat may show a pair, if it has come."""
    since = deal.trumps_from
    if since is None:
        return None
    if not deal.setup.on(PAIR_NEEDS_TRICK):
        return since.order
    for number in range(since.trick, deal.trick_number):
        if deal.side_that_won(number) in (None, deal.game.side_of(seat)):
            return deal.tricks[number - 1][-1].order
    return None


def false_pairs(deal: TwentyNineDeal) -> Iterator[Finding]:
    standing: Moment | None = None
    for pair in deal.said(Verb.PAIR):
        if deal.is_taken_as_true(pair):
            continue
        fault = _fault(deal, pair)
        if fault is None and standing:
            why = Message("one had been shown in trick {trick}", trick=standing.trick)
            fault = _Fault(why, standing)
        if fault is None:
            standing = pair
            continue
        sentence = Message(
            "{name} showed a pair in trick {trick}, but {why}.",
            name=deal.setup.name(pair.seat),
            trick=pair.trick,
            why=fault.why,
        )
        yield Finding(
            Offence.FALSE_PAIR, pair.seat, "T17", sentence, pair, fault.proof, penalty=False
        )


def doubted_pairs(deal: TwentyNineDeal) -> Iterator[Question]:
    """Those that are taken as true, and that the recorded cards or an earlier pair deny (C8)."""
    pairs = deal.said(Verb.PAIR)
    honours = pair_in(deal.trump) if deal.trump else ()
    for pair in filter(deal.is_taken_as_true, pairs):
        holders = {play.seat for play in deal.plays if play.card in honours} | {pairs[0].seat}
        if holders != {pair.seat} or deal.trump == NO_TRUMPS:
            sentence = Message(
                "{name}'s pair does not fit the rest of the deal. Who showed it?",
                name=deal.setup.name(pair.seat),
            )
            yield Question(Topic.RESULT, sentence)


def _fault(deal: TwentyNineDeal, pair: Moment) -> _Fault | None:
    if deal.trumps_from is None or pair.order < deal.trumps_from.order:
        return _Fault(Message("trumps were still hidden"), pair)
    earliest = earliest_pair(deal, pair.seat)
    if earliest is None or pair.order < earliest:
        return _Fault(Message("that side had won no trick since the reveal"), pair)
    if deal.reveal is None or deal.trump is None:
        return None
    if deal.trump == NO_TRUMPS:
        return _Fault(Message("there were no trumps"), deal.reveal)
    honours = pair_in(deal.trump)
    if deal.reveal.card in honours and deal.bidder not in (None, pair.seat):
        return _Fault(
            Message("{card} was the bidder's trump card", card=deal.reveal.sign), deal.reveal
        )
    for play in (*deal.plays, *deal.held.values()):
        gone = play.seat != pair.seat or (play.order < pair.order and play.card in deal.played)
        if play.card in honours and gone and not play.inferred:
            return _Fault(came_out(deal, play), play)
    return None


def pair_holder(deal: TwentyNineDeal, findings: Sequence[Finding]) -> str | None:
    false = (finding for finding in findings if finding.kind is Offence.FALSE_PAIR)
    void = {finding.offending.order for finding in false if finding.ruling is not Ruling.DISMISSED}
    return next((pair.seat for pair in deal.said(Verb.PAIR) if pair.order not in void), None)


def target_of(deal: TwentyNineDeal, holder: str | None) -> int | None:
    bid, bids = deal.bid, deal.auction.bids
    if bid is None or deal.bidder is None or holder is None:
        return bid
    if holder in deal.game.side_of(deal.bidder):
        return max(bids[0], bid - _PAIR_POINTS)
    raised = bid + _PAIR_POINTS
    return min(bids[-1], raised) if deal.setup.on(PAIR_CAP) else raised
