"""The stored form of each kind of event in a match's log. docs/storage.md describes them."""

from datetime import date
from typing import Any, Self

from referee import entries
from referee.cards import Card
from referee.entries import FIRST_EDITION, Tap
from referee.events import Event, FinalScore, Offence, Stop, Verb
from referee.messages import Message, recalled
from referee.observations import Observation, Seen
from referee.store.shapes import Shape, Shapes


class Start(Shape, tag="start", omit_defaults=True):
    """The first event of every match."""

    version = 2  # with `edition`

    game: str
    options: dict[str, str]
    players: dict[str, int]  # their ids, by seat
    scorekeepers: tuple[str, ...]
    owner: int | None = None
    edition: int = FIRST_EDITION


class By(Shape, tag="by", omit_defaults=True):
    """Who made an event, and why. It is the key `by` of that event's detail."""

    name: str = ""
    why: str = ""
    keeps: tuple[float, float] | None = None


class Report(Shape, tag="report", omit_defaults=True):
    """What the camera saw. Its row's kind is the value of a `Seen`."""

    at: float
    cards: dict[str, float]
    sides: dict[str, float]  # the stored key for its chances by seat
    mark: int = 0
    held: bool = False
    marker: int = 0
    picture: str = ""
    still: str = ""  # format 2's key for the picture

    @classmethod
    def of(cls, seen: Observation) -> Self:
        return cls(
            at=seen.at,
            cards={str(card): chance for card, chance in seen.cards.items()},
            sides=dict(seen.seats),
            mark=seen.mark,
            held=bool(seen.held),
            marker=seen.marker,
            picture=seen.still,
        )

    def observation(self, kind: Seen) -> Observation:
        return Observation(
            kind,
            at=self.at,
            cards={Card.parse(card): chance for card, chance in self.cards.items()},
            seats=self.sides,
            mark=self.mark,
            held=self.held,
            marker=self.marker,
            still=self.picture or self.still,
        )


class Line(Shape, tag="line", omit_defaults=True):
    """A line of a record, or a tap. As a row, its verb, seat and card are in their columns."""

    verb: Verb
    seat: str = ""
    card: str = ""
    suit: str | None = None
    taken_back: str = ""
    side: str = ""
    number: int = 0
    offence: Offence | None = None
    words: str = ""
    doubt: str = ""
    doubt_values: dict[str, str] | None = None  # with these, `doubt` is a pattern to translate
    guesses: tuple[str, ...] = ()
    at: float | None = None
    # Only a tap has these.
    deal: int | None = None
    trick: int | None = None
    placed: bool | None = None
    grounds: str = ""
    entry: str = ""
    was: "Line | None" = None

    @classmethod
    def of(cls, body: Event | Tap) -> Self:
        event = body.event if isinstance(body, Tap) else body
        line = cls(
            verb=event.verb,
            seat=event.seat,
            card=str(event.card or ""),
            suit=event.suit or None,
            taken_back=str(event.taken_back or ""),
            side=event.side,
            number=event.number,
            offence=event.offence,
            words=event.words,
            doubt=event.doubt,
            guesses=tuple(map(str, event.guesses)),
            at=event.at,
        )
        doubt = event.doubt
        if type(doubt) is Message and doubt.values:
            line.doubt = doubt.pattern
            line.doubt_values = {name: str(value) for name, value in doubt.values.items()}
        if isinstance(body, Tap):
            line.deal = body.deal
            line.trick = body.trick
            line.placed = body.placed
            line.grounds = body.grounds
            line.entry = body.entry
            line.was = cls.of(body.was) if body.was else None
        return line

    def event(self) -> Event:
        values = self.doubt_values
        return Event(
            self.verb,
            seat=self.seat,
            card=Card.parse(self.card) if self.card else None,
            suit=self.suit,
            taken_back=Card.parse(self.taken_back) if self.taken_back else None,
            side=self.side,
            number=self.number,
            offence=self.offence,
            words=self.words,
            at=self.at,
            doubt=Message(self.doubt, **values) if values else recalled(self.doubt),
            guesses=tuple(map(Card.parse, self.guesses)),
        )

    def tap(self) -> Tap:
        return Tap(
            deal=self.deal or 0,
            event=self.event(),
            trick=self.trick or 0,
            placed=bool(self.placed),
            grounds=self.grounds,
            entry=self.entry,
            was=self.was.tap() if self.was else None,
        )


class Order(Shape, tag="order"):
    """The order of a trick's cards, as a row or among a deal's contents."""

    deal: int
    trick: int
    seats: str


class _Undo(Shape, tag="undo", omit_defaults=True):
    entry: str
    removes: bool = False


class _Missed(Shape, tag="missed"):
    deal: int
    trick: int
    seats: str


class _Removed(Shape, tag="removed"):
    deal: int
    trick: int
    seat: str
    mark: int = 0
    at: float | None = None


class _Split(Shape, tag="split"):
    deal: int
    trick: int
    at: float | None = None


class _Join(Shape, tag="join"):
    deal: int


class _Freeze(Shape, tag="freeze"):
    version = 2  # with `at`

    deal: int
    frozen: bool = True
    at: float | None = None


class _Summons(Shape, tag="call"):
    deal: int
    trick: int
    words: str = ""
    quiet: bool = False


class _Attended(Shape, tag="attended"):
    call: str


class _Video(Shape, tag="video"):
    name: str
    start: float
    end: float
    size: int
    sha256: str


class _Pruned(Shape, tag="pruned"):
    name: str


class _Reopened(Shape, tag="reopened"):
    deal: int


class _Answered(Shape, tag="answered"):
    request: str
    allowed: bool


class _Stopped(Shape, tag="stopped"):
    how: Stop


class _Hidden(Shape, tag="hidden"):
    pass


class _Dated(Shape, tag="dated"):
    day: date


class _FinalScore(Shape, tag="final-score"):
    winner: str
    score: dict[str, int]
    walkover: bool


class _Proposed(Shape, tag="proposed"):
    side: str
    score: dict[str, int]


class _Disputed(Shape, tag="disputed"):
    proposal: str


class Seating(Shape, tag="seating"):
    """Who sits where, from a deal on."""

    deal: int
    players: dict[str, int]  # their ids, by seat


class ChangeRequest(Shape, tag="request"):
    """What a directed table has asked the director for."""

    deal: int
    changes: tuple[Line | _Undo | Order | _Missed | _Removed, ...]

    @classmethod
    def of(cls, request: entries.ChangeRequest) -> Self:
        changes: list[Any] = [
            Line.of(change) if isinstance(change, Tap) else FLAT.shape_of(change)
            for change in request.changes
        ]
        return cls(request.deal, tuple(changes))

    def body(self) -> entries.ChangeRequest:
        changes = (
            shape.tap() if isinstance(shape, Line) else FLAT.read(shape.tag(), shape.detail())
            for shape in self.changes
        )
        return entries.ChangeRequest(self.deal, tuple(changes))


# The kinds whose shape has just the fields of their class.
FLAT: Shapes[Any] = Shapes(
    {
        entries.Undo: _Undo,
        entries.Order: Order,
        entries.Missed: _Missed,
        entries.Removed: _Removed,
        entries.Split: _Split,
        entries.Join: _Join,
        entries.Freeze: _Freeze,
        entries.Summons: _Summons,
        entries.Attended: _Attended,
        entries.Answered: _Answered,
        entries.Stopped: _Stopped,
        entries.Hidden: _Hidden,
        entries.Dated: _Dated,
        FinalScore: _FinalScore,
        entries.Proposed: _Proposed,
        entries.Disputed: _Disputed,
        entries.Video: _Video,
        entries.Pruned: _Pruned,
        entries.Reopened: _Reopened,
    }
)
