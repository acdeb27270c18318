"""What offences and calls are called in a sentence."""

from referee.events import Offence, Verb
from referee.words import Words, respelt

OFFENCE_NAMES = {
    Offence.REVOKE: Words("revoke"),
    Offence.FALSE_REQUEST: Words("false request"),
    Offence.IMPROPER_REQUEST: Words("improper request"),
    Offence.FAILED_TO_TRUMP: Words("failed to trump"),
    Offence.FALSE_PAIR: Words("false pair"),
    Offence.OUT_OF_TURN: Words("out of turn"),
    Offence.FALSE_JODHI: Words("false jodhi"),
    Offence.LATE_JODHI: Words("late jodhi"),
    Offence.FALSE_THUNEE: Words("false thunee"),
    Offence.FAILED_TO_ASK: Words("failed to ask"),
    Offence.HIDDEN_LEAD: Words("hidden lead"),
    Offence.UNDERCUT: Words("undercut"),
    Offence.REPORTED: Words("offence"),
}
CALL_NAMES = {
    Verb.CONTRACT: Words("Bid"),
    Verb.DOUBLE: Words("Double"),
    Verb.REDOUBLE: Words("Redouble"),
    Verb.THUNEE: Words("Thunee"),
    Verb.JODHI: Words("Jodhi"),
    Verb.KHANUCK: Words("Khanuck"),
}


def as_recorded(offence: Offence | None) -> str:
    """Its name, which in English is spelt as in a record."""
    return respelt(OFFENCE_NAMES[offence], offence) if offence else ""
