"""The pair, and the target that it moves (T17)."""

from collections.abc import Iterator

from referee.cards import Card
from referee.events import Offence, Verb
from referee.rules.deal import Deal
from referee.rules.games import LOWEST_BID
from referee.rules.offences import card_of
from referee.rules.tricks import Moment
from referee.rules.verdict import Finding

_PAIR = 4


def false_pairs(deal: Deal) -> Iterator[Finding]:
    standing: Moment | None = None
    for pair in deal.said(Verb.PAIR):
        fault = _fault(deal, pair)
        if fault is None and standing:
            fault = f"one had been shown in trick {standing.trick}", standing
        if fault is None:
            standing = pair
            continue
        why, proof = fault
        sentence = f"{deal.setup.name(pair.seat)} showed a pair in trick {pair.trick}, but {why}."
        yield Finding(Offence.FALSE_PAIR, pair.seat, "T17", sentence, pair, proof)


def _fault(deal: Deal, pair: Moment) -> tuple[str, Moment] | None:
    since = deal.trumps_from
    if since is None or pair.order < since.order:
        return "trumps were still hidden", pair
    if deal.reveal is None or deal.trump is None:
        return None
    honours = Card("K", deal.trump), Card("Q", deal.trump)
    if deal.reveal.card in honours and deal.bidder not in (None, pair.seat):
        return f"{card_of(deal.reveal)} was the bidder's trump card", deal.reveal
    for play in deal.plays:
        gone = play.seat != pair.seat or play.order < pair.order
        if play.card in honours and gone and not play.inferred:
            return (
                f"{deal.setup.name(play.seat)} played {card_of(play)} in trick {play.trick}",
                play,
            )
    return None


def pair_holder(deal: Deal, findings: list[Finding]) -> str | None:
    void = [
        f.offending for f in findings if f.kind is Offence.FALSE_PAIR and f.ruling != "dismissed"
    ]
    return next((pair.seat for pair in deal.said(Verb.PAIR) if pair not in void), None)


def target_of(deal: Deal, holder: str | None) -> int | None:
    if deal.auction.contract is None:
        return None
    bidder, bid = deal.auction.contract
    if holder is None:
        return bid
    return max(LOWEST_BID, bid - _PAIR) if holder in deal.game.side_of(bidder) else bid + _PAIR
