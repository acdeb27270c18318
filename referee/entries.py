"""What a match's log holds."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from referee.events import BY_THE_DIRECTOR, Event, FinalScore, Stop, Verb
from referee.observations import Observation

# The editions of the inference. A match names one when it starts, and keeps to it.
FIRST_EDITION = 1
TAPS_IN_ANY_ORDER = 3  # the edition since which the order of taps has proved nothing
LATEST_EDITION = 3
EVERY_STILL = "stills"  # in place of a video's name, it prunes all the match's pictures so far

Span = tuple[float, float]  # a start and an end, in seconds on the match's clock


@dataclass(frozen=True)
class Tap:
    """A person's entry. It names its deal and trick, so it may be made early or late."""

    deal: int
    event: Event  # the seat of a reveal is whoever asked
    trick: int = 0
    placed: bool = True  # if not, `trick` is only how far the deal had got at the tap
    grounds: str = ""  # for a ruling, what the finding consisted of when it was made
    entry: str = field(default="", compare=False)  # its id, which a repair does not change
    was: "Tap | None" = field(default=None, compare=False)  # what it corrects, for the history


@dataclass(frozen=True)
class Order:
    """The order in which a trick was really played."""

    deal: int
    trick: int
    seats: str


@dataclass(frozen=True)
class Missed:
    """A whole trick went unrecorded before this one. Its cards are unknown until tapped."""

    deal: int
    trick: int
    seats: str


@dataclass(frozen=True)
class Removed:
    """This play never happened. `mark` and `at` are of the camera's report, if it made one."""

    deal: int
    trick: int
    seat: str
    mark: int = 0
    at: float | None = None


@dataclass(frozen=True)
class Split:
    """The next deal really began at this trick, or with the card that was seen `at` this time."""

    deal: int
    trick: int
    at: float | None = None


@dataclass(frozen=True)
class Join:
    """This deal is really the rest of the one before."""

    deal: int


@dataclass(frozen=True)
class Freeze:
    """While a deal is frozen, what the camera sees is evidence, and never a play."""

    deal: int
    frozen: bool = True
    at: float | None = None  # on the match's clock; without it, the order of the log decides


@dataclass(frozen=True)
class Summons:
    """Something for the director to look at."""

    deal: int
    trick: int
    words: str = ""
    quiet: bool = False  # the table is not told, as it would give away a finding (P7)


@dataclass(frozen=True)
class Attended:
    """The director has dealt with a summons."""

    summons: str  # the id of its entry


@dataclass(frozen=True)
class Video:
    """A closed file of the match's recording."""

    name: str
    start: float
    end: float
    size: int
    sha256: str


@dataclass(frozen=True)
class Pruned:
    """A video file, or every picture, was deleted on purpose."""

    name: str  # of a video, or `EVERY_STILL`


@dataclass(frozen=True)
class Undo:
    """An earlier entry is taken back. It stays in the log, and no longer counts."""

    entry: str  # the id of one entry, or of a whole act
    removes: bool = False  # it was picked out of a deal's list, as against simply being the latest


Change = Tap | Undo | Order | Missed | Removed  # all that a directed table may ask for


@dataclass(frozen=True)
class ChangeRequest:
    """What a directed table sent, and the director has still to allow. It changes nothing."""

    deal: int
    changes: tuple[Change, ...]


@dataclass(frozen=True)
class Answered:
    """The director has allowed or refused a request."""

    request: str  # the id of its entry
    allowed: bool


@dataclass(frozen=True)
class Stopped:
    """The match is over, though nobody has reached its goal."""

    how: Stop


@dataclass(frozen=True)
class Hidden:
    """The match is left out of the club's lists."""


@dataclass(frozen=True)
class Seating:
    """Who sits where, in this deal and every later one."""

    deal: int
    players: Mapping[str, int]  # their ids, by seat
    names: Mapping[str, str] = field(default_factory=dict, compare=False)  # never stored


@dataclass(frozen=True)
class Dated:
    """The match was played on this day, whenever it was stored."""

    day: date


@dataclass(frozen=True)
class Proposed:
    """One side has entered the match's final score, which waits for the other to confirm it."""

    side: str
    score: Mapping[str, int]  # by side


@dataclass(frozen=True)
class Disputed:
    """The other side disagrees with a proposed score."""

    proposal: str  # the id of its entry


class Landing(NamedTuple):
    """The report that lies behind a play."""

    report: str  # its id
    at: float  # a card that replaces another takes that one's time (P5)


class Turn(NamedTuple):
    """Whose turn it is to deal, by the deals before."""

    dealer: str
    known: bool  # if not, the dealer is worked out from the first lead
    moved: bool = False  # the camera was moved, and nothing has vouched for the seats since


@dataclass(frozen=True)
class Settlement:
    """How an ended deal reads, and which reports show its plays."""

    lines: tuple[Event, ...]  # a doubt about a player has their seat in place of their name
    lapsed: tuple[Tap, ...]  # rulings and calls that a correction has left with nothing to fit
    landings: tuple[tuple[Landing, ...], ...]  # by trick
    turn: Turn


@dataclass(frozen=True)
class Settled:
    """This deal has ended, and reads this way until it is settled again or reopened."""

    deal: int
    settlement: Settlement
    again: bool = False


@dataclass(frozen=True)
class Reopened:
    """This deal was settled, but is now in play again, or is no longer a deal."""

    deal: int


Member = str | Tap | Order  # a report's id, or a person's entry as the repairs have left it


@dataclass(frozen=True)
class Contents:
    """All that belongs to one deal."""

    lines: tuple[Event, ...] = ()  # of an imported record
    members: tuple[Member, ...] = ()
    spread: tuple[str, ...] = ()  # the ids of reports that were made while it was frozen
    frozen: bool = False
    frozen_since: float | None = None
    pauses: tuple[Span, ...] = ()  # the earlier times for which it was frozen


@dataclass(frozen=True)
class Filed:
    """This many deals have begun, and these ones have other contents than the log implied."""

    deals: int
    changed: Mapping[int, Contents]


Bookkeeping = Settled | Reopened | Filed
Repair = Order | Missed | Removed | Split | Join
Notice = Freeze | Summons | Attended | ChangeRequest | Answered | Video | Pruned
Agreeing = Proposed | Disputed
AboutTheMatch = Stopped | Hidden | Seating | Dated | FinalScore
# A bare event is a line of an imported record.
Body = Observation | Tap | Event | Undo | Repair | Notice | Agreeing | AboutTheMatch | Bookkeeping


class Role(StrEnum):
    """The capacity in which somebody makes an entry."""

    DIRECTOR = "director"
    TABLE = "table"
    PLAYER = "player"
    STATION = "station"
    REFEREE = "referee"  # the program itself


@dataclass(frozen=True)
class Author:
    """Who made an entry, and why."""

    role: Role = Role.TABLE
    name: str = ""
    why: str = ""
    keeps: Span | None = None  # the video that it rests on, which is never pruned


BY_THE_REFEREE = Author(Role.REFEREE)


@dataclass(frozen=True)
class Entry:
    """One item of a match's log."""

    id: str  # made by the sender, so that sending it again is harmless
    body: Body
    by: Author = Author()
    time: str = field(default="", compare=False)  # when it was stored

    @property
    def by_a_person(self) -> bool:
        return self.by.role is not Role.REFEREE and not isinstance(self.body, Observation | Event)

    @property
    def act(self) -> str:
        return act_of(self.id)

    @property
    def identified_body(self) -> Body:
        """A tap or a report carries its id into its deal, and an award whose it is."""
        body = self.body
        if isinstance(body, Tap) and body.event.verb is Verb.AWARD:
            words = BY_THE_DIRECTOR if self.by.role is Role.DIRECTOR else ""
            body = replace(body, event=replace(body.event, words=words))
        return replace(body, entry=self.id) if isinstance(body, Tap | Observation) else body


def act_of(id_: str) -> str:
    """One tap may make several entries, ID+1, ID+2 and so on. An undo of ID undoes them all."""
    return id_.partition("+")[0]


def not_undone(entries: Iterable[Entry]) -> list[Entry]:
    """The entries that still count. An undo that was part of an undone act does not count."""
    undone: set[str] = set()
    standing = []
    for entry in reversed(list(entries)):
        if entry.id in undone or entry.act in undone:
            continue
        if isinstance(entry.body, Undo):
            undone.add(entry.body.entry)
        else:
            standing.append(entry)
    return standing[::-1]


def deal_named_by(body: Body) -> int:
    """The number of the deal that an entry is about, or 0 if it names none."""
    return getattr(body, "deal", 0)


def trick_named_by(body: Body) -> int:
    """The number of the trick that an entry is about, or 0 if it names none."""
    return getattr(body, "trick", 0)
