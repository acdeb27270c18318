"""P6: doubt makes a question, never a finding. Rulings then settle both (P4)."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from referee.events import Offence, Verb
from referee.rules.deal import Deal
from referee.rules.offences import card_of, unasked_reveal
from referee.rules.verdict import Finding, Question

_RULINGS = {Verb.UPHOLD: "upheld", Verb.DISMISS: "dismissed"}
_NEED_THE_LEAD = (Offence.REVOKE, Offence.FALSE_REQUEST, Offence.FAILED_TO_TRUMP)


def sift(
    deal: Deal, suspicions: Iterable[Finding | Question]
) -> tuple[list[Finding], list[Question], list[str]]:
    """Findings in order of offence, questions, and notes on rulings that fit neither."""
    rulings = {
        (ruled.event.offence, ruled.seat, ruled.event.number): _RULINGS[ruled.event.verb]
        for ruled in deal.said(*_RULINGS)
    }
    unused = dict(rulings)
    findings, questions = [], []
    for suspicion in suspicions:
        offence = suspicion.kind if isinstance(suspicion, Finding) else suspicion.offence
        key = (offence, suspicion.seat or "", suspicion.trick or 0)
        ruling = rulings.get(key)
        if isinstance(suspicion, Question):
            if ruling == "dismissed":
                unused.pop(key, None)
            else:
                questions.append(suspicion)
            continue
        unused.pop(key, None)
        doubt = _doubt_about(deal, suspicion)
        if not doubt or ruling == "upheld":
            findings.append(replace(suspicion, ruling=ruling))
        elif ruling is None:
            sentence = f"Is this right? {suspicion.sentence[:-1]}; but {doubt.rstrip('.')}."
            questions.append(Question("doubt", sentence, key[2], key[1], offence=offence))
    notes = [
        f"The ruling on {offence} by {deal.setup.name(seat)} in trick {trick} fits no finding."
        for offence, seat, trick in unused
    ]
    return sorted(findings, key=lambda finding: finding.offending.order), questions, notes


def _doubt_about(deal: Deal, finding: Finding) -> str:
    grounds = [finding.offending, finding.proof]
    if finding.kind in _NEED_THE_LEAD:
        grounds.append(deal.tricks[finding.trick - 1][0])
    if deal.reveal and finding.kind is not Offence.REPORTED:
        plain_revoke = finding.kind is Offence.REVOKE and finding.seat != deal.bidder
        grounds += [] if plain_revoke else [deal.reveal]
    return next((moment.event.doubt for moment in grounds if moment.event.doubt), "")


def gaps(deal: Deal) -> Iterator[Question]:
    """What the record leaves out."""
    name = deal.setup.name
    for play in deal.plays:
        if play.card is None:
            sentence = f"Which card did {name(play.seat)} play to trick {play.trick}?"
            yield Question("card", sentence, play.trick, play.seat, play.event.guesses)
    since = deal.trumps_from
    if since and deal.reveal is None:
        sentence = f"Which suit was turned up when {name(since.seat)} asked in trick {since.trick}?"
        yield Question("trump", sentence, since.trick, since.seat)
    if deal.reveal is None:
        return
    trick, card = deal.reveal.trick, deal.reveal.card
    if deal.reveal.event.doubt:
        asker = deal.requests[-1].seat if deal.requests else None
        sentence = f"Was {card_of(deal.reveal)} the trump card in trick {trick}?"
        yield Question("trump", sentence, trick, asker, (card,) if card else ())
    elif unasked_reveal(deal):
        sentence = f"The trump card was turned up before the lead to trick {trick}: who asked?"
        yield Question("asker", sentence, trick)
    holder = next((play.seat for play in deal.plays if card and play.card == card), None)
    if holder and deal.bidder not in (None, holder):
        sentence = f"{name(holder)} played the trump card: was the contract {name(holder)}'s?"
        yield Question("contract", sentence)
