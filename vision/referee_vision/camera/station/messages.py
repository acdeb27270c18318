"""What a station and the main referee say to each other. Both must be of one release."""

from base64 import b64decode, b64encode
from dataclasses import asdict
from typing import Any, NamedTuple

from referee.cards import Card
from referee.errors import RefereeError
from referee.observations import Observation, Seen
from referee.rules.verdict import Json
from referee.seats import SEATS
from referee.store.settings import VideoPolicy
from referee_vision.camera.process import Health, Preview, Status

PROTOCOL = 1
LARGEST_NEWS, LARGEST_REEL = 8_000_000, 200_000_000  # bytes
REEL_NAME = r"\d{10}-[0-9a-f]{6}\.part"


class Report(NamedTuple):
    id: str
    match: int
    age: float  # seconds since it was seen
    seen: Observation


class News(NamedTuple):
    station: str
    first: bool  # since it was started
    status: Status
    preview: Preview
    reports: list[Report]


class Orders(NamedTuple):
    match: int  # 0 while the camera is only being checked
    since: float
    pack: str | None
    placing: str | None
    keeping: VideoPolicy
    now: float  # on the match's clock
    looked_at: bool

    @property
    def task(self) -> tuple[object, ...]:
        """The camera starts again when this changes."""
        return self[:5]

    def to_json(self) -> Json:
        return self._asdict() | {"keeping": asdict(self.keeping)}

    @classmethod
    def read(cls, sent: Json) -> "Orders":
        return cls(**sent)._replace(keeping=VideoPolicy(**sent["keeping"]))


def seen_json(seen: Observation) -> Json:
    cards = {str(card): chance for card, chance in seen.cards.items()}
    return vars(seen) | {"cards": cards, "jpeg": b64encode(seen.jpeg).decode()}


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
        if sent["protocol"] != PROTOCOL:
            raise RefereeError("the station and the referee are of different releases")
        state = sent["status"]
        words = (_words(state[name]) for name in ("cause", "video", "sound"))
        behind, overloaded = int(_number(state["behind"])), bool(state["overloaded"])
        status = Status(
            Health(state["health"]), next(words), next(words), next(words), 0, behind, overloaded
        )
        preview = Preview(b64decode(sent["picture"]), tuple(map(_words, sent["advice"][:6])))
        reports = [
            Report(
                _id(one["id"]), int(_number(one["match"])), _number(one["age"]), _seen(one["seen"])
            )
            for one in sent["reports"]
        ]
        return News(_id(sent["station"]), bool(sent["first"]), status, preview, reports)
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise RefereeError(f"that is not a station's report ({error!r:.80})") from error


def _seen(sent: Json) -> Observation:
    return Observation(
        Seen(sent["kind"]),
        _number(sent["at"]),
        {Card.parse(card): _number(chance, 1) for card, chance in sent["cards"].items()},
        {SEATS[SEATS.index(side)]: _number(chance, 1) for side, chance in sent["sides"].items()},
        int(_number(sent["mark"])),
        bool(sent["held"]),
        int(_number(sent["marker"])),
        jpeg=b64decode(sent["jpeg"]),
    )


def _number(number: float, most: float = 1e9) -> float:
    if not -1 <= number <= most or (number < 0 and most == 1):  # `at` may be just before 0
        raise ValueError(number)
    return float(number)


def _words(words: str) -> str:
    return words[:300].encode(errors="replace").decode()


def _id(text: str) -> str:
    if not (text.isascii() and text.replace("-", "").isalnum() and len(text) < 64):
        raise ValueError(text)
    return text
