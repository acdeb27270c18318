"""Every offence of Thunee."""

from collections.abc import Iterator

from referee.cards import SUIT_NAMES
from referee.events import Offence
from referee.games.thunee.deal import ThuneeDeal
from referee.games.thunee.jodhis import weigh
from referee.messages import Message
from referee.rules.hands import other_suits, proof_of_holding, whole_hand
from referee.rules.moments import Moment
from referee.rules.offences import discards, out_of_turn, reported, revoke, revokes_taken_back, then
from referee.rules.options import UNDERCUT
from referee.rules.verdict import Finding


def suspicions(deal: ThuneeDeal) -> Iterator[Finding]:
    # H10: the first trick lost ends the deal, so cards played on prove offences but make none.
    last = deal.caught_at or (deal.game.hand if deal.thunee else deal.game.tricks)
    yield from (finding for finding in _in_play(deal) if finding.trick <= last)
    yield from filter(None, (jodhi.fault for jodhi in weigh(deal)))
    yield from reported(deal)
    if deal.thunee and (hand := one_suit(deal, deal.thunee.seat)):
        name, suit = deal.setup.name(deal.thunee.seat), SUIT_NAMES[str(hand[0].suit)]
        sentence = Message(
            "{name} called Thunee, and was seen to hold six {suit}s.", name=name, suit=suit
        )
        proof = max(hand, key=lambda play: (bool(play.event.doubt), play.order))
        yield Finding(Offence.FALSE_THUNEE, deal.thunee.seat, "H10", sentence, deal.thunee, proof)


def one_suit(deal: ThuneeDeal, seat: str) -> list[Moment]:
    """The seat's hand, if it is known to have been all of one suit."""
    hand = whole_hand(deal, seat)
    return hand if hand and hand[0].suit and len({play.suit for play in hand}) == 1 else []


def _in_play(deal: ThuneeDeal) -> Iterator[Finding]:
    yield from out_of_turn(deal, "H10" if deal.thunee else "H5")
    for led, play in discards(deal):
        yield from filter(None, [revoke(deal, led, play) or _undercut(deal, play)])
    yield from revokes_taken_back(deal, forgiving=False)


def _undercut(deal: ThuneeDeal, play: Moment) -> Finding | None:
    if deal.setup.rule(UNDERCUT) == "allowed" or play.card is None or play.suit != deal.trump:
        return None
    higher = deal.ranks[: deal.ranks.index(play.card.rank)]
    earlier = (other for other in deal.tricks[play.trick - 1] if other.order < play.order)
    over = [p for p in earlier if p.card and p.suit == deal.trump and p.card.rank in higher]
    if not over or not (proof := proof_of_holding(deal, play.seat, other_suits(deal.trump), play)):
        return None
    sentence = Message(
        "{name} played {card} under {other_card} in trick {trick}, {proof}.",
        name=deal.setup.name(play.seat),
        card=play.sign,
        other_card=over[0].sign,
        trick=play.trick,
        proof=then(proof),
    )
    return Finding(Offence.UNDERCUT, play.seat, UNDERCUT.name, sentence, play, proof)
