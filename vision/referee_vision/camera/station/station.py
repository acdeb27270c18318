"""One table's camera at a station. It goes on watching whether or not it is heard."""

import copy
import json
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import msgspec

from referee.errors import RefereeError
from referee.observations import Observation
from referee.store.busy_files import delete_when_free
from referee_vision.camera.process import Assignment, Health, Preview, Status
from referee_vision.camera.station.link import Link, NoAnswerError
from referee_vision.camera.station.messages import Answer, Orders, news_json
from referee_vision.camera.station.outbox import Outbox
from referee_vision.camera.supervisor import Camera
from referee_vision.camera.uploaded_video import Readability
from referee_vision.packs import taught_packs
from referee_vision.tracking.placing import Placing
from referee_vision.video.sources import is_live

_QUIET = 1.0  # seconds between messages, when there is nothing to report
_WHILE_LOOKED_AT = 0.25  # the same, while somebody watches the preview
_RETRY_AFTER = 1.0  # seconds
_RETRY_AFTER_REFUSAL = 5.0  # seconds
_SEGMENT_SECONDS = 10.0  # so that the director has a clip soon


class Station:
    """A camera, and the two threads that send its news and its video to the main referee."""

    def __init__(
        self,
        link: Link,
        source: str,
        outbox: Outbox,
        model: Path | None,
        say: Callable[[str], None],
    ) -> None:
        self._link = link
        self._source = source
        self._outbox = outbox
        self._model = model
        self._say = say
        self._said = ""
        self._camera: Camera | None = None
        self._orders: Orders | None = None
        self._stopping = threading.Event()
        outbox.close_segments(None)
        if kept := outbox.standing_orders():
            self._start(kept.orders, kept.made)
        threading.Thread(target=self._send_segments, args=(copy.copy(link),), daemon=True).start()
        self._news_thread = threading.Thread(target=self._send_news, daemon=True)
        self._news_thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self._outbox.has_news.set()
        self._news_thread.join()
        self._stop_camera()

    def _send_news(self) -> None:
        first = True
        while not self._stopping.is_set():
            self._outbox.has_news.clear()
            reports = self._outbox.reports()
            looked_at = self._orders is not None and self._orders.looked_at
            status = self._camera.status if self._camera else Status(Health.STARTING)
            preview = self._camera.look() if self._camera and looked_at else Preview()
            news = news_json(self._outbox.station, first, status, preview, reports)
            try:
                said = self._link.ask("", json.dumps(news).encode())
                answer = msgspec.json.decode(said, type=Answer)
                if reports:
                    self._outbox.delivered(reports[-1])
                self._obey(answer.orders)
            except (RefereeError, OSError, ValueError, msgspec.DecodeError) as error:
                self._tell(f"{error}; what is seen is kept until it can be sent")
                unreached = isinstance(error, NoAnswerError)
                self._stopping.wait(_RETRY_AFTER if unreached else _RETRY_AFTER_REFUSAL)
                continue
            first = False
            self._tell(f"table {answer.table}: {status.cause or answer.doing}")
            if not reports:
                self._outbox.has_news.wait(_WHILE_LOOKED_AT if looked_at else _QUIET)

    def _send_segments(self, link: Link) -> None:
        """It has a connection of its own, as the news must not wait behind video."""
        while not self._stopping.wait(_RETRY_AFTER):
            with suppress(RefereeError, OSError):  # the news says what is wrong
                for segment in self._outbox.segments():
                    link.ask(f"/video/{segment.name.replace('.', '/', 1)}", segment.read_bytes())
                    delete_when_free(segment)

    def _tell(self, words: str) -> None:
        if words != self._said:
            self._said = words
            self._say(words)

    def _obey(self, orders: Orders | None) -> None:
        if _task_of(orders) == _task_of(self._orders):
            self._orders = orders
            return
        made = time.time()
        if orders and orders.pack:
            taught_packs.keep(orders.pack, self._link.ask("/pack"))
        self._stop_camera()
        self._outbox.keep_orders(orders, made)
        if orders:
            self._start(orders, made)

    def _start(self, orders: Orders, made: float) -> None:
        outbox = self._outbox
        watch = f"{orders.match} {orders.since} {self._source}"

        def assign() -> Assignment:
            return Assignment(
                self._source,
                self._model,
                since=orders.since,
                now=orders.now,
                pack=orders.pack,
                placing=Placing.read(orders.placing) if orders.placing else None,
                folder=outbox.recording(orders.match) if orders.match else None,
                video_policy=orders.video_policy,
                segment_seconds=_SEGMENT_SECONDS,
                already_reported=0 if is_live(self._source) else outbox.count_reported(watch),
                made=made,
            )

        def report(seen: Observation | Readability) -> None:
            if orders.match and isinstance(seen, Observation):
                outbox.add(orders.match, watch, seen)

        self._orders = orders
        self._camera = Camera(assign, report, outbox.close_segments)

    def _stop_camera(self) -> None:
        if camera := self._camera:
            camera.stop()
            camera.wait()
        self._camera = self._orders = None


def _task_of(orders: Orders | None) -> tuple[object, ...] | None:
    return orders.task if orders else None
