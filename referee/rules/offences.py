"""Offences in the play of the cards and in asking for trumps (section P)."""

from collections.abc import Iterator
from itertools import pairwise

from referee.cards import SUIT_NAMES
from referee.events import Offence, Verb
from referee.rules.deal import Deal, Request
from referee.rules.hands import proof_of_holding
from referee.rules.tricks import Moment
from referee.rules.verdict import Finding, Question


def card_of(play: Moment) -> str:
    return play.card.sign if play.card else "a card"


def find_offences(deal: Deal) -> Iterator[Finding | Question]:
    for trick in deal.tricks:
        yield from _out_of_turn(deal, trick)
        for play in trick[1:]:
            if not _asked_falsely(deal, play) and (found := _withheld(deal, trick[0], play)):
                yield found
    for request in deal.requests:
        if not request.proper:
            yield _improper_request(deal, request)
        elif false_request := _false_request(deal, request):
            yield false_request
    for report in deal.said(Verb.OFFENCE):
        what = report.event.words.rstrip(".") or "an offence"
        sentence = f"{deal.setup.name(report.seat)} was reported in trick {report.trick}: {what}."
        yield Finding(Offence.REPORTED, report.seat, "P1", sentence, report, report)


def _then(proof: Moment) -> str:
    if proof.event.verb is Verb.REVEAL:
        return f"holding the {card_of(proof)} that was turned up in trick {proof.trick}"
    return f"then played {card_of(proof)} in trick {proof.trick}"


def _asked(deal: Deal, request: Request) -> str:
    how = " (inferred from whose turn it was)" if request.inferred else ""
    return f"{deal.setup.name(request.seat)} asked for trumps{how}"


def _request_before(deal: Deal, play: Moment) -> Request | None:
    own = (r for r in deal.requests if r.seat == play.seat and r.moment.trick == play.trick)
    return next((request for request in own if request.proper), None)


def _asked_falsely(deal: Deal, play: Moment) -> bool:
    """P2: a false request is the only finding that its play makes."""
    request = _request_before(deal, play)
    return request is not None and isinstance(_false_request(deal, request), Finding)


def _earlier_discards(deal: Deal, request: Request) -> list[Moment]:
    """Plays by those who could have asked instead, if the card was turned late."""
    lead, *others = deal.tricks[request.moment.trick - 1]
    earlier = [play for play in others if play.order < request.moment.order]
    return [play for play in earlier if request.inferred and play.suit != lead.suit]


def _who_asked(deal: Deal, request: Request, other: Moment, offence: Offence) -> Question:
    trick, name = request.moment.trick, deal.setup.name
    sentence = f"Who asked for trumps in trick {trick}: {name(other.seat)} or {name(request.seat)}?"
    return Question("asker", sentence, trick, request.seat, offence=offence)


def _false_request(deal: Deal, request: Request) -> Finding | Question | None:
    asking = request.moment
    led = deal.tricks[asking.trick - 1][0].suit
    if led is None or not (proof := proof_of_holding(deal, request.seat, led, asking)):
        return None
    if others := _earlier_discards(deal, request):
        return _who_asked(deal, request, others[-1], Offence.FALSE_REQUEST)
    sentence = (
        f"{_asked(deal, request)} on a {SUIT_NAMES[led]} lead in trick {asking.trick}, "
        f"{_then(proof)}."
    )
    kind = Offence.FALSE_REQUEST
    return Finding(kind, request.seat, "T4", sentence, asking, proof, request.inferred)


def _improper_request(deal: Deal, request: Request) -> Finding:
    asking = request.moment
    when = "before a card was led to"
    if request.on_turn:
        when = f"on {deal.setup.name(request.on_turn)}'s turn in"
    sentence = f"{_asked(deal, request)} {when} trick {asking.trick}."
    return Finding(Offence.IMPROPER_REQUEST, request.seat, "T4", sentence, asking, asking)


def _withheld(deal: Deal, lead: Moment, play: Moment) -> Finding | Question | None:
    if lead.suit is None or play.suit in (None, lead.suit):
        return None
    followed = proof_of_holding(deal, play.seat, lead.suit, play)
    request = _request_before(deal, play)
    # An asker in doubt who held the suit led has revoked, whoever asked.
    if request and not (followed and _earlier_discards(deal, request)):
        failure = _failed_to_trump(deal, request, play)
        if failure:
            return failure
    if followed is None:
        return None
    sentence = (
        f"{deal.setup.name(play.seat)} played {card_of(play)} on a {SUIT_NAMES[lead.suit]} lead "
        f"in trick {play.trick}, {_then(followed)}."
    )
    return Finding(Offence.REVOKE, play.seat, "C2", sentence, play, followed)


def _failed_to_trump(deal: Deal, request: Request, play: Moment) -> Finding | Question | None:
    if deal.trump in (None, play.suit) or request is not deal.requests[-1]:
        return None
    if not (proof := proof_of_holding(deal, play.seat, str(deal.trump), play)):
        return None
    for other in _earlier_discards(deal, request):
        if other.suit in (None, deal.trump):  # just what an asker would have played
            return _who_asked(deal, request, other, Offence.FAILED_TO_TRUMP)
    sentence = (
        f"{_asked(deal, request)} and played {card_of(play)} in trick {play.trick} "
        f"with {SUIT_NAMES[str(deal.trump)]}s as trumps, {_then(proof)}."
    )
    kind = Offence.FAILED_TO_TRUMP
    return Finding(kind, play.seat, "T5", sentence, play, proof, request.inferred)


def unasked_reveal(deal: Deal) -> Moment | None:
    """A trump card turned up between tricks with no request, T13 aside."""
    reveal = deal.reveal
    if reveal is None or any(r.proper or r.moment.trick == reveal.trick for r in deal.requests):
        return None
    from_hand = deal.game.trump_card_from_hand or reveal.card in deal.game.pack
    return None if from_hand and reveal.trick == deal.game.tricks else reveal


def _out_of_turn(deal: Deal, trick: list[Moment]) -> Iterator[Finding]:
    name, lead = deal.setup.name, trick[0]
    leader = deal.leader(lead.trick)
    # A card that was turned late may have decided the trick before.
    turned_late = (reveal := unasked_reveal(deal)) and reveal.trick == lead.trick > 1
    inferred = any(play.inferred and play.trick == lead.trick - 1 for play in deal.plays)
    if leader not in (None, lead.seat) and not (turned_late or inferred):
        rule = "C3" if lead.trick > 1 else "T14" if len(deal.game.seats) > 2 else "T10"
        sentence = (
            f"{name(lead.seat)} led {card_of(lead)} to trick {lead.trick} "
            f"when the lead was {name(str(leader))}'s."
        )
        yield Finding(Offence.OUT_OF_TURN, lead.seat, rule, sentence, lead, lead)
    waiting = list(deal.game.round_from(lead.seat)[1:])
    for before, play in pairwise(trick):
        # P2: whoever follows a card out of turn has done nothing wrong, nor has the one skipped.
        follower = next(seat for seat in deal.game.round_from(before.seat) if seat in waiting)
        if play.seat not in (waiting[0], follower):
            sentence = (
                f"{name(play.seat)} played {card_of(play)} to trick {play.trick} "
                f"before {name(waiting[0])}, whose turn it was."
            )
            yield Finding(Offence.OUT_OF_TURN, play.seat, "P2", sentence, play, play)
        waiting.remove(play.seat)
