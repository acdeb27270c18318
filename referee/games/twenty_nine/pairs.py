"""The pair, and the target that it moves (T17)."""

from collections.abc import Iterator, Sequence

from referee.cards import Card
from referee.events import NO_TRUMPS, Offence, Verb
from referee.games.twenty_nine.deal import TwentyNineDeal
from referee.messages import Message
from referee.rules.moments import Moment
from referee.rules.offences import came_out
from referee.rules.options import PAIR_CAP, PAIR_NEEDS_TRICK
from referee.rules.verdict import Finding

_PAIR = 4


def earliest_pair(deal: TwentyNineDeal, seat: str) -> int | None:
    """The moment after which that seat may show a pair, if it has come."""
    if (since := deal.trumps_from) is None or not deal.setup.on(PAIR_NEEDS_TRICK):
        return since.order if since else None
    for number in range(since.trick, deal.trick_number):
        if deal.side_that_won(number) in (None, deal.game.side_of(seat)):
            return deal.tricks[number - 1][-1].order
    return None


def false_pairs(deal: TwentyNineDeal) -> Iterator[Finding]:
    standing: Moment | None = None
    for pair in deal.said(Verb.PAIR):
        fault = _fault(deal, pair)
        if fault is None and standing:
            fault = Message("one had been shown in trick {trick}", trick=standing.trick), standing
        if fault is None:
            standing = pair
            continue
        why, proof = fault
        sentence = Message(
            "{name} showed a pair in trick {trick}, but {why}.",
            name=deal.setup.name(pair.seat),
            trick=pair.trick,
            why=why,
        )
        yield Finding(Offence.FALSE_PAIR, pair.seat, "T17", sentence, pair, proof, penalty=False)


def _fault(deal: TwentyNineDeal, pair: Moment) -> tuple[str, Moment] | None:
    if deal.trumps_from is None or pair.order < deal.trumps_from.order:
        return Message("trumps were still hidden"), pair
    if (earliest := earliest_pair(deal, pair.seat)) is None or pair.order < earliest:
        return Message("that side had won no trick since the reveal"), pair
    if deal.reveal is None or deal.trump is None:
        return None
    if deal.trump == NO_TRUMPS:
        return Message("there were no trumps"), deal.reveal
    honours = Card("K", deal.trump), Card("Q", deal.trump)
    if deal.reveal.card in honours and deal.bidder not in (None, pair.seat):
        return Message("{card} was the bidder's trump card", card=deal.reveal.sign), deal.reveal
    for play in (*deal.plays, *deal.held.values()):
        gone = play.seat != pair.seat or (play.order < pair.order and play.card in deal.played)
        if play.card in honours and gone and not play.inferred:
            return came_out(deal, play), play
    return None


def pair_holder(deal: TwentyNineDeal, findings: Sequence[Finding]) -> str | None:
    false = (finding for finding in findings if finding.kind is Offence.FALSE_PAIR)
    void = [finding.offending for finding in false if finding.ruling != "dismissed"]
    return next((pair.seat for pair in deal.said(Verb.PAIR) if pair not in void), None)


def target_of(deal: TwentyNineDeal, holder: str | None) -> int | None:
    bid, bids = deal.bid, deal.auction.bids
    if bid is None or deal.bidder is None or holder is None:
        return bid
    if holder in deal.game.side_of(deal.bidder):
        return max(bids[0], bid - _PAIR)
    return min(bids[-1], bid + _PAIR) if deal.setup.on(PAIR_CAP) else bid + _PAIR
