"""Every offence of Thunee."""

from collections.abc import Iterator

from referee.cards import SUIT_NAMES
from referee.events import Offence
from referee.games.thunee.deal import ThuneeDeal
from referee.games.thunee.jodhis import judge_jodhis
from referee.games.thunee.options import UNDERCUT
from referee.messages import Message
from referee.rules.hands import other_suits, proof_of_holding, whole_hand
from referee.rules.moments import Moment, doubted_last
from referee.rules.offences import (
    discards,
    how_proved,
    out_of_turn,
    reported,
    revoke,
    revokes_taken_back,
)
from referee.rules.verdict import Finding


def suspicions(deal: ThuneeDeal) -> Iterator[Finding]:
    # A caught Thunee ends the deal, so cards played on prove offences but make none (H10).
    last = deal.caught_at or deal.final_trick
    yield from (finding for finding in _in_play(deal) if finding.trick <= last)
    yield from (jodhi.fault for jodhi in judge_jodhis(deal) if jodhi.fault)
    yield from reported(deal)
    if deal.thunee and (hand := one_suit(deal, deal.thunee.seat)):
        name, suit = deal.setup.name(deal.thunee.seat), SUIT_NAMES[str(hand[0].suit)]
        sentence = Message(
            "{name} called Thunee, and was seen to hold six {suit}s.", name=name, suit=suit
        )
        proof = max(hand, key=doubted_last)
        yield Finding(Offence.FALSE_THUNEE, deal.thunee.seat, "H10", sentence, deal.thunee, proof)


def one_suit(deal: ThuneeDeal, seat: str) -> list[Moment]:
    """The seat's hand, if it is known to have been all of one suit."""
    hand = whole_hand(deal, seat)
    return hand if hand and hand[0].suit and len({play.suit for play in hand}) == 1 else []


def _in_play(deal: ThuneeDeal) -> Iterator[Finding]:
    yield from out_of_turn(deal, "H10" if deal.thunee else "H5")
    for led, play in discards(deal):
        if finding := revoke(deal, led, play) or _undercut(deal, play):
            yield finding
    yield from revokes_taken_back(deal, forgiving=False)


def _undercut(deal: ThuneeDeal, play: Moment) -> Finding | None:
    if deal.setup.rule(UNDERCUT) == "allowed" or play.card is None or play.suit != deal.trump:
        return None
    higher = deal.ranks[: deal.ranks.index(play.card.rank)]
    earlier = (other for other in deal.tricks[play.trick - 1] if other.order < play.order)
    trumps = (other for other in earlier if other.suit == deal.trump)
    over = [trump for trump in trumps if trump.card and trump.card.rank in higher]
    proof = proof_of_holding(deal, play.seat, other_suits(deal.trump), play) if over else None
    if proof is None:
        return None
    sentence = Message(
        "{name} played {card} under {other_card} in trick {trick}, {proof}.",
        name=deal.setup.name(play.seat),
        card=play.sign,
        other_card=over[0].sign,
        trick=play.trick,
        proof=how_proved(proof),
    )
    return Finding(Offence.UNDERCUT, play.seat, UNDERCUT.name, sentence, play, proof)
