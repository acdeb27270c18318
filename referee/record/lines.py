"""One event as one line. The same table of forms reads it and writes it."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from referee.cards import Card, suit_of
from referee.errors import RefereeError
from referee.events import NO_TRUMPS, Event, Offence, Verb
from referee.rules.setup import one_line
from referee.seats import SEATS

LONGEST_WORDS = 500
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
    if not (word.isdecimal() and len(word) < 7):
        raise RefereeError(f"{word!r} is not a whole number that a game could have")
    return int(word)


def _points(word: str) -> int:
    return _number(word.lstrip("+-−")) * (-1 if word[0] in "-−" else 1)


def _side(word: str) -> str:
    return {"SN": "NS", "WE": "EW"}.get(word.upper(), word.upper())


def _offence(word: str) -> Offence:
    if word.lower() not in list(Offence):
        raise RefereeError(f"unknown finding {word!r}; the kinds are {', '.join(Offence)}")
    return Offence(word.lower())


def _trump(word: str) -> dict[str, Any]:
    if suit := NO_TRUMPS if word.lower() == NO_TRUMPS else suit_of(word):
        return {"suit": suit}
    card = Card.parse(word)
    return {"card": card, "suit": card.suit}


_PARTS: dict[str, tuple[Callable[[str], dict[str, Any]], Callable[[Event], object]]] = {
    "SEAT": (lambda word: {"seat": read_seat(word)}, lambda event: event.seat),
    "NUMBER": (lambda word: {"number": _number(word)}, lambda event: event.number),
    "SIDE": (lambda word: {"side": _side(word)}, lambda event: event.side),
    "POINTS": (lambda word: {"number": _points(word)}, lambda event: event.number),
    "TRICK": (lambda word: {"number": _number(word)}, lambda event: event.number),
    "CARD": (lambda word: {"card": read_played(word)}, lambda event: event.card or "?"),
    "OLD": (lambda word: {"taken_back": Card.parse(word)}, lambda event: event.taken_back),
    "NEW": (lambda word: {"card": Card.parse(word)}, lambda event: event.card),
    "TRUMP": (_trump, lambda event: event.card or event.suit),
    "KIND": (lambda word: {"offence": _offence(word)}, lambda event: event.offence),
}


def read_event(words: Sequence[str]) -> Event:
    return _read_event(tuple(words))


@lru_cache(maxsize=1024)  # a match says the same few hundred things again and again
def _read_event(words: tuple[str, ...]) -> Event:
    seated = words[0].upper() in SEATS and len(words) > 1
    name = words[seated].lower()
    if name not in _FORMS:
        if not seated and len(words) > 1 and words[1].lower() in _FORMS:
            read_seat(words[0])
        raise RefereeError(f"unknown word {words[seated]!r}")
    verb = Verb(name)
    form = _FORMS[verb].removesuffix(" WORDS").split()
    fixed, rest = words[: len(form)], words[len(form) :]
    free = _FORMS[verb].endswith("WORDS")
    if len(fixed) < len(form) or (rest and not free) or seated != (form[0] == "SEAT"):
        raise RefereeError(f"write this line as: {_FORMS[verb]}")
    fields: dict[str, Any] = {"words": read_words(rest)}
    for part, word in zip(form, fixed, strict=True):
        if part in _PARTS:
            fields |= _PARTS[part][0](word)
    return Event(verb, **fields)


def write_event(event: Event) -> str:
    form = _FORMS[event.verb].removesuffix(" WORDS").split()
    words = [str(_PARTS[part][1](event)) if part in _PARTS else part for part in form]
    return " ".join([*words, write_words(event.words)]).strip()
