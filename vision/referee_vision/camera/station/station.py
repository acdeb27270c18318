"""One table's camera at a station. It goes on watching whether or not it is heard."""

import copy
import json
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from referee.errors import RefereeError
from referee.observations import Observation
from referee_vision.camera.process import Assignment, Health, Preview, Status
from referee_vision.camera.station.link import Link, NoAnswerError
from referee_vision.camera.station.messages import Orders, news_json
from referee_vision.camera.station.outbox import Outbox
from referee_vision.camera.supervisor import Camera
from referee_vision.camera.uploaded_video import Look
from referee_vision.packs import taught_packs
from referee_vision.tracking.placing import Placing
from referee_vision.video.sources import is_live

# In seconds.
_QUIET, _WHILE_LOOKED_AT, _RETRY_AFTER = 1.0, 0.25, 1.0
_REEL = 10.0  # so that the director has a clip soon


class Station:
    def __init__(
        self,
        link: Link,
        source: str,
        outbox: Outbox,
        model: Path | None,
        say: Callable[[str], None],
    ) -> None:
        self._link, self._source, self._outbox, self._model = link, source, outbox, model
        self._say, self._said = say, ""
        self._camera: Camera | None = None
        self._orders: Orders | None = None
        self._stopping = threading.Event()
        self._threads = [
            threading.Thread(target=self._send_reels, args=(copy.copy(link),), daemon=True),
            threading.Thread(target=self._send_news, daemon=True),
        ]
        outbox.close_reels(None)
        if kept := outbox.noted("orders"):  # the main referee may be out of reach
            self._start(Orders.read(kept["orders"]), kept["made"])
        for thread in self._threads:
            thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self._outbox.has_news.set()
        self._threads[-1].join()
        self._stop_camera()

    def _send_news(self) -> None:
        first = True
        while not self._stopping.is_set():
            self._outbox.has_news.clear()
            reports, watched = self._outbox.reports(), self._orders and self._orders.looked_at
            status = self._camera.status if self._camera else Status(Health.STARTING)
            preview = self._camera.look() if self._camera and watched else Preview()
            news = news_json(self._outbox.station, first, status, preview, reports)
            try:
                answer = json.loads(self._link.ask("", json.dumps(news).encode()))
                for last in reports[-1:]:
                    self._outbox.delivered(last)
                self._obey(answer["orders"] and Orders.read(answer["orders"]))
            except (RefereeError, OSError, ValueError) as error:
                self._tell(f"{error}; what is seen is kept until it can be sent")
                self._stopping.wait(_RETRY_AFTER if isinstance(error, NoAnswerError) else 5)
                continue
            first = False
            self._tell(f"table {answer['table']}: {status.cause or answer['doing']}")
            if not reports:
                self._outbox.has_news.wait(_WHILE_LOOKED_AT if watched else _QUIET)

    def _send_reels(self, link: Link) -> None:
        """Apart from the news, which must not wait behind video."""
        while not self._stopping.wait(_RETRY_AFTER):
            with suppress(RefereeError, OSError):  # the news says what is wrong
                for reel in self._outbox.reels():
                    link.ask(f"/video/{reel.name.replace('.', '/', 1)}", reel.read_bytes())
                    reel.unlink()

    def _tell(self, words: str) -> None:
        if words != self._said:
            self._said = words
            self._say(words)

    def _obey(self, orders: Orders | None) -> None:
        if (orders and orders.task) == (self._orders and self._orders.task):
            self._orders = orders
            return
        made = time.time()
        if orders and orders.pack:
            taught_packs.keep(orders.pack, self._link.ask("/pack"))
        self._stop_camera()
        self._outbox.note("orders", orders and {"orders": orders.to_json(), "made": made})
        if orders:
            self._start(orders, made)

    def _start(self, orders: Orders, made: float) -> None:
        watch, outbox = f"{orders.match} {orders.since} {self._source}", self._outbox

        def assign() -> Assignment:
            return Assignment(
                self._source,
                self._model,
                orders.since,
                orders.now,
                pack=orders.pack,
                placing=Placing.read(orders.placing) if orders.placing else None,
                folder=outbox.recording(orders.match) if orders.match else None,
                keeping=orders.keeping,
                reel=_REEL,
                told=0 if is_live(self._source) else outbox.told(watch),
                made=made,
            )

        def report(seen: Observation | Look) -> None:
            if orders.match and isinstance(seen, Observation):
                outbox.add(orders.match, watch, seen)

        self._orders, self._camera = orders, Camera(assign, report, outbox.close_reels)

    def _stop_camera(self) -> None:
        if camera := self._camera:
            camera.stop()
            camera.wait()
        self._camera = self._orders = None
