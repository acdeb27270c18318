"""Checking a pack, and teaching the reader one."""

import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from cachetools import FIFOCache

from referee.cards import Card
from referee.errors import RefereeError
from referee.match.pictures import known_cards
from referee.messages import Message
from referee.rules.game import Game
from referee.store.log import new_id
from referee.store.stills import Stills
from referee_models.layout import Picture
from referee_models.networks import Networks
from referee_vision.packs import taught_packs
from referee_vision.packs.examples import from_match, from_spread
from referee_vision.packs.spread import Spread, check_spread
from referee_vision.reading.detector import CardDetector
from referee_web.service.cameras import Cameras
from referee_web.service.errors import NotFoundError
from referee_web.service.open_matches import OpenMatches
from referee_web.service.pictures import as_jpeg, at_most

_MOST_KEPT = 4  # checks
_READ_EDGE = 3000  # pixels along the longer edge of a picture that is read
_SHOWN_EDGE = 1600  # and of one that is shown


class PackChecks:
    """The latest checks of a spread pack, each under a key."""

    def __init__(
        self, matches: OpenMatches, stills: Stills, cameras: Cameras, model: Path | None
    ) -> None:
        self._matches = matches
        self._stills = stills
        self._cameras = cameras
        self._model = model
        self._reading = threading.Lock()
        self._spreads: FIFOCache[str, Spread] = FIFOCache(_MOST_KEPT)

    def check(self, picture: Picture, game: Game, pack: str | None) -> str:
        """Returns the key of the result."""
        with self._networks() as networks:
            if pack:
                taught_packs.use(networks, pack)
            return self._check(networks, at_most(picture, _READ_EDGE), game)

    def spread(self, key: str) -> Spread:
        spread = self._spreads.get(key)
        if spread is None:
            raise NotFoundError(Message("That check has expired. Check the pack again."))
        return spread

    def marked_picture(self, key: str) -> bytes:
        return as_jpeg(at_most(self.spread(key).drawn(), _SHOWN_EDGE))

    def teach(self, spread: Spread, pack: str, corrections: Mapping[int, Card | None]) -> str:
        """Returns the key of a new check of the same picture, with what has been learnt."""
        corrected = spread.corrected(dict(corrections))
        with self._networks() as networks:
            taught_packs.teach(networks, pack, list(from_spread(corrected)))
            return self._check(networks, spread.picture, spread.game)

    def teach_from_match(self, match_id: int, pack: str) -> None:
        with self._matches.open(match_id) as match:
            plays = list(known_cards(match.state))
        with self._networks() as networks:
            examples = list(from_match(CardDetector(networks), plays, self._stills))
            taught_packs.teach(networks, pack, examples)
        self._cameras.change_pack(match_id, pack)

    def _check(self, networks: Networks, picture: Picture, game: Game) -> str:
        key = new_id()
        self._spreads[key] = check_spread(CardDetector(networks), picture, game)
        return key

    @contextmanager
    def _networks(self) -> Iterator[Networks]:
        """For one check or lesson at a time, so that the cameras keep their cores."""
        if not self._reading.acquire(blocking=False):
            raise RefereeError(
                Message("another pack is being checked or taught; try again in a minute")
            )
        try:
            yield Networks(self._model)
        finally:
            self._reading.release()
