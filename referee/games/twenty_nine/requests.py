"""Offences in asking for trumps (T4 and T5), and doubt about who asked (P6)."""

from referee.cards import SUIT_NAMES
from referee.events import Offence
from referee.games.twenty_nine.deal import TwentyNineDeal
from referee.games.twenty_nine.options import ASKER_MUST_TRUMP
from referee.messages import Message
from referee.rules.hands import proof_of_holding
from referee.rules.moments import Moment, Request
from referee.rules.offences import how_proved
from referee.rules.verdict import Finding, Question, Topic


def _asked(deal: TwentyNineDeal, request: Request) -> str:
    """A whole clause, which the rest of the sentence goes on from."""
    name = deal.setup.name(request.seat)
    if request.inferred:
        return Message("{name} asked for trumps (inferred from whose turn it was)", name=name)
    return Message("{name} asked for trumps", name=name)


def other_askers(deal: TwentyNineDeal, request: Request) -> list[Moment]:
    """Plays by those who could have asked instead, if the card was turned late."""
    lead, *others = deal.tricks[request.moment.trick - 1]
    earlier = [play for play in others if play.order < request.moment.order]
    return [play for play in earlier if request.inferred and play.suit != lead.suit]


def _who_asked(deal: TwentyNineDeal, request: Request, other: Moment, offence: Offence) -> Question:
    trick, name = request.moment.trick, deal.setup.name
    sentence = Message(
        "Who asked for trumps in trick {trick}: {name} or {other}?",
        trick=trick,
        name=name(other.seat),
        other=name(request.seat),
    )
    return Question(Topic.ASKER, sentence, trick, request.seat, offence=offence)


def false_request(deal: TwentyNineDeal, request: Request) -> Finding | Question | None:
    asking, kind = request.moment, Offence.FALSE_REQUEST
    led = deal.lead_to(asking.trick).suit
    if led is None or not (proof := proof_of_holding(deal, request.seat, [led], asking)):
        return None
    if others := other_askers(deal, request):
        return _who_asked(deal, request, others[-1], kind)
    sentence = Message(
        "{asked} on a {suit} lead in trick {trick}, {proof}.",
        asked=_asked(deal, request),
        suit=SUIT_NAMES[led],
        trick=asking.trick,
        proof=how_proved(proof),
    )
    return Finding(kind, request.seat, "T4", sentence, asking, proof, request.inferred)


def improper_request(deal: TwentyNineDeal, request: Request) -> Finding:
    asking, asked = request.moment, _asked(deal, request)
    if request.on_turn:
        sentence = Message(
            "{asked} on {name}'s turn in trick {trick}.",
            asked=asked,
            name=deal.setup.name(request.on_turn),
            trick=asking.trick,
        )
    else:
        sentence = Message(
            "{asked} before a card was led to trick {trick}.", asked=asked, trick=asking.trick
        )
    return Finding(Offence.IMPROPER_REQUEST, request.seat, "T4", sentence, asking, asking)


def failed_to_trump(
    deal: TwentyNineDeal, request: Request, play: Moment
) -> Finding | Question | None:
    trump, kind = deal.trump or "", Offence.FAILED_TO_TRUMP
    bound = deal.setup.on(ASKER_MUST_TRUMP) and request is deal.requests[-1]
    if not bound or trump not in SUIT_NAMES or play.suit == trump:
        return None
    if not (proof := proof_of_holding(deal, play.seat, [trump], play)):
        return None
    for other in other_askers(deal, request):
        if other.suit in (None, trump):  # just what an asker would have played
            return _who_asked(deal, request, other, kind)
    sentence = Message(
        "{asked} and played {card} in trick {trick} with {suit}s as trumps, {proof}.",
        asked=_asked(deal, request),
        card=play.sign,
        trick=play.trick,
        suit=SUIT_NAMES[trump],
        proof=how_proved(proof),
    )
    return Finding(kind, play.seat, "T5", sentence, play, proof, request.inferred)


def unasked_reveal(deal: TwentyNineDeal) -> Moment | None:
    """A trump card turned up between tricks with no request, T13 aside."""
    reveal = deal.reveal
    if reveal is None:
        return None
    if any(asked.proper or asked.moment.trick == reveal.trick for asked in deal.requests):
        return None
    return None if deal.trump_card_from_hand and reveal.trick == deal.game.tricks else reveal
