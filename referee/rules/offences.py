"""Offences that every game has (section P)."""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise

from referee.cards import SUIT_NAMES, SUITS
from referee.events import Offence, Verb
from referee.messages import Message, either, phrase
from referee.rules.deal import Deal
from referee.rules.hands import proof_of_holding, unseen_outside
from referee.rules.moments import Moment
from referee.rules.verdict import Finding, Question, Topic

AT_ONCE = 0.5  # seconds; cards that land closer together are not out of turn (P8)


def how_proved(proof: Moment) -> str:
    """The end of a finding's sentence: how the holding came to light."""
    if proof.event.verb is Verb.REVEAL:
        return Message(
            "holding the {card} that was turned up in trick {trick}",
            card=proof.sign,
            trick=proof.trick,
        )
    if proof.event.verb is Verb.HOLDS and not proof.eliminated:
        return Message("and was shown to hold {card}", card=proof.sign)
    if proof.eliminated:
        return Message(
            "and by trick {trick} too few other cards were left to fill that hand",
            trick=proof.trick,
        )
    return Message("then played {card} in trick {trick}", card=proof.sign, trick=proof.trick)


def came_out(deal: Deal, moment: Moment) -> str:
    """A clause that says where a card was seen."""
    name, card, trick = deal.setup.name(moment.seat), moment.sign, moment.trick
    if moment.shown:
        return Message("{name} showed {card} in trick {trick}", name=name, card=card, trick=trick)
    return Message("{name} played {card} in trick {trick}", name=name, card=card, trick=trick)


def discards(deal: Deal) -> Iterator[tuple[str, Moment]]:
    """Each card that did not follow suit, with the suit led."""
    for lead, *others in deal.tricks:
        if led := lead.suit:
            yield from ((led, play) for play in others if play.suit not in (None, led))


def revoke(deal: Deal, led: str, play: Moment) -> Finding | None:
    if not (proof := proof_of_holding(deal, play.seat, [led], play)):
        return None
    sentence = Message(
        "{name} played {card} on a {suit} lead in trick {trick}, {proof}.",
        name=deal.setup.name(play.seat),
        card=play.sign,
        suit=SUIT_NAMES[led],
        trick=play.trick,
        proof=how_proved(proof),
    )
    return Finding(Offence.REVOKE, play.seat, "C2", sentence, play, proof)


def revokes_taken_back(deal: Deal, forgiving: bool) -> Iterator[Finding]:
    """A game may forgive one that is mended in time (P5)."""
    for play, instead, in_time in deal.taken_back:
        lead = deal.lead_to(play.trick)
        could_follow = play.order != lead.order and instead.suit == lead.suit
        revoked = could_follow and play.suit != lead.suit
        if lead.suit and revoked and not (forgiving and in_time):
            sentence = Message(
                "{name} played {card} on a {suit} lead in trick {trick}, then took it back "
                "for {other_card}.",
                name=deal.setup.name(play.seat),
                card=play.sign,
                suit=SUIT_NAMES[lead.suit],
                trick=play.trick,
                other_card=instead.sign,
            )
            yield Finding(Offence.REVOKE, play.seat, "C2", sentence, play, instead)


def unplaced_revoke(deal: Deal) -> Question | None:
    """The cards still out cannot fit the hands that may hold them, but whose fault is open."""
    if deal.played_out or deal.opening.doubt or not deal.plays:
        return None
    voids = _unrefuted_voids(deal)
    lacked = [suit for suit in SUITS if any(suit in own for own in voids.values())]
    for size in range(1, len(lacked) + 1):
        for suits in combinations(lacked, size):
            to_fill = {
                seat: max(0, min(own[suit] for suit in suits))
                for seat, own in voids.items()
                if own.keys() >= set(suits)
            }
            if unseen_outside(deal, suits) < sum(to_fill.values()):
                return _who_revoked(deal, [seat for seat in to_fill if to_fill[seat]], suits)
    return None


def _unrefuted_voids(deal: Deal) -> dict[str, dict[str, int]]:
    """By seat and by a suit that it did not follow, how many cards of that hand are unseen."""
    hand = deal.hand_of(deal.trick_number)
    voids: dict[str, dict[str, int]] = {}
    for led, play in discards(deal):
        if play.trick in hand and not proof_of_holding(deal, play.seat, [led], play):
            voids.setdefault(play.seat, {})[led] = deal.in_hand(play.seat, play).unseen
    return voids


def _who_revoked(deal: Deal, seats: Sequence[str], suits: Sequence[str]) -> Question:
    sentence = Message(
        "The cards still out prove that {who} revoked in {what}: what do they hold?",
        who=either(map(deal.setup.name, seats)),
        what=either(Message("{suit}s", suit=SUIT_NAMES[suit]) for suit in suits),
    )
    return Question(Topic.REVOKE, sentence, deal.plays[-1].trick)


def reported(deal: Deal) -> Iterator[Finding]:
    for report in deal.said(Verb.OFFENCE):
        what = report.event.words.rstrip(".") or Message("an offence")
        pattern = phrase("{name} was reported in trick {trick}: {what}.")
        if deal.is_by_score and not deal.tricks:
            pattern = phrase("{name} was reported: {what}.")
        sentence = Message(
            pattern, name=deal.setup.name(report.seat), trick=report.trick, what=what
        )
        yield Finding(Offence.REPORTED, report.seat, "P1", sentence, report, report)


def out_of_turn(deal: Deal, first_lead_rule: str) -> Iterator[Finding]:
    name = deal.setup.name
    for number, trick in enumerate(deal.tricks, 1):
        lead, leader = trick[0], deal.leader(number)
        if leader and leader != lead.seat and not _lead_is_excused(deal, trick, leader):
            rule = "C3" if number > 1 else first_lead_rule
            sentence = Message(
                "{name} led {card} to trick {number} when the lead was {other}'s.",
                name=name(lead.seat),
                card=lead.sign,
                number=number,
                other=name(leader),
            )
            yield Finding(Offence.OUT_OF_TURN, lead.seat, rule, sentence, lead, lead)
        yield from _jumped_in(deal, trick)


def _lead_is_excused(deal: Deal, trick: list[Moment], leader: str) -> bool:
    """Who won the trick before rests on an inferred card, or changed after this lead."""
    lead = trick[0]
    inferred = any(play.inferred and play.trick == lead.trick - 1 for play in deal.plays)
    changed = any(
        old.trick == lead.trick - 1 and new.order > lead.order for old, new, _ in deal.taken_back
    )
    return inferred or changed or _at_once(trick, lead, leader)


def _at_once(trick: list[Moment], play: Moment, skipped: str) -> bool:
    theirs = next((other.event.at for other in trick if other.seat == skipped), None)
    if theirs is None or play.event.at is None:
        return False
    return abs(theirs - play.event.at) <= AT_ONCE


def _jumped_in(deal: Deal, trick: list[Moment]) -> Iterator[Finding]:
    waiting = list(deal.game.round_from(trick[0].seat)[1:])
    for before, play in pairwise(trick):
        # P2: whoever follows a card out of turn has done nothing wrong, nor has the one skipped.
        jumped = play.seat != waiting[0] and play.seat != _next_of(deal, before.seat, waiting)
        if jumped and not _at_once(trick, play, waiting[0]):
            name = deal.setup.name
            sentence = Message(
                "{name} played {card} to trick {trick} before {other}, whose turn it was.",
                name=name(play.seat),
                card=play.sign,
                trick=play.trick,
                other=name(waiting[0]),
            )
            yield Finding(Offence.OUT_OF_TURN, play.seat, "P2", sentence, play, play)
        waiting.remove(play.seat)


def _next_of(deal: Deal, seat: str, waiting: list[str]) -> str:
    return next(other for other in deal.game.round_from(seat) if other in waiting)
