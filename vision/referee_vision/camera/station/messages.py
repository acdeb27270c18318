"""What a station and the main referee say to each other. Both must be of one release."""

from base64 import b64encode
from dataclasses import asdict
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import Meta, Struct

from referee.cards import Card
from referee.errors import RefereeError
from referee.observations import Observation, Seen
from referee.rules.verdict import Json
from referee.seats import SEATS
from referee.store.settings import VideoPolicy
from referee_vision.camera.process import Health, Preview, Status

PROTOCOL = 1
LARGEST_NEWS = 8_000_000  # bytes
LARGEST_SEGMENT = 200_000_000  # bytes
SEGMENT_NAME = r"\d{10}-[0-9a-f]{6}\.part"
_LONGEST_WORDS = 300  # characters
_MOST_ADVICE = 6  # sentences

_Seconds = Annotated[float, Meta(ge=-1, le=1e9)]  # a card may have come just before time 0
_Count = Annotated[int, Meta(ge=-1, le=10**9)]
_Chance = Annotated[float, Meta(ge=0, le=1)]
_Id = Annotated[str, Meta(pattern=r"^[A-Za-z0-9-]{1,63}\Z")]
_Seat = Annotated[str, Meta(pattern=rf"^[{''.join(SEATS)}]\Z")]


class Report(NamedTuple):
    """One observation from a station, with an id that is the same however often it is sent."""

    id: str
    match: int
    age: float  # seconds since it was seen
    seen: Observation


class News(NamedTuple):
    """What a station sends, about once a second."""

    station: str
    first: bool  # since it was started
    status: Status
    preview: Preview
    reports: list[Report]


class Orders(Struct, frozen=True):
    """What a station's camera is to do."""

    match: int  # 0 while the camera is only being checked
    since: float
    pack: str | None
    placing: str | None
    video_policy: VideoPolicy = msgspec.field(name="keeping")
    now: float  # on the match's clock
    looked_at: bool

    @property
    def task(self) -> tuple[object, ...]:
        """The camera starts again when this changes."""
        return self.match, self.since, self.pack, self.placing, self.video_policy

    def to_json(self) -> Json:
        sent: Json = msgspec.to_builtins(self)
        return sent


class Answer(Struct):
    """What the main referee says to a station's news."""

    table: str
    doing: str
    orders: Orders | None


class _Versioned(Struct):
    protocol: int


class _SentObservation(Struct):
    kind: Seen
    at: _Seconds
    cards: dict[str, _Chance]
    seats: dict[_Seat, _Chance] = msgspec.field(name="sides")
    mark: _Count
    held: bool
    marker: _Count
    jpeg: bytes


class _SentReport(Struct):
    id: _Id
    match: _Count
    age: _Seconds
    seen: Any


class _SentStatus(Struct):
    health: Health
    cause: str
    video: str
    sound: str
    behind: _Count
    overloaded: bool


class _SentNews(Struct):
    station: _Id
    first: bool
    status: _SentStatus
    picture: bytes
    advice: tuple[str, ...]
    reports: list[_SentReport]


def seen_json(seen: Observation) -> Json:
    shape = _SentObservation(
        kind=seen.kind,
        at=seen.at,
        cards={str(card): chance for card, chance in seen.cards.items()},
        seats=dict(seen.seats),
        mark=seen.mark,
        held=seen.held,
        marker=seen.marker,
        jpeg=seen.jpeg,
    )
    sent: Json = msgspec.to_builtins(shape, enc_hook=float)  # a time may be one of numpy's floats
    return sent


def news_json(
    station: str, first: bool, status: Status, preview: Preview, reports: list[Json]
) -> Json:
    return {
        "protocol": PROTOCOL,
        "station": station,
        "first": first,
        "status": asdict(status),
        "picture": b64encode(preview.jpeg).decode(),
        "advice": preview.advice,
        "reports": reports,
    }


def read_news(sent: Any) -> News:
    """Nothing in it is trusted: what is stored must open again."""
    try:
        if msgspec.convert(sent, _Versioned).protocol != PROTOCOL:
            raise RefereeError("the station and the referee are of different releases")
        news = msgspec.convert(sent, _SentNews)
        reports = [Report(one.id, one.match, one.age, read_seen(one.seen)) for one in news.reports]
    except (msgspec.ValidationError, ValueError) as error:
        raise RefereeError(f"that is not a station's report ({error!r:.80})") from error
    advice = tuple(map(_words, news.advice[:_MOST_ADVICE]))
    return News(
        news.station, news.first, _status(news.status), Preview(news.picture, advice), reports
    )


def read_seen(sent: Json) -> Observation:
    shape = msgspec.convert(sent, _SentObservation)
    return Observation(
        kind=shape.kind,
        at=shape.at,
        cards={Card.parse(card): chance for card, chance in shape.cards.items()},
        seats=shape.seats,
        mark=shape.mark,
        held=shape.held,
        marker=shape.marker,
        jpeg=shape.jpeg,
    )


def _status(sent: _SentStatus) -> Status:
    return Status(
        health=sent.health,
        cause=_words(sent.cause),
        video=_words(sent.video),
        sound=_words(sent.sound),
        behind=sent.behind,
        overloaded=sent.overloaded,
    )


def _words(words: str) -> str:
    """Cut short, and with nothing that a page could not encode."""
    return words[:_LONGEST_WORDS].encode(errors="replace").decode()
