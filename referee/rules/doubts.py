"""P6: doubt makes a question, never a finding. Rulings then settle both (P4)."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from referee.events import Offence, Verb
from referee.messages import Message, recalled, unstopped
from referee.rules.deal import Deal
from referee.rules.moved_camera import has_seats_in_doubt, leaves_seats_in_doubt, mixes_seats
from referee.rules.names import as_recorded
from referee.rules.verdict import Finding, Question

_CAMERA_MOVED = Message(
    "The camera was moved. Is North at the top of the picture? Until that is known, the camera "
    "accuses nobody."
)
_RULINGS = {Verb.UPHOLD: "upheld", Verb.DISMISS: "dismissed"}
_MOST_GUESSES = 4
_NEED_THE_TRICK = (
    Offence.REVOKE,
    Offence.FALSE_REQUEST,
    Offence.FAILED_TO_TRUMP,
    Offence.FAILED_TO_ASK,
    Offence.UNDERCUT,
)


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
        reported = suspicion.kind is Offence.REPORTED
        if deal.said(Verb.CLOCKWISE) and not reported:  # the seats themselves are in doubt
            continue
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
        doubt = doubt_about(deal, suspicion)
        if not doubt or ruling == "upheld":
            findings.append(replace(suspicion, ruling=ruling))
        elif ruling is None and not mixes_seats(deal, suspicion):
            sentence = Message(
                "Is this right? {finding}; but {doubt}.",
                finding=unstopped(suspicion.sentence),
                doubt=unstopped(doubt),
            )
            questions.append(Question("doubt", sentence, key[2], key[1], offence=offence))
    notes: list[str] = [
        Message(
            "The ruling on {offence} by {name} in trick {trick} fits no finding.",
            offence=as_recorded(offence),
            name=deal.setup.name(seat),
            trick=trick,
        )
        for offence, seat, trick in unused
    ]
    return sorted(findings, key=lambda finding: finding.offending.order), questions, notes


def doubt_about(deal: Deal, finding: Finding) -> str:
    grounds = [finding.offending, finding.proof]
    if finding.kind in _NEED_THE_TRICK:
        grounds += deal.tricks[finding.trick - 1][: None if finding.kind is Offence.UNDERCUT else 1]
    if finding.proof.eliminated:  # it rests on every card seen, and on none having been missed
        grounds += deal.plays
    if finding.kind is Offence.LATE_JODHI:  # and this on who won each trick
        grounds += [play for play in deal.plays if play.order < finding.offending.order]
    plain_revoke = finding.kind is Offence.REVOKE and finding.seat != deal.bidder
    if deal.reveal and not plain_revoke and finding.kind is not Offence.REPORTED:
        grounds.append(deal.reveal)
    doubts = [moment.event.doubt for moment in grounds]
    if finding.kind is not Offence.REPORTED:
        doubts += [
            Message("the pack may hold two of {card}", card=twice.sign)
            for twice in deal.said(Verb.TWICE)
        ]
        if has_seats_in_doubt(deal):
            doubts.insert(0, Message("the camera was moved, so the seats may be wrong"))
    # These hold only if no trick was missed: the trump card may have been played in it.
    unplayed = finding.proof.eliminated or finding.proof == deal.reveal
    doubts += [deal.opening.doubt] if unplayed else []
    return recalled(next(filter(None, doubts), ""))  # a record has it as plain text


def warnings(deal: Deal) -> Iterator[Question]:
    """Faults in the table's set-up, which the next deal will have too unless they are mended."""
    if deal.said(Verb.CLOCKWISE):
        yield Question(
            "set-up",
            Message(
                "Is the table playing clockwise, or is the picture mirrored? The cards are "
                "followed with W and E changed over, and no offences are looked for."
            ),
        )
    if leaves_seats_in_doubt(deal):
        yield Question("set-up", _CAMERA_MOVED, answer=Verb.SEATED)
    for twice in deal.said(Verb.TWICE):
        yield Question(
            "set-up",
            Message("Is the pack faulty? {card} lay in two places at once.", card=twice.sign),
        )


def gaps(deal: Deal) -> Iterator[Question]:
    """What the record leaves out."""
    name = deal.setup.name
    left = tuple(sorted(deal.game.pack - deal.played.keys())) if deal.played_out else ()
    for play in deal.plays:
        if play.card is None:
            sentence = Message(
                "Which card did {name} play to trick {trick}?",
                name=name(play.seat),
                trick=play.trick,
            )
            guesses = play.event.guesses or (left if len(left) <= _MOST_GUESSES else ())
            yield Question("card", sentence, play.trick, play.seat, guesses)
    if deal.reveal is None:
        return
    trick, card = deal.reveal.trick, deal.reveal.card
    if deal.reveal.event.doubt:
        sentence = Message(
            "Was {card} the trump card in trick {trick}?", card=deal.reveal.sign, trick=trick
        )
        asker = next((p.seat for p in deal.plays if p.order > deal.reveal.order), deal.turn)
        mid_trick = any(p.trick == trick and p.order < deal.reveal.order for p in deal.plays)
        yield Question(
            "trump", sentence, trick, asker if mid_trick else None, (card,) if card else ()
        )
    holder = deal.played[card].seat if card in deal.played else None
    if holder and deal.bidder not in (None, holder):
        sentence = Message(
            "{name} played the trump card: was the contract {name}'s?", name=name(holder)
        )
        yield Question("contract", sentence)
