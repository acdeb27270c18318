"""What a camera's process is told when it starts."""

from dataclasses import replace
from pathlib import Path

from referee.entries import Entry
from referee.observations import Observation, Seen
from referee.store.folder import is_upload, video_folder
from referee.store.log import Log, new_id
from referee.store.settings import Settings
from referee.store.tables import Tables
from referee_vision.camera.process import Assignment
from referee_vision.tracking.placing import Placing
from referee_vision.video.sources import PHONE, is_live
from referee_web.service.open_matches import OpenMatches
from referee_web.service.phones import Phones

_BEFORE_A_FILE = 10.0  # seconds on the match's clock, between the last source and a video file


class Assignments:
    """Works out where a match's camera is to begin, and all else that its process must know."""

    def __init__(self, log: Log, matches: OpenMatches, phones: Phones, model: Path | None) -> None:
        self._log = log
        self._matches = matches
        self._phones = phones
        self._model = model

    def choose_source(self, match_id: int, source: str) -> None:
        """If the match has had a camera before, the change is marked as a gap."""
        with self._matches.open(match_id) as match:
            since = max([match.last_seen, *(video.end for video in match.videos)])
            if since:
                if not is_live(source):
                    since += _BEFORE_A_FILE
                match.add(Entry(new_id(), Observation(Seen.GAP, since)))
            self._log.change(match_id, camera=source, camera_since=since)

    def for_a_check(self, source: str, table_id: int) -> Assignment:
        table = Tables(self._log).all().get(table_id)
        placing = table.placing if table and is_live(source) else None
        return Assignment(
            source,
            self._model,
            placing=Placing.read(placing) if placing else None,
            spool=self._phones.at(table_id).spool.folder if source == PHONE else None,
        )

    def for_a_match(self, source: str, table_id: int, match_id: int) -> Assignment:
        row = self._log.match(match_id)
        policy = Settings(self._log).video_policy()
        if row.owner:  # it is their own video
            policy = replace(policy, sound=True)
        with self._matches.open(match_id) as match:
            last_seen = match.last_seen
            recorded_until = [video.end for video in match.videos]
        return replace(
            self.for_a_check(source, table_id),
            since=row.camera_since,
            now=max(last_seen, row.elapsed, *recorded_until),
            reached=last_seen,
            pack=row.pack,
            folder=video_folder(self._log.path, match_id),
            video_policy=policy,
            upload=is_upload(self._log.path, source),
        )
