"""Says in words what each entry of a match's log was, and who made it."""

from collections.abc import Collection, Sequence

from referee.cards import SUIT_SIGNS, Card
from referee.entries import (
    EVERY_STILL,
    Attended,
    Author,
    Body,
    Entry,
    Filed,
    Freeze,
    Join,
    Missed,
    Order,
    Pruned,
    Removed,
    Reopened,
    Role,
    Settled,
    Split,
    Summons,
    Tap,
    Undo,
    Video,
)
from referee.events import Event, Verb
from referee.games.registry import all_call_cards
from referee.messages import Message, joined, phrase
from referee.observations import Observation, Seen
from referee.rules.moments import A_CARD
from referee.rules.names import OFFENCE_NAMES
from referee.rules.setup import Setup

SAID = {
    Verb.DEAL: phrase("{name} deals"),
    Verb.BID: phrase("{name} bid {number}"),
    Verb.PASS: phrase("{name} passed"),
    Verb.CONTRACT: phrase("{name}'s contract of {number}"),
    Verb.DOUBLE: phrase("{name} doubled"),
    Verb.REDOUBLE: phrase("{name} redoubled"),
    Verb.SEVENTH_CARD: phrase("{name} took the seventh card"),
    Verb.SINGLE_HAND: phrase("{name} plays alone"),
    Verb.LAST_CARD: phrase("{name} called last card"),
    Verb.THUNEE: phrase("{name} called Thunee"),
    Verb.BLIND: phrase("{name} called a blind Thunee"),
    Verb.ROYALS: phrase("{name} called royals"),
    Verb.JODHI: phrase("{name} called a jodhi of {number}"),
    Verb.KHANUCK: phrase("{name} called Khanuck"),
    Verb.CLAIM: phrase("{name} claimed the deal"),
    Verb.CHALLENGE: phrase("{name} claimed the penalty"),
    Verb.AWARD: phrase("The deal was scored {number:+} to {side}"),
    Verb.FORFEIT: phrase("{side} forfeited the deal's balls"),
    Verb.SEATED: phrase("North is at the top of the picture"),
    Verb.TIME: phrase("Time was called"),
    Verb.PLAY: phrase("{name} played {card}"),
    Verb.HOLDS: phrase("{name} showed {card} in hand"),
    Verb.REVEAL: phrase("Trumps shown: {suit}"),
    Verb.PAIR: phrase("{name} showed the pair"),
    Verb.CONCEDE: phrase("{name} conceded"),
    Verb.OFFENCE: phrase("{name} was reported"),
    Verb.REDEAL: phrase("Dealt again"),
    Verb.UPHOLD: phrase("Upheld: {offence} by {name} in trick {number}"),
    Verb.DISMISS: phrase("Dismissed: {offence} by {name} in trick {number}"),
}
_SEEN = {
    Seen.LANDED: phrase("Camera: {card} played"),
    Seen.GLIMPSED: phrase("Camera: {card} glimpsed"),
    Seen.TURNED_UP: phrase("Camera: {card} turned up"),
    Seen.SHOWN: phrase("Camera: {card} shown"),
    Seen.REREAD: phrase("Camera: read again as {card}"),
    Seen.LIFTED: phrase("Camera: {card} lifted"),
    Seen.TWICE: phrase("Camera: {card} in two places"),
    Seen.CALLED: phrase("Camera: the call card {call}"),
    Seen.CLEARED: phrase("Camera: trick cleared"),
    Seen.DEALT: phrase("Camera: cards dealt"),
    Seen.JOINED: phrase("Camera: the video begins"),
    Seen.MOVED: phrase("Camera: moved, and the table was not found again"),
    Seen.GAP: phrase("Camera: watching from here"),
}
_ROLES = {
    Role.DIRECTOR: Message("The director"),
    Role.TABLE: Message("The table"),
    Role.PLAYER: Message("The player"),
    Role.STATION: Message("The station"),
    Role.REFEREE: Message("The referee"),
}


def clock(seconds: float) -> str:
    """As a video player shows it.

    >>> clock(65.4), clock(3725)
    ('1:05', '1:02:05')
    """
    minutes, rest = divmod(int(seconds), 60)
    if minutes < 60:
        return f"{minutes}:{rest:02}"
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{rest:02}"


def who(by: Author) -> str:
    if by.role is Role.DIRECTOR and by.name:
        return Message("{name} (director)", name=by.name)
    if by.role is Role.TABLE and by.name:
        return Message("Table {name}", name=by.name)
    return _ROLES[by.role]


def in_words(setup: Setup, body: Body, covered: Collection[Card | None] = ()) -> str:
    """`covered` cards go unnamed (P7)."""
    match body:
        case Observation():
            return _seen(body, covered)
        case Tap():
            return _said(setup, body.event, covered)
        case Event():
            return _said(setup, body, covered)
        case Order():
            return Message("The order was {names}", names=joined(", ", map(setup.name, body.seats)))
        case Missed():
            return Message("A missed trick was put in")
        case Removed():
            return Message(
                "{name}'s card was taken out, as never played", name=setup.name(body.seat)
            )
        case Split():
            return Message("The next deal began here")
        case Join():
            return Message("The deal was joined to the one before")
        case Freeze():
            return Message("The deal was frozen") if body.frozen else Message("Play went on")
        case Summons():
            return body.words or Message("The director was called")
        case Attended():
            return Message("A call was attended to")
        case Video():
            return Message(
                "Video from {start} to {end} was kept", start=clock(body.start), end=clock(body.end)
            )
        case Pruned() if body.name == EVERY_STILL:
            return Message("Every picture was deleted")
        case Pruned():
            return Message("The video {name} was pruned", name=body.name)
        case Settled(again=True):
            return Message("The deal was settled again")
        case Settled():
            return Message("The deal was settled")
        case Reopened():
            return Message("The deal was reopened")
        case Filed():
            return Message("The entries were sorted into deals")
        case Undo():
            return Message("Undone")


def entry_in_words(setup: Setup, entry: Entry, entries: Sequence[Entry]) -> str:
    """An undo is told with what it took back, which is looked for among `entries`."""
    body = entry.body
    if not isinstance(body, Undo):
        return in_words(setup, body)
    undone = [in_words(setup, other.body) for other in entries if body.covers(other)]
    return Message("Undone: {what}", what=joined("; ", undone))


def _named(card: Card | None, covered: Collection[Card | None]) -> str:
    return card.sign if card and card not in covered else A_CARD


def _seen(seen: Observation, covered: Collection[Card | None]) -> str:
    call_card = all_call_cards().get(seen.marker)
    return Message(
        _SEEN[seen.kind],
        card=_named(seen.likeliest, covered),
        call=call_card.title if call_card else None,
    )


def _said(setup: Setup, event: Event, covered: Collection[Card | None]) -> str:
    return Message(
        SAID.get(event.verb, event.verb.capitalize()),
        name=setup.name(event.seat) if event.seat else Message("The next player"),
        side=setup.side_name(event.side),
        card=_named(event.card, covered),
        suit=SUIT_SIGNS.get(event.suit or "", Message("none")),
        number=event.number,
        offence=OFFENCE_NAMES[event.offence] if event.offence else "",
    )
