"""The coach's words: a sentence on each mistake, and the kinds into which mistakes fall."""

from typing import NamedTuple

from referee.cards import SUIT_NAMES, Card
from referee.coach.lessons import Mistake, Reason, option_of
from referee.events import NO_TRUMPS, Event, Verb
from referee.messages import Message, joined, phrase
from referee.rules.names import CALL_NAMES, OFFENCE_NAMES
from referee.rules.setup import Setup


class Kind(NamedTuple):
    """A kind of mistake, with what to do about it."""

    title: str
    advice: str


_OFFENCES = Kind(
    Message("Breaking a rule"), Message("Look through your whole hand before you play.")
)
_VOIDS = Kind(
    Message("Forgetting who has shown out"),
    Message("Note each player who fails to follow suit, as they may trump it next time."),
)
_TRUMPS = Kind(
    Message("Leading trumps at the wrong time"),
    Message("Count the trumps. Draw them when yours are the stronger, and keep them when not."),
)
_RISKS = Kind(
    Message("Playing under a higher card"),
    Message("Before you play a card with points, ask whether a higher one is still out."),
)
_LEADS = Kind(
    Message("The choice of lead"),
    Message("Cash a top card while the others can still follow suit. If you have none, lead low."),
)
_ASKING = Kind(
    Message("Asking for trumps"),
    Message("Ask when the others are winning a trick that is worth having, and wait when not."),
)
_TRICKS = Kind(
    Message("Letting a trick go"), Message("See whether you can beat the card that is winning.")
)
_POINTS = Kind(
    Message("Points on the wrong trick"),
    Message("Put points on your own side's tricks, and your cheapest card on the others'."),
)
_KEEPING = Kind(
    Message("Parting with the wrong card"),
    Message("Keep the cards that can win a later trick, and play the lowest that will do."),
)
_CALLS = Kind(
    Message("Judging a call"), Message("The bidding page of each deal gives the chance of a call.")
)
_UNCALLED = Kind(
    Message("Forgetting a pair or a jodhi"),
    Message("Look for a king and queen as you pick up your cards, and keep them until you call."),
)

_NO_ONE_FACT = phrase("Over all the ways that the unseen cards could lie, {better} does better.")
_TOLD = {
    Reason.OFFENCE: (_OFFENCES, phrase("The penalty for an offence lost the deal: {offence}.")),
    Reason.LED_TO_A_VOID: (
        _VOIDS,
        phrase("{name} had shown out of {suit}s, and so might trump {made}."),
    ),
    Reason.PARTNER_COULD_TRUMP: (
        _VOIDS,
        phrase("Your partner {name} had shown out of {suit}s, and so might trump {better}."),
    ),
    Reason.A_VOID_TO_COME: (
        _VOIDS,
        phrase("{name} was still to play, and had shown out of {suit}s."),
    ),
    Reason.TRUMPS_WERE_OUT: (
        _TRUMPS,
        phrase(
            "Of the trumps, {count} had not been seen. Whoever had one must play it to {better}."
        ),
    ),
    Reason.NO_TRUMPS_WERE_OUT: (
        _TRUMPS,
        phrase("Nobody else had a trump left, so {made} could have waited to win a later trick."),
    ),
    Reason.LED_A_TRUMP: (
        _TRUMPS,
        phrase("You held {count} of the trumps, and leading {made} left one fewer to trump with."),
    ),
    Reason.LED_UNDER_A_HIGHER: (
        _RISKS,
        phrase("{card} had not been played, so {made} put its points at risk."),
    ),
    Reason.A_HIGHER_TO_COME: (
        _RISKS,
        phrase("{name} was still to play, and {card} had not been seen."),
    ),
    Reason.KEPT_A_MASTER: (
        _LEADS,
        phrase("Nobody else had a higher {suit} than {better}, while {made} could be beaten."),
    ),
    Reason.LED_A_MASTER: (
        _LEADS,
        phrase("{made} was the highest {suit} left, so it could have won the lead back later."),
    ),
    Reason.LED_THE_LAST_OF_A_SUIT: (
        _LEADS,
        phrase("Nobody else had a {suit} left, so {made} let each of them play any card."),
    ),
    Reason.HELD_THE_LAST_OF_A_SUIT: (
        _LEADS,
        phrase(
            "Nobody else had a {suit} left, so it would have cost them a trump to beat {better}."
        ),
    ),
    Reason.LED_ANOTHER_CARD: (
        _LEADS,
        _NO_ONE_FACT,
    ),
    Reason.DID_NOT_ASK: (
        _ASKING,
        phrase("{name} was winning with {card}. You could not follow suit, so you could ask."),
    ),
    Reason.ASKED_OVER_PARTNER: (
        _ASKING,
        phrase("Your partner {name} was already winning the trick with {card}."),
    ),
    Reason.ASKED_TOO_SOON: (
        _ASKING,
        phrase("The points in the trick came to {count}, and asking lets the others trump too."),
    ),
    Reason.COULD_HAVE_WON: (
        _TRICKS,
        phrase("{name} was winning the trick with {card}, and {better} would have beaten it."),
    ),
    Reason.COULD_HAVE_FED: (
        _POINTS,
        phrase("Your partner {name} was winning with {card}, and {better} adds more points."),
    ),
    Reason.GAVE_POINTS: (
        _POINTS,
        phrase("{name} was winning the trick with {card}, so {made} offered them more points."),
    ),
    Reason.OVERTOOK_PARTNER: (
        _KEEPING,
        phrase("Your partner {name} was already winning with {card}, so {made} was not needed."),
    ),
    Reason.COULD_HAVE_KEPT: (
        _KEEPING,
        phrase("{made} could have been kept to win a later trick."),
    ),
    Reason.COULD_HAVE_EMPTIED_A_SUIT: (
        _KEEPING,
        phrase("{better} was your last {suit}. Without it you need not follow that suit."),
    ),
    Reason.LEFT_A_CARD_BARE: (
        _KEEPING,
        phrase("That left {card} as your only {suit}, with a higher one still out."),
    ),
    Reason.A_LOWER_WOULD_DO: (
        _KEEPING,
        phrase("{better} would have done as well here, and {made} was the stronger card to keep."),
    ),
    Reason.KEPT_THE_WRONG_CARD: (_KEEPING, _NO_ONE_FACT),
    Reason.RASH_CALL: (
        _CALLS,
        phrase("From your cards, the chance that {made} would come off was only {count}%."),
    ),
    Reason.MISSED_CALL: (
        _CALLS,
        phrase("From your cards, the chance that {better} would come off was {count}%."),
    ),
    Reason.UNCALLED: (
        _UNCALLED,
        phrase("You held the king and queen, and no call of {better} was entered."),
    ),
    Reason.UNCALLED_AND_LOST: (
        _UNCALLED,
        phrase("No call of {better} was entered, and with it you would have won the deal."),
    ),
}


def kind_of(mistake: Mistake) -> Kind:
    return _TOLD[mistake.why.reason][0]


def sentence_on(mistake: Mistake, setup: Setup) -> str:
    why = mistake.why
    return Message(
        _TOLD[why.reason][1],
        made=option_name(option_of(mistake.made)),
        better=option_name(option_of(mistake.better)),
        name=setup.name(why.seat) if why.seat else "",
        card=Card.parse(why.card).sign if why.card else "",
        suit=SUIT_NAMES.get(why.suit, ""),
        count=why.count,
        offence=OFFENCE_NAMES[why.offence] if why.offence else "",
    )


def option_name(option: Event) -> str:
    """As it stands on its button."""
    if option.card:
        return option.card.sign
    if option.verb is Verb.ASK:
        return Message("Ask for trumps")
    if option.verb is Verb.PASS:
        return Message("Pass") if option.seat else Message("No call")
    if option.verb is Verb.BID:
        return str(option.number)
    if option.suit == NO_TRUMPS:
        return Message("No trumps")
    if option.suit:
        return Message("{suit}s", suit=SUIT_NAMES[option.suit])
    name = CALL_NAMES[option.verb]
    return joined(" ", [name, str(option.number)]) if option.number else name
