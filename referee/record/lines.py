"""One event as one line. The same table of forms reads it and writes it."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from referee.cards import Card, suit_of
from referee.errors import RefereeError
from referee.events import BY_THE_DIRECTOR, NO_TRUMPS, Event, Offence, Verb
from referee.rules.setup import one_line
from referee.seats import SEATS

LONGEST_WORDS = 500
_MOST_DIGITS = 6
_FORMS = {
    Verb.DEAL: "deal SEAT",
    Verb.BID: "SEAT bid NUMBER",
    Verb.PASS: "SEAT pass",
    Verb.CONTRACT: "SEAT contract NUMBER",
    Verb.DOUBLE: "SEAT double",
    Verb.REDOUBLE: "SEAT redouble",
    Verb.SEVENTH_CARD: "SEAT seventh-card",
    Verb.SINGLE_HAND: "SEAT single-hand",
    Verb.LAST_CARD: "SEAT last-card",
    Verb.THUNEE: "SEAT thunee",
    Verb.BLIND: "SEAT blind",
    Verb.ROYALS: "SEAT royals",
    Verb.JODHI: "SEAT jodhi NUMBER",
    Verb.KHANUCK: "SEAT khanuck",
    Verb.UNHEARD: "unheard",
    Verb.CLOCKWISE: "clockwise",
    Verb.MOVED: "moved",
    Verb.SEATED: "seated",
    Verb.TWICE: "twice NEW",
    Verb.SPREAD: "SEAT spread",
    Verb.PLAY: "SEAT play CARD",
    Verb.REPLACE: "SEAT replace OLD NEW",
    Verb.ASK: "SEAT ask",
    Verb.REVEAL: "reveal TRUMP",
    Verb.PAIR: "SEAT pair",
    Verb.HOLDS: "SEAT holds NEW",
    Verb.TOOK: "took SIDE NUMBER",
    Verb.LAST_TRICK: "last-trick SEAT",
    Verb.WON: "won SIDE",
    Verb.CAUGHT: "caught SEAT",
    Verb.CONCEDE: "SEAT concede",
    Verb.CLAIM: "SEAT claim",
    Verb.OFFENCE: "SEAT offence WORDS",
    Verb.CHALLENGE: "SEAT challenge",
    Verb.REDEAL: "redeal WORDS",
    Verb.AWARD: "award SIDE POINTS",
    Verb.FORFEIT: "forfeit SIDE",
    Verb.TIME: "time",
    Verb.UPHOLD: "uphold KIND SEAT TRICK WORDS",
    Verb.DISMISS: "dismiss KIND SEAT TRICK WORDS",
}


def read_seat(word: str) -> str:
    if word.upper() not in SEATS:
        raise RefereeError(f"{word!r} is not a seat; the seats are {', '.join(SEATS)}")
    return word.upper()


def read_played(word: str) -> Card | None:
    return None if word == "?" else Card.parse(word)


def read_words(words: Sequence[str]) -> str:
    text = one_line(re.sub(r"\\([\\#@])", r"\1", " ".join(words)))
    if len(text) > LONGEST_WORDS:
        raise RefereeError(f"the words on a line may run to {LONGEST_WORDS} characters")
    return text


def write_words(text: str) -> str:
    """So that a name or a reason is never taken for a comment or a time."""
    return re.sub(r"([\\#@])", r"\\\1", one_line(text))


def _number(word: str) -> int:
    if not (word.isdecimal() and len(word) <= _MOST_DIGITS):
        raise RefereeError(f"{word!r} is not a whole number that a game could have")
    return int(word)


def _points(word: str) -> int:
    size = _number(word.lstrip("+-−"))
    return -size if word[0] in "-−" else size


def _side(word: str) -> str:
    return {"SN": "NS", "WE": "EW"}.get(word.upper(), word.upper())


def _offence(word: str) -> Offence:
    if word.lower() not in list(Offence):
        raise RefereeError(f"unknown finding {word!r}; the kinds are {', '.join(Offence)}")
    return Offence(word.lower())


def _trump(word: str) -> dict[str, Any]:
    if word.lower() == NO_TRUMPS:
        return {"suit": NO_TRUMPS}
    if suit := suit_of(word):
        return {"suit": suit}
    card = Card.parse(word)
    return {"card": card, "suit": card.suit}


class _Part(NamedTuple):
    """A word in capitals in a form."""

    read: Callable[[str], dict[str, Any]]  # to the fields of an event
    write: Callable[[Event], object]


_PARTS = {
    "SEAT": _Part(lambda word: {"seat": read_seat(word)}, lambda event: event.seat),
    "NUMBER": _Part(lambda word: {"number": _number(word)}, lambda event: event.number),
    "SIDE": _Part(lambda word: {"side": _side(word)}, lambda event: event.side),
    "POINTS": _Part(lambda word: {"number": _points(word)}, lambda event: event.number),
    "TRICK": _Part(lambda word: {"number": _number(word)}, lambda event: event.number),
    "CARD": _Part(lambda word: {"card": read_played(word)}, lambda event: event.card or "?"),
    "OLD": _Part(lambda word: {"taken_back": Card.parse(word)}, lambda event: event.taken_back),
    "NEW": _Part(lambda word: {"card": Card.parse(word)}, lambda event: event.card),
    "TRUMP": _Part(_trump, lambda event: event.card or event.suit),
    "KIND": _Part(lambda word: {"offence": _offence(word)}, lambda event: event.offence),
}


def read_event(words: Sequence[str]) -> Event:
    return _read_event(tuple(words))


@lru_cache(maxsize=1024)  # a match says the same few hundred things again and again
def _read_event(words: tuple[str, ...]) -> Event:
    begins_with_seat = words[0].upper() in SEATS and len(words) > 1
    verb_word = words[1] if begins_with_seat else words[0]
    if verb_word.lower() not in _FORMS:
        if len(words) > 1 and words[1].lower() in _FORMS:
            read_seat(words[0])  # which says what is wrong with it
        raise RefereeError(f"unknown word {verb_word!r}")
    verb = Verb(verb_word.lower())
    form = _FORMS[verb].removesuffix(" WORDS").split()
    fixed, rest = words[: len(form)], words[len(form) :]
    is_signed = verb is Verb.AWARD and rest == (BY_THE_DIRECTOR,)
    too_many = bool(rest) and not (is_signed or _FORMS[verb].endswith("WORDS"))
    if len(fixed) < len(form) or too_many or begins_with_seat != (form[0] == "SEAT"):
        raise RefereeError(f"write this line as: {_FORMS[verb]}")
    fields: dict[str, Any] = {"words": read_words(rest)}
    for part, word in zip(form, fixed, strict=True):
        if part in _PARTS:
            fields |= _PARTS[part].read(word)
    return Event(verb, **fields)


def write_event(event: Event) -> str:
    form = _FORMS[event.verb].removesuffix(" WORDS").split()
    words = [str(_PARTS[part].write(event)) if part in _PARTS else part for part in form]
    return " ".join([*words, write_words(event.words)]).strip()
