"""Entries in words."""

from collections.abc import Collection, Sequence

from referee.cards import SUIT_SIGNS, Card
from referee.events import Event, Verb
from referee.rules.setup import Setup
from referee.table import entries as kinds
from referee.table.call_cards import CALL_CARDS
from referee.table.entries import Author, Body, Entry, Observation, Role, Seen, Tap

SAID = {
    Verb.DEAL: "{name} deals",
    Verb.BID: "{name} bid {number}",
    Verb.PASS: "{name} passed",
    Verb.CONTRACT: "{name}'s contract of {number}",
    Verb.DOUBLE: "{name} doubled",
    Verb.REDOUBLE: "{name} redoubled",
    Verb.SEVENTH_CARD: "{name} took the seventh card",
    Verb.SINGLE_HAND: "{name} plays alone",
    Verb.LAST_CARD: "{name} called last card",
    Verb.THUNEE: "{name} called Thunee",
    Verb.BLIND: "{name} called a blind Thunee",
    Verb.ROYALS: "{name} called royals",
    Verb.JODHI: "{name} called a jodhi of {number}",
    Verb.KHANUCK: "{name} called Khanuck",
    Verb.CLAIM: "{name} claimed the deal",
    Verb.CHALLENGE: "{name} claimed the penalty",
    Verb.AWARD: "The deal was scored {number:+} to {side}",
    Verb.FORFEIT: "{side} forfeited the deal's balls",
    Verb.TIME: "Time was called",
    Verb.PLAY: "{name} played {card}",
    Verb.HOLDS: "{name} showed {card} in hand",
    Verb.REVEAL: "Trumps shown: {suit}",
    Verb.PAIR: "{name} showed the pair",
    Verb.CONCEDE: "{name} conceded",
    Verb.OFFENCE: "{name} was reported",
    Verb.REDEAL: "Dealt again",
    Verb.UPHOLD: "Upheld: {offence} by {name} in trick {number}",
    Verb.DISMISS: "Dismissed: {offence} by {name} in trick {number}",
}
_SEEN = {
    Seen.LANDED: "Camera: {card} played",
    Seen.GLIMPSED: "Camera: {card} glimpsed",
    Seen.TURNED_UP: "Camera: {card} turned up",
    Seen.SHOWN: "Camera: {card} shown",
    Seen.REREAD: "Camera: read again as {card}",
    Seen.LIFTED: "Camera: {card} lifted",
    Seen.TWICE: "Camera: {card} in two places",
    Seen.CALLED: "Camera: the call card {call}",
    Seen.CLEARED: "Camera: trick cleared",
    Seen.DEALT: "Camera: cards dealt",
    Seen.JOINED: "Camera: the video begins",
    Seen.GAP: "Camera: watching from here",
}


def clock(seconds: float) -> str:
    """>>> clock(65.4), clock(3725)
    ('1:05', '1:02:05')
    """
    minutes, rest = divmod(int(seconds), 60)
    return (
        f"{minutes // 60}:{minutes % 60:02}:{rest:02}" if minutes > 59 else f"{minutes}:{rest:02}"
    )


def who(by: Author) -> str:
    if by.role is Role.DIRECTOR:
        return f"{by.name} (director)" if by.name else "The director"
    return f"Table {by.name}" if by.role is Role.TABLE and by.name else f"The {by.role}"


def in_words(setup: Setup, body: Body, covered: Collection[Card | None] = ()) -> str:
    """`covered` cards go unnamed (P7)."""
    match body:
        case Observation():
            card, call = _named(body.likeliest, covered), CALL_CARDS.get(body.marker)
            return _SEEN[body.kind].format(card=card, call=call and call.title)
        case Tap() | Event():
            return _said(setup, body.event if isinstance(body, Tap) else body, covered)
        case kinds.Order():
            return f"The order was {', '.join(map(setup.name, body.seats))}"
        case kinds.Missed():
            return "A missed trick was put in"
        case kinds.Removed():
            return f"{setup.name(body.seat)}'s card was taken out, as never played"
        case kinds.Split():
            return "The next deal began here"
        case kinds.Join():
            return "The deal was joined to the one before"
        case kinds.Freeze():
            return "The deal was frozen" if body.frozen else "Play went on"
        case kinds.Call():
            return body.words or "The director was called"
        case kinds.Attended():
            return "A call was attended to"
        case kinds.Video():
            return f"Video from {clock(body.start)} to {clock(body.end)} was kept"
        case kinds.Pruned():
            return f"The video {body.name} was pruned"
        case kinds.Undo():
            return "Undone"


def story_of(setup: Setup, entry: Entry, entries: Sequence[Entry]) -> str:
    """With what an undo took back."""
    if not isinstance(undo := entry.body, kinds.Undo):
        return in_words(setup, entry.body)
    undone = (other.body for other in entries if undo.entry in (other.id, other.act))
    return f"Undone: {'; '.join(in_words(setup, body) for body in undone)}"


def _named(card: Card | None, covered: Collection[Card | None]) -> str:
    return card.sign if card and card not in covered else "a card"


def _said(setup: Setup, event: Event, covered: Collection[Card | None]) -> str:
    return SAID.get(event.verb, event.verb.capitalize()).format(
        name=setup.name(event.seat) if event.seat else "The next player",
        side=setup.side_name(event.side),
        card=_named(event.card, covered),
        suit=SUIT_SIGNS.get(event.suit or "", "none"),
        number=event.number,
        offence=(event.offence or "").replace("-", " "),
    )
