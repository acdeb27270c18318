"""What offences and calls are called in a sentence."""

from referee.events import Offence, Verb
from referee.messages import Message, notated

OFFENCE_NAMES = {
    Offence.REVOKE: Message("revoke"),
    Offence.FALSE_REQUEST: Message("false request"),
    Offence.IMPROPER_REQUEST: Message("improper request"),
    Offence.FAILED_TO_TRUMP: Message("failed to trump"),
    Offence.FALSE_PAIR: Message("false pair"),
    Offence.OUT_OF_TURN: Message("out of turn"),
    Offence.FALSE_JODHI: Message("false jodhi"),
    Offence.LATE_JODHI: Message("late jodhi"),
    Offence.FALSE_THUNEE: Message("false thunee"),
    Offence.FAILED_TO_ASK: Message("failed to ask"),
    Offence.HIDDEN_LEAD: Message("hidden lead"),
    Offence.UNDERCUT: Message("undercut"),
    Offence.REPORTED: Message("offence"),
}
CALL_NAMES = {
    Verb.CONTRACT: Message("Bid"),
    Verb.DOUBLE: Message("Double"),
    Verb.REDOUBLE: Message("Redouble"),
    Verb.SEVENTH_CARD: Message("Seventh card"),
    Verb.SINGLE_HAND: Message("Single hand"),
    Verb.LAST_CARD: Message("Last card"),
    Verb.THUNEE: Message("Thunee"),
    Verb.BLIND: Message("Blind"),
    Verb.ROYALS: Message("Royals"),
    Verb.JODHI: Message("Jodhi"),
    Verb.KHANUCK: Message("Khanuck"),
    Verb.PAIR: Message("Pair"),
}


def call_name(verb: Verb) -> str:
    """Its name, which a command spells as a record does."""
    return notated(CALL_NAMES.get(verb, verb), verb)


def as_recorded(offence: Offence | None) -> str:
    """Its name, which a command spells as a record does."""
    return notated(OFFENCE_NAMES[offence], offence) if offence else ""
