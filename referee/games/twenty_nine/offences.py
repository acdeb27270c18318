"""Every offence of Twenty-Nine."""

from collections.abc import Iterator
from dataclasses import replace

from referee.cards import SUIT_NAMES
from referee.events import Offence
from referee.games.twenty_nine import requests
from referee.games.twenty_nine.deal import TwentyNineDeal
from referee.games.twenty_nine.options import HIDDEN_LEAD, MUST_ASK
from referee.games.twenty_nine.pairs import doubted_pairs, false_pairs
from referee.messages import Message
from referee.rules.hands import other_suits, proof_of_holding
from referee.rules.moments import Moment
from referee.rules.offences import (
    discards,
    how_proved,
    out_of_turn,
    reported,
    revoke,
    revokes_taken_back,
)
from referee.rules.verdict import Finding, Question, Topic


def suspicions(deal: TwentyNineDeal) -> Iterator[Finding | Question]:
    unasked = requests.unasked_reveal(deal)
    for finding in out_of_turn(deal, "T14" if deal.game.has_partners else "T10"):
        # A card that was turned late may have decided the trick before.
        if not (unasked and finding.rule == "C3" and finding.trick == unasked.trick):
            yield replace(finding, penalty=False)
    for place, (led, play) in enumerate(discards(deal)):
        found = _withheld(deal, led, play)
        if found is None and place == 0:  # only the first who cannot follow must ask
            found = _failed_to_ask(deal, play)
        if found:
            yield found
    for request in deal.requests:
        check = requests.false_request if request.proper else requests.improper_request
        if found := check(deal, request):
            yield found
    yield from revokes_taken_back(deal, forgiving=True)
    yield from _hidden_lead(deal)
    yield from false_pairs(deal)
    yield from doubted_pairs(deal)
    yield from reported(deal)
    if unasked and not unasked.event.doubt:
        sentence = Message(
            "The trump card was turned up before the lead to trick {trick}: who asked?",
            trick=unasked.trick,
        )
        yield Question(Topic.ASKER, sentence, unasked.trick)


def _withheld(deal: TwentyNineDeal, led: str, play: Moment) -> Finding | Question | None:
    """One play is only the first of a false request, a failure to trump and a revoke (P2)."""
    revoked = revoke(deal, led, play)
    request = deal.request_by(play.seat, play.trick)
    if request is None or (revoked and requests.other_askers(deal, request)):
        return revoked  # an asker in doubt who held the suit led has revoked, whoever asked
    if requests.false_request(deal, request):
        return None
    return requests.failed_to_trump(deal, request, play) or revoked


def _failed_to_ask(deal: TwentyNineDeal, play: Moment) -> Finding | None:
    if deal.alone or not deal.setup.on(MUST_ASK) or _may_have_asked(deal, play):
        return None
    name = deal.setup.name(play.seat)
    sentence = Message(
        "{name} did not follow suit in trick {trick}, and did not ask for trumps.",
        name=name,
        trick=play.trick,
    )
    return Finding(Offence.FAILED_TO_ASK, play.seat, MUST_ASK.name, sentence, play, play)


def _may_have_asked(deal: TwentyNineDeal, play: Moment) -> bool:
    """A card turned later in that trick, or straight after it, may be the answer to this player."""
    since = deal.trumps_from
    if since is None:
        return False
    if since.order < play.order:
        return True
    turned_late = requests.unasked_reveal(deal) or any(asked.inferred for asked in deal.requests)
    before_it = (other for other in deal.plays if other.order < since.order)
    return bool(turned_late) and all(other.trick <= play.trick for other in before_it)


def _hidden_lead(deal: TwentyNineDeal) -> Iterator[Finding]:
    since, trump = deal.trumps_from, deal.trump
    if deal.setup.rule(HIDDEN_LEAD) == "allowed" or since is None or trump not in SUIT_NAMES:
        return
    lead = next((trick[0] for trick in deal.tricks if trick[0].suit in (None, trump)), None)
    if not (lead and lead.suit and lead.seat == deal.bidder and lead.order < since.order):
        return
    if proof := proof_of_holding(deal, lead.seat, other_suits(trump), lead):
        sentence = Message(
            "{name} led {card}, of the hidden suit, to trick {trick}, {proof}.",
            name=deal.setup.name(lead.seat),
            card=lead.sign,
            trick=lead.trick,
            proof=how_proved(proof),
        )
        yield Finding(Offence.HIDDEN_LEAD, lead.seat, HIDDEN_LEAD.name, sentence, lead, proof)
