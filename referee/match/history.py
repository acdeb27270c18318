"""Says in words what each entry of a match's log was, and who made it."""

from collections.abc import Collection, Mapping, Sequence

from referee.cards import SUIT_SIGNS, Card
from referee.entries import (
    EVERY_STILL,
    Answered,
    Attended,
    Author,
    Body,
    ChangeRequest,
    Dated,
    Disputed,
    Entry,
    Filed,
    Freeze,
    Hidden,
    Join,
    Missed,
    Order,
    Proposed,
    Pruned,
    Removed,
    Reopened,
    Role,
    Seating,
    Settled,
    Split,
    Stopped,
    Summons,
    Tap,
    Undo,
    Video,
)
from referee.events import Event, FinalScore, Offence, Stop, Verb
from referee.games.registry import all_call_cards
from referee.match.entry_index import EntryIndex
from referee.messages import Message, joined, phrase
from referee.observations import Observation, Seen
from referee.rules.moments import A_CARD
from referee.rules.names import OFFENCE_NAMES
from referee.rules.setup import Setup
from referee.seats import SEAT_NAMES
from referee.table_names import table_title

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
    Verb.CHALLENGE: phrase("{side} claimed the penalty"),
    Verb.AWARD: phrase("The deal was scored {number:+} to {side}"),
    Verb.FORFEIT: phrase("{side} forfeited the deal's balls"),
    Verb.SEATED: phrase("North is at the top of the picture"),
    Verb.TIME: phrase("Time was called"),
    Verb.PLAY: phrase("{name} played {card}"),
    Verb.HOLDS: phrase("{name} showed {card} in hand"),
    Verb.REVEAL: phrase("Trumps shown: {suit}"),
    Verb.PAIR: phrase("{name} showed the pair"),
    Verb.TOOK: phrase("{side} took {number} in cards"),
    Verb.LAST_TRICK: phrase("{name} took the last trick"),
    Verb.WON: phrase("{side} won the deal"),
    Verb.CAUGHT: phrase("{name} caught the Thunee"),
    Verb.CONCEDE: phrase("{name} conceded"),
    Verb.OFFENCE: phrase("{name} was reported"),
    Verb.REDEAL: phrase("Dealt again"),
    Verb.UPHOLD: phrase("Upheld: {offence} by {name} in trick {number}"),
    Verb.DISMISS: phrase("Dismissed: {offence} by {name} in trick {number}"),
}
# A report may be of a deal with no cards, and otherwise says its own trick.
_RULED_ON_A_REPORT = {
    Verb.UPHOLD: phrase("Upheld: the report on {name}"),
    Verb.DISMISS: phrase("Dismissed: the report on {name}"),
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
        return table_title(by.name)
    return _ROLES[by.role]


def in_words(setup: Setup, body: Body, covered: Collection[Card | None] = ()) -> str:
    """`covered` cards go unnamed (P7)."""
    match body:
        case Observation():
            return _seen(body, covered)
        case Tap():
            return _tapped(setup.in_deal(body.deal), body, covered)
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
        case ChangeRequest():
            return Message("A change was asked for")
        case Answered(allowed=True):
            return Message("The table's request was allowed")
        case Answered():
            return Message("The table's request was refused")
        case Stopped(how=Stop.ENDED):
            return Message("The match was ended")
        case Stopped():
            return Message("The match was abandoned")
        case Hidden():
            return Message("The match was hidden")
        case Seating():
            return _seating(body)
        case Dated():
            return Message("The date was given as {day}", day=body.day.isoformat())
        case FinalScore():
            return _final_score(setup, body)
        case Proposed():
            return Message(
                "{team} entered the result: {score}",
                team=setup.side_name(body.side),
                score=score_in_words(setup, body.score),
            )
        case Disputed():
            return Message("The other side disagreed with the result")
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


def entry_in_words(setup: Setup, entry: Entry, index: EntryIndex) -> str:
    """An undo is told with what it took back, and a request with what it asks for."""
    if isinstance(entry.body, ChangeRequest):
        asked = changes_in_words(setup, entry.body.changes, index, only_asked_for=True)
        return Message("Asked the director: {what}", what=asked)
    return changes_in_words(setup, [entry.body], index)


def changes_in_words(
    setup: Setup,
    bodies: Sequence[Body],
    index: EntryIndex,
    covered: Collection[Card | None] = (),
    only_asked_for: bool = False,
) -> str:
    """An undo that only makes way for a correction is left out."""
    corrected = [body.was for body in bodies if isinstance(body, Tap) and body.was]
    parts = []
    for body in bodies:
        if not isinstance(body, Undo):
            parts.append(in_words(setup, body, covered))
            continue
        undone = [entry.body for entry in index.named(body.entry) if entry.body not in corrected]
        redone = [e.body for one in undone if isinstance(one, Undo) for e in index.named(one.entry)]
        if redone and all(isinstance(one, Undo) for one in undone):
            what = changes_in_words(setup, redone, index, covered)
            parts.append(Message("Put back: {what}", what=what))
        elif undone:
            what = changes_in_words(setup, undone, index, covered)
            parts.append(Message(_undo_pattern(body, only_asked_for), what=what))
    return joined("; ", parts)


def _undo_pattern(undo: Undo, only_asked_for: bool) -> str:
    """A request may wait or be refused, so it must not read as done."""
    if only_asked_for:
        return phrase("Remove “{what}”") if undo.removes else phrase("Undo “{what}”")
    return phrase("Removed: {what}") if undo.removes else phrase("Undone: {what}")


def _tapped(setup: Setup, tap: Tap, covered: Collection[Card | None]) -> str:
    was, event = tap.was, tap.event
    if was is None or was == tap:
        return _said(setup, event, covered)
    if event.verb is Verb.PLAY and (was.event.card in covered or event.card in covered):
        name = setup.name(event.seat)
        return Message("{name}'s card in trick {trick} was changed", name=name, trick=tap.trick)
    if event.verb is Verb.PLAY:
        return Message(
            "{name}: {old} became {new}",
            name=setup.name(event.seat),
            old=_named(was.event.card, covered),
            new=_named(event.card, covered) if event.card else Message("an unknown card"),
        )
    old, new = _said(setup, was.event, covered), _said(setup, event, covered)
    if was.trick != tap.trick and tap.placed:
        old, new = in_trick(old, was.trick if was.placed else 0), in_trick(new, tap.trick)
    return Message("“{old}” became “{new}”", old=old, new=new)


def in_trick(words: str, trick: int) -> str:
    return Message("{words} (trick {trick})", words=words, trick=trick) if trick else words


def score_in_words(setup: Setup, score: Mapping[str, int]) -> str:
    """The winners come first."""
    sides = sorted(score, key=lambda side: -score[side])
    parts = (
        joined(" ", [setup.side_name(side), f"{score[side]}".replace("-", "−")]) for side in sides
    )
    return joined(", ", parts)


def _final_score(setup: Setup, given: FinalScore) -> str:
    if given.score:
        return Message("The result was given as {score}", score=score_in_words(setup, given.score))
    if not given.winner:
        return Message("Neither side came")
    pattern = phrase("A walkover to {team}") if given.is_walkover else phrase("Won by {team}")
    return Message(pattern, team=setup.side_name(given.winner))


def _seating(seating: Seating) -> str:
    seats = (joined(": ", [SEAT_NAMES[seat], name]) for seat, name in seating.names.items())
    return Message("The players were changed. {seats}", seats=joined(", ", seats))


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
    pattern = SAID.get(event.verb, event.verb.capitalize())
    if event.verb is Verb.REVEAL and event.seat:
        pattern = phrase("{name} asked for trumps: {suit}")
    elif event.verb is Verb.CONTRACT and not event.number:
        pattern = phrase("{name} makes trumps, with no bid")
    elif event.offence is Offence.REPORTED:
        pattern = _RULED_ON_A_REPORT.get(event.verb, pattern)
    # The phone does not ask which partner claimed a penalty, so the seat only stands for its side.
    side = setup.game.side_of(event.seat) if event.verb is Verb.CHALLENGE else event.side
    return Message(
        pattern,
        name=setup.name(event.seat) if event.seat else Message("The next player"),
        side=setup.side_name(side),
        card=_named(event.card, covered),
        suit=SUIT_SIGNS.get(event.suit or "", Message("none")),
        number=event.number,
        offence=OFFENCE_NAMES[event.offence] if event.offence else "",
    )
